//! Remembers what was worked out for a name, since the same few come again and again.

const SLOTS: usize = 1024;

/// Longer names are not kept, so that memory stays small.
const MAX_LENGTH: usize = 64;

/// Each name has one slot, where it replaces any other.
pub struct Memo<T>(Vec<Option<(Key, Vec<u8>, T)>>);

/// A name's length, and up to eight bytes from each end. That is all of most names.
type Key = (usize, u64, u64);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Memo<T> {
    /// What `work` gives, which depends on `name` alone.
    #[inline(always)]
    pub fn get(&mut self, name: &[u8], work: impl FnOnce() -> T) -> T {
        let key @ (length, first, last) = key(name);
        // 2⁶⁴ over the golden ratio spreads every bit into the top ones.
        let hash = (first ^ last.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (hash >> (64 - SLOTS.ilog2())) as usize;
        match self.0.get(slot) {
            Some(Some((known, text, value))) if *known == key && (length <= 16 || text == name) => {
                *value
            }
            _ => self.insert(slot, name, work),
        }
    }

    #[cold]
    fn insert(&mut self, slot: usize, name: &[u8], work: impl FnOnce() -> T) -> T {
        let value = work();
        if name.len() <= MAX_LENGTH {
            self.0.resize(SLOTS, None);
            self.0[slot] = Some((key(name), name.to_vec(), value));
        }
        value
    }
}

#[inline(always)]
fn key(name: &[u8]) -> Key {
    if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
        (
            name.len(),
            u64::from_le_bytes(first),
            u64::from_le_bytes(last),
        )
    } else if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
        (
            name.len(),
            u32::from_le_bytes(first).into(),
            u32::from_le_bytes(last).into(),
        )
    } else {
        (
            name.len(),
            name.iter().fold(0, |all, &byte| all << 8 | u64::from(byte)),
            0,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_any_byte_are_told_apart() {
        let mut memo = Memo::default();
        for length in 1..=MAX_LENGTH + 1 {
            for at in 0..length {
                let mut name = vec![0; length];
                name[at] = 1;
                assert_eq!(memo.get(&name, || (length, at)), (length, at));
                assert_eq!(
                    memo.get(&name, || (0, 0)) == (length, at),
                    length <= MAX_LENGTH
                );
            }
        }
    }
}
