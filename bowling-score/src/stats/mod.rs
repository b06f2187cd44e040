//! Computes a season's statistics for each bowler.
//!
//! Games come in one at a time, each as an [`Entry`](crate::read::entry::Entry), and are added to
//! running totals that the commands print. Memory use grows with the number of bowlers, and not
//! with the number of games.
//!
//! Start with [`Season`], which keeps one value per bowler, and [`record`], which has a bowler's
//! average, high game and other totals. [`latest`] keeps a bowler's most recent games, [`trend`]
//! summarizes the scores over time, and [`recheck`] warns of games that may be counted wrongly.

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

/// How closely a bowler's name matches the name that the user asked for, ordered from the weakest
/// match to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameMatch {
    AnyWord,
    /// The requested name is the first word of the bowler's name, or the first word after a comma,
    /// as `Ann` is in `Lee, Ann`.
    FirstName,
    Whole,
}

impl NameMatch {
    /// Returns how closely the bowler's name `key` matches the requested name `wanted`, or `None`
    /// if it does not match. Both must be normalized with [`name_key`].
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

/// Returns whether the requested name `wanted` could refer to the bowler named `key`, because it is
/// the whole name or one of its words. Both must be normalized with [`name_key`].
pub fn may_mean(wanted: &[u8], key: &[u8]) -> bool {
    NameMatch::of(wanted, key).is_some()
}

/// Returns the index in `names` of the bowler that the user means by `wanted`, or `None` if no name
/// matches. A match of the whole name is preferred, then a first name, then any word of the name.
/// Fails if several bowlers match equally well by a first name or a word.
pub fn find_bowler(names: &[&[u8]], wanted: &[u8]) -> Result<Option<usize>> {
    const MAX_LISTED: usize = 10;
    let key = name_key(wanted);
    let matches: Vec<_> = names
        .iter()
        .map(|name| NameMatch::of(&key, &name_key(name)))
        .collect();
    let Some(best) = matches.iter().flatten().max().copied() else {
        return Ok(None);
    };
    let fitting: Vec<_> = (0..names.len())
        .filter(|&index| matches[index] == Some(best))
        .collect();
    if fitting.len() > 1 && best != NameMatch::Whole {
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

/// A map from each bowler's name to that bowler's statistics `T`, in order of first appearance. All
/// games without a name share one entry.
#[derive(Default)]
pub struct Season<T> {
    /// Each bowler's name and statistics. The name is kept as it was first written, so it may be
    /// empty and need not be UTF-8.
    bowlers: Vec<(Vec<u8>, T)>,
    /// Maps each normalized name (see [`name_key`]) to the bowler's index in `bowlers`.
    indices: HashMap<Vec<u8>, usize>,
    spellings: Memo<usize>,
}

impl<T: Default> Season<T> {
    /// Returns each bowler's name and statistics, in order of first appearance.
    pub fn bowlers(&self) -> &[(Vec<u8>, T)] {
        &self.bowlers
    }

    /// Returns the name and statistics of the bowler whose full name is `name`, ignoring
    /// differences such as letter case.
    pub fn find(&self, name: &[u8]) -> Option<&(Vec<u8>, T)> {
        Some(&self.bowlers[*self.indices.get(&name_key(name))?])
    }

    /// Returns the name and statistics of the bowler that the user means by `name`, which may be
    /// only part of the full name. Fails if `name` is ambiguous; see [`find_bowler`].
    pub fn called(&self, name: &[u8]) -> Result<Option<&(Vec<u8>, T)>> {
        let names: Vec<_> = self.bowlers.iter().map(|(name, _)| &name[..]).collect();
        Ok(find_bowler(&names, name)?.map(|index| &self.bowlers[index]))
    }

    /// Returns the statistics of the bowler called `name` for updating, and first adds the bowler
    /// if the name is new.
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
