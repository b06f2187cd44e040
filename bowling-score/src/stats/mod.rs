//! A season's sums, by bowler. Memory grows with the bowlers and not with the games.

pub mod record;
pub mod trend;

use crate::fast::Memo;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// The form of a name in which those that differ only in Unicode form, letter case or outer blanks
/// are equal.
pub fn name_key(name: &[u8]) -> Vec<u8> {
    match str::from_utf8(name) {
        // By way of upper case, so that `ß` and `SS` meet too.
        Ok(name) => String::from_iter(name.nfkc())
            .trim()
            .to_uppercase()
            .to_lowercase()
            .into_bytes(),
        Err(_) => name.trim_ascii().to_ascii_lowercase(),
    }
}

/// The sums of each bowler, in the order in which they came. Games without a name share one.
#[derive(Default)]
pub struct Season<T> {
    /// Each name as it was first written, which need not be UTF-8 and may be empty, with its sums.
    bowlers: Vec<(Vec<u8>, T)>,
    /// The bowler of each [`name_key`].
    indices: HashMap<Vec<u8>, usize>,
    spellings: Memo<usize>,
}

impl<T: Default> Season<T> {
    /// The bowlers.
    pub fn bowlers(&self) -> &[(Vec<u8>, T)] {
        &self.bowlers
    }

    /// The bowler with this name.
    pub fn find(&self, name: &[u8]) -> Option<&(Vec<u8>, T)> {
        Some(&self.bowlers[*self.indices.get(&name_key(name))?])
    }

    /// The sums of the bowler with this name, who may be new.
    #[inline]
    pub fn sums(&mut self, name: &[u8]) -> &mut T {
        let index = self.spellings.get(name, || {
            *self.indices.entry(name_key(name)).or_insert_with(|| {
                self.bowlers.push((name.to_vec(), T::default()));
                self.bowlers.len() - 1
            })
        });
        &mut self.bowlers[index].1
    }
}
