//! What can become of a row. Each outcome but a blank is answered or told of.

use super::Table;
use crate::read::row::outcome::{BadRow, RowGames};
use crate::read::row::remark::Topic;

/// What a row is.
pub enum Outcome {
    Games(RowGames),
    /// Nothing but separators, and in a typed file a comment.
    Blank,

    /// The start of this table.
    Header(Box<Table>),
    /// A row with no game in it, for this reason.
    Passed(Topic),
    /// The rows after it can still be read.
    Fault(BadRow),
}

impl Outcome {
    /// Whether the row has games, and none that is still going on.
    pub fn is_finished_game(&self) -> bool {
        matches!(self, Self::Games(games) if games.is_finished())
    }
    /// Adds a warning on this `topic`. A fault needs none.
    pub fn with_warning(self, topic: Topic) -> Self {
        match self {
            Self::Games(mut games) => {
                games.remark(topic, String::new());
                Self::Games(games)
            }
            Self::Fault(bad) if topic == Topic::StrayQuote => {
                Self::Fault(bad.with_hint(topic.hint()))
            }
            Self::Fault(_) => self,
            _ => Self::Passed(topic),
        }
    }
}
