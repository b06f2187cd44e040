//! What this workspace's binaries, tests and benchmarks need. It is not offered, and may change.

pub use crate::input::arguments::{joined, refuse_game_as_file, with_marks_as_values};
pub use crate::input::entry::{Entry, from_argument, json_name};
pub use crate::input::files::{Faults, Settings, Visitor};
pub use crate::input::live::Called;
pub use crate::input::preamble::{heading_note, refuse_workbook};
pub use crate::input::rows::{Outcome, Reason, Rows};
pub use crate::input::scores::{Scorer, score_games};
pub use crate::notation::Purpose;
pub use crate::notation::error::ENCODING_HINT;
pub use crate::notation::line::is_heading;
pub use crate::positions::{ByPosition, GRAPH, Graph, Position, Step};
pub use crate::scorecard::grid::draw;
pub use crate::scorecard::tally::Tally;
pub use crate::scorecard::writing::{contest_marks, pin_counts, sheet_marks, spaced, typed_line};
pub use crate::scorecard::{MAX_BALLS, card_of, extended};
pub use crate::solver::contest::solve;
pub use crate::stats::record::{BAR_WIDTH, Record, Totals};
pub use crate::stats::{Named, Season, name_key};
pub use crate::table::columns::ColumnChoice;
pub use crate::table::guard::text_cell;

/// The lexer, which `bowling-helper` reads its cases with.
pub mod lexer {
    pub use crate::lexer::Lexer;
    pub use crate::lexer::characters::{DELIMITER, fold};
    pub use crate::lexer::gap::Gap;
    pub use crate::lexer::items::{Item, Items};
    pub use crate::lexer::stream::{Piece, PieceEnd, finish_line};
}

/// Games to test with.
pub mod random {
    pub use crate::random::*;
}

/// The rules' source, which `bowling-helper` submits too.
pub const GAME_SOURCE: &str = include_str!("solver/game.rs");

/// The rules in words, with which both bowling statements open.
pub const RULES_TEXT: &str = include_str!("rules.txt");
