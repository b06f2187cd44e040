//! A season's sums, by bowler. Memory grows with the bowlers and not with the games.

pub mod latest;
pub mod recheck;
pub mod record;
mod series;
pub mod trend;

use crate::read::entry::{Memo, name_key};
use anyhow::{Result, bail};
use common::joined;
use std::collections::HashMap;
use tooling::cli::quoted;

/// How a name fits the one that a user has asked for, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    AnyWord,
    /// The first word, or the first after a comma.
    FirstName,
    Whole,
}

impl Likeness {
    /// Returns how the name `key` fits the `wanted` one, if it does. Each is a [`name_key`].
    fn of(wanted: &[u8], key: &[u8]) -> Option<Self> {
        fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(|byte| b" ,".contains(byte))
                .filter(|word| !word.is_empty())
        }
        if key == wanted {
            Some(Self::Whole)
        } else if key
            .split(|&byte| byte == b',')
            .any(|part| words(part).next() == Some(wanted))
        {
            Some(Self::FirstName)
        } else {
            words(key)
                .any(|word| word == wanted)
                .then_some(Self::AnyWord)
        }
    }
}

/// Whether `wanted` is the whole of `key` or one of its words. Each is a [`name_key`].
pub fn may_mean(wanted: &[u8], key: &[u8]) -> bool {
    Likeness::of(wanted, key).is_some()
}

/// Returns which of `names` is `wanted`: the one that is just that, or else the only one with that first name,
/// or else the only one with that word. It fails if several fit as well.
pub fn find_bowler(names: &[&[u8]], wanted: &[u8]) -> Result<Option<usize>> {
    const MAX_LISTED: usize = 10;
    let key = name_key(wanted);
    let likenesses: Vec<_> = names
        .iter()
        .map(|name| Likeness::of(&key, &name_key(name)))
        .collect();
    let Some(best) = likenesses.iter().flatten().max().copied() else {
        return Ok(None);
    };
    let fitting: Vec<_> = (0..names.len())
        .filter(|&index| likenesses[index] == Some(best))
        .collect();
    if fitting.len() > 1 && best != Likeness::Whole {
        let listed = fitting
            .iter()
            .take(MAX_LISTED)
            .map(|&index| quoted(names[index]));
        let more = if fitting.len() > MAX_LISTED {
            " or others"
        } else {
            ""
        };
        bail!(
            "{} could be {}{more}",
            quoted(wanted),
            joined(listed, " or ")
        );
    }
    Ok(fitting.first().copied())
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

    /// The bowler that a user means by `name`, as [`find_bowler`] has it.
    pub fn called(&self, name: &[u8]) -> Result<Option<&(Vec<u8>, T)>> {
        let names: Vec<_> = self.bowlers.iter().map(|(name, _)| &name[..]).collect();
        Ok(find_bowler(&names, name)?.map(|index| &self.bowlers[index]))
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
