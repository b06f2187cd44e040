//! The averages of two bowlers' last games.

use anyhow::{Result, ensure};
use bowling_helper::internal::{Side, nearest_average};
use bowling_score::internal::{Entry, Purpose, Totals, Visitor, name_key};
use common::internal::cli::{self, UsageError, counted, quoted};
use std::collections::VecDeque;
use std::io::Write;

/// How many of a bowler's games count.
const LAST_GAMES: usize = 30;

/// Each bowler's [`name_key`] and last scores.
pub struct History([(Vec<u8>, VecDeque<u16>); 2]);

impl Visitor for History {
    fn purpose(&self) -> Purpose {
        Purpose::Stats
    }

    fn visit(&mut self, entry: &Entry<'_>, _: &mut dyn Write) -> Result<()> {
        let key = name_key(entry.name);
        for (_, scores) in self
            .0
            .iter_mut()
            .filter(|(name, _)| *name == key && entry.is_finished())
        {
            scores.truncate(LAST_GAMES - 1);
            scores.push_front(entry.score);
        }
        Ok(())
    }
}

impl History {
    pub fn new(sides: &[Side; 2]) -> Result<Self> {
        if sides.iter().any(|side| side.name.is_empty()) {
            return Err(UsageError(
                "--history needs a name before each game, as in \"Mina: X 7/\"".to_owned(),
            )
            .into());
        }
        Ok(Self(
            sides
                .each_ref()
                .map(|side| (name_key(&side.name), VecDeque::new())),
        ))
    }

    /// The average of each of `sides`.
    pub fn averages(self, sides: &[Side; 2]) -> Result<[f64; 2]> {
        let mut averages = [0.0; 2];
        for ((side, (_, scores)), slot) in sides.iter().zip(self.0).zip(&mut averages) {
            let (name, games) = (quoted(&side.name), scores.len() as u64);
            ensure!(games > 0, "the history has no finished game of {name}");
            let mut totals = Totals::default();
            scores.into_iter().for_each(|score| totals.add(score));
            let average = f64::from(totals.average());
            *slot = nearest_average(average);
            let limit = if *slot == average {
                String::new()
            } else {
                format!(", which is taken as {slot}")
            };
            cli::note(format_args!(
                "note: {name} averages {average} over {}{limit}",
                counted(games, "game")
            ));
        }
        Ok(averages)
    }
}
