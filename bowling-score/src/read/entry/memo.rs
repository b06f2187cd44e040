//! A small cache for values computed from names or other short texts, which repeat often in a file.

const SLOTS: usize = 2048;

/// The length, in bytes, of the longest name that is cached. This bounds the cache's memory.
const MAX_LENGTH: usize = 64;

/// A cache from short byte strings, such as bowlers' names, to values computed from them. It is a
/// small hash table that is emptied whenever it becomes half full. A `HashMap` would take longer to
/// hash a name than the scanner takes to read a whole game.
pub struct Memo<T> {
    /// The hash table's slots, with linear probing: each name is stored in the first free slot at
    /// or after the index that it hashes to.
    slots: Vec<Option<Slot<T>>>,
    filled: usize,
}

#[derive(Clone)]
struct Slot<T> {
    key: Key,
    name: Vec<u8>,
    value: T,
}

/// A summary of a name that is quick to hash and compare: its length and up to eight bytes from
/// each end. For names of up to 16 bytes, equal keys mean equal names.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    length: usize,
    first: u64,
    last: u64,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            filled: 0,
        }
    }
}

impl<T: Copy> Memo<T> {
    /// Returns the cached value for `name`, or calls `work` to compute it. The result of `work`
    /// must depend only on `name`.
    #[inline(always)]
    pub fn get(&mut self, name: &[u8], work: impl FnOnce() -> T) -> T {
        let key = Key::of(name);
        let mut index = key.own_slot();
        while let Some(Some(slot)) = self.slots.get(index) {
            if slot.key == key && (key.is_whole_name() || slot.name == name) {
                return slot.value;
            }
            index = (index + 1) % SLOTS;
        }
        self.insert(index, name, work)
    }

    #[cold]
    fn insert(&mut self, index: usize, name: &[u8], work: impl FnOnce() -> T) -> T {
        let value = work();
        if self.filled == SLOTS / 2 {
            *self = Self::default();
        } else if name.len() <= MAX_LENGTH {
            self.slots.resize(SLOTS, None);
            self.slots[index] = Some(Slot {
                key: Key::of(name),
                name: name.to_vec(),
                value,
            });
            self.filled += 1;
        }
        value
    }
}

impl Key {
    #[inline(always)]
    fn of(name: &[u8]) -> Self {
        let (first, last) =
            if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
                (u64::from_le_bytes(first), u64::from_le_bytes(last))
            } else if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
                (
                    u32::from_le_bytes(first).into(),
                    u32::from_le_bytes(last).into(),
                )
            } else {
                (
                    name.iter().fold(0, |all, &byte| all << 8 | u64::from(byte)),
                    0,
                )
            };
        Self {
            length: name.len(),
            first,
            last,
        }
    }

    fn is_whole_name(self) -> bool {
        self.length <= 2 * size_of::<u64>()
    }

    fn own_slot(self) -> usize {
        // Multiplying by 2⁶⁴ divided by the golden ratio mixes every input bit into the top bits.
        let hash = (self.first ^ self.last.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (u64::BITS - SLOTS.ilog2())) as usize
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
            }
        }
    }

    #[test]
    fn a_short_name_is_worked_out_once() {
        let mut memo = Memo::default();
        let names: Vec<_> = (0..1000).map(|number| number.to_string()).collect();
        for name in &names {
            memo.get(name.as_bytes(), || "first");
        }
        assert!(
            names
                .iter()
                .all(|name| memo.get(name.as_bytes(), || "again") == "first")
        );
        let long = [0; MAX_LENGTH + 1];
        memo.get(&long, || "first");
        assert_eq!(memo.get(&long, || "again"), "again");
    }
}
