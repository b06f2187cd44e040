//! A season's sums, by bowler. Memory grows with the bowlers and not with the games.

pub mod record;
pub mod trend;

use std::collections::HashMap;

/// The form of a name in which those that differ only in letter case or outer blanks are equal.
pub fn name_key(name: &[u8]) -> Vec<u8> {
    match str::from_utf8(name) {
        // By way of upper case, so that `ß` and `SS` meet too.
        Ok(name) => name.trim().to_uppercase().to_lowercase().into_bytes(),
        Err(_) => name.trim_ascii().to_ascii_lowercase(),
    }
}

/// The sums of each bowler, in the order in which they came. Games without a name share one.
#[derive(Default)]
pub struct Season<T> {
    bowlers: Vec<Named<T>>,
    /// The bowler of each [`name_key`], and of the first spellings, which spares working it out.
    indices: HashMap<Vec<u8>, usize>,
}

/// A bowler's name as it was first written, which need not be UTF-8 and may be empty, and sums.
pub type Named<T> = (Vec<u8>, T);

impl<T: Default> Season<T> {
    const MAX_SPELLINGS: usize = 1024;

    /// The bowlers.
    pub fn bowlers(&self) -> &[Named<T>] {
        &self.bowlers
    }

    /// The bowler with this name.
    pub fn find(&self, name: &[u8]) -> Option<&Named<T>> {
        let index = self
            .indices
            .get(name)
            .or_else(|| self.indices.get(&name_key(name)))?;
        Some(&self.bowlers[*index])
    }

    /// The sums of the bowler with this name, who may be new.
    #[inline]
    pub fn sums(&mut self, name: &[u8]) -> &mut T {
        let index = self
            .indices
            .get(name)
            .copied()
            .unwrap_or_else(|| self.enrol(name));
        &mut self.bowlers[index].1
    }

    fn enrol(&mut self, name: &[u8]) -> usize {
        let index = *self
            .indices
            .entry(name_key(name))
            .or_insert(self.bowlers.len());
        if index == self.bowlers.len() {
            self.bowlers.push((name.to_vec(), T::default()));
        }
        if self.indices.len() < Self::MAX_SPELLINGS {
            self.indices.insert(name.to_vec(), index);
        }
        index
    }
}
