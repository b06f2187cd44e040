//! Items that this workspace's binaries, tests and benchmarks need. They are not part of the public
//! API, and may change in any release.

pub use crate::card::positions::{ByPosition, Position};
pub use crate::card::writing::{contest_marks, sheet_marks, typed_line};
pub use crate::card::{
    card_of, frees_next_cell,
    grid::draw,
    tally::{Counts, Tally},
};
pub use crate::notation::Purpose;
pub use crate::notation::called::CalledBall;
pub use crate::notation::lexer::{
    Lexer,
    gap::{Follows, Gap},
    items::{Item, Items},
};
pub use crate::notation::symbols::is_lone_total;
pub use crate::read::entry::{Entry, LeftOut, ListedRow, Visitor, alphabetical_key, name_key};
pub use crate::read::files::arguments::{
    GamePlace, GameSubcommand, from_arguments, from_arguments_after, parse_arguments,
};
pub use crate::read::files::scores::Scorer;
pub use crate::read::files::settings::{OnFault, Settings};
pub use crate::read::plan::headings::heading_note;
pub use crate::solver::contest::solve;
pub use crate::stats::recheck::MistakeCheck;
pub use crate::stats::record::{Record, Totals};
pub use crate::stats::{
    Season, find_bowler,
    latest::{GamesSummary, Latest, LatestOf},
    may_mean,
};

/// Generators of games for tests, judges and benchmarks.
pub mod random {
    pub use crate::card::random::*;
}

/// The source code of the bowling rules, `solver/game.rs`. Both bowling programs include it in the
/// single-file solutions that they print.
pub const GAME_SOURCE: &str = include_str!("solver/game.rs");

/// The rules of bowling in plain English. Both bowling problem statements begin with this text.
pub const RULES_TEXT: &str = include_str!("card/rules.txt");
