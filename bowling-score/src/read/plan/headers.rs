//! Decides whether a row is a header row, first from its titles and then from the rows below it.
//!
//! Above the first table, a row that is not a header row is a heading. Within a table, it is a row
//! of that table.

use super::Planner;
use super::headings::TypedKind;
use super::window::{LOOKAHEAD, Window};
use crate::notation::Purpose;
use crate::notation::calendar::is_day;
use crate::notation::line::inspect;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::Outcome;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::header::{Candidate, ParsedHeader};
use crate::read::table::score_cell::{ScoreCell, is_three_digit_score};
use crate::read::table::sums::exceeds_a_game;

/// For each of the [`SEPARATORS`], the number of cells in the widest row of a file.
pub type Widths = [usize; SEPARATORS.len()];

/// A row of a table that may be a header.
#[derive(Clone, Copy)]
pub struct PossibleHeader<'a> {
    pub table: &'a Table,
    /// The row's outcome if it turns out not to be a header.
    pub as_row: &'a Outcome,
}

/// The planner's decision on a row that may be a header.
pub enum HeaderDecision {
    /// The row is not a header row, but an ordinary row of the current table.
    Row,
    /// The row repeats the current table's header row, as on each page of a report.
    Repeated,
    /// The row is the header row of a new table. It may have an error.
    Header(ParsedHeader),
}

/// A line that shows what kind of file this is: a header row, or a finished typed game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Landmark {
    Header,
    FinishedGame,
}

/// What a later line reveals about a row such as `Name,Score`, which may be a header row or just a
/// heading.
enum HeaderEvidence {
    /// The doubtful row is just a heading, since a typed game or another header row follows it.
    Heading,
    /// The doubtful row is a header row, since a row of its table follows it.
    Header,
    /// The line settles nothing, since it may be an unfinished typed game. `Ann,x` could be a
    /// strike or a mistyped score.
    UnfinishedGame,
    Nothing,
}

impl Planner<'_> {
    /// Decides from its own `text` whether a row is a header row. If that depends on the rows
    /// below, returns the parsed row as `Err`, for [`Planner::judge_by_rows_below`].
    pub fn judge_alone(
        self,
        possible: PossibleHeader<'_>,
        text: &[u8],
    ) -> Result<HeaderDecision, ParsedHeader> {
        let Some(guess) = Candidate::starting(text, self.choices) else {
            return Ok(HeaderDecision::Row);
        };
        let is_footer = matches!(possible.as_row, Outcome::Footer(_));
        match &guess {
            Ok(header) if possible.table.has_header(header) => Ok(HeaderDecision::Repeated),
            Ok(header) if header.may_be_game => Err(guess),
            Ok(header) if header.known > 1 || possible.table.has_games_of(header) => {
                Ok(HeaderDecision::Header(guess))
            }
            // One known word may as well be a caption, or a bowler called Marks.
            Ok(header) if header.known == 1 && !is_footer => Err(guess),
            Err(bad) if bad.known > 1 && !is_footer => Err(guess),
            _ => Ok(HeaderDecision::Row),
        }
    }

    /// Decides whether the first row of `rest` is a header row by looking at the rows below it,
    /// where [`Planner::judge_alone`] could not tell.
    pub fn judge_by_rows_below(
        self,
        possible: PossibleHeader<'_>,
        guess: ParsedHeader,
        rest: Window<'_>,
    ) -> HeaderDecision {
        let next = rest.lines().nth(1);
        let is_header = match (&guess, next) {
            (Ok(header), _) if header.may_be_game => has_scores_below(header, rest),
            (Ok(header), _) => self.single_title_starts_table(header, next, possible),
            // A faulty header just above a sound one is a caption.
            (Err(_), Some(next)) => !self.reads_as_header(next),
            (Err(_), None) => true,
        };
        if is_header {
            HeaderDecision::Header(guess)
        } else {
            HeaderDecision::Row
        }
    }

    /// Returns whether a row with only one known title starts a new table. It does if the `next`
    /// row has games under it, and the current table cannot read both rows. At the end of the
    /// input, it does only if it is a single word that would otherwise be an error.
    fn single_title_starts_table(
        self,
        header: &Candidate,
        next: Option<Window<'_>>,
        possible: PossibleHeader<'_>,
    ) -> bool {
        let is_fault = matches!(possible.as_row, Outcome::Fault(_));
        let Some(next) = next else {
            return is_fault && is_lone_word(header);
        };
        let text = next.first_line();
        let fits = |table: &Table| {
            let games = table.games_in(text, self.parser, &mut Buffers::default());
            games.is_some_and(|games| games.is_well_shaped())
        };
        // A row with the table's cells and something in the place of a game is its own, even with a slip.
        let is_own = Cells::split(text, possible.table.separator()).is_some_and(|cells| {
            let games = possible.table.roles().games();
            cells.count() == possible.table.titles().len()
                && games.iter().any(|&game| !cells.get(game).is_empty())
        });
        fits(&Table::from_titles(header)) && (is_fault || !(is_own || fits(possible.table)))
    }

    /// Parses the first line of `rest` as a header row, or as the first row of a table without one.
    /// In that case the table has at least `widths` columns.
    pub(super) fn parse_first_row(self, rest: Window<'_>, widths: Widths) -> Option<ParsedHeader> {
        match self.without_header_row(rest, widths) {
            Some(candidate) => Some(Ok(Box::new(candidate))),
            None => Candidate::starting(rest.text, self.choices).filter(|guess| {
                !matches!(guess, Ok(header) if header.may_be_game && !has_scores_below(header, rest))
            }),
        }
    }

    /// Returns a table without a header row, if the user has chosen columns by letter and the first
    /// row of `rest` has games in them.
    fn without_header_row(self, rest: Window<'_>, widths: Widths) -> Option<Candidate> {
        if self.choices.columns.is_empty() {
            return None;
        }
        let candidates =
            SEPARATORS
                .into_iter()
                .zip(widths)
                .rev()
                .filter_map(|(separator, width)| {
                    let first = Cells::split(rest.text, separator)?;
                    Candidate::without_header_row(&first, width.max(first.count()), self.choices)
                });
        candidates.max_by_key(|candidate| candidate.titles.len())
    }

    /// Returns whether a possible header row is just a heading. A short one such as `Name,Score`
    /// is, if typed games or another header row come before any row of its own. So is a single
    /// title such as `Game 3` with no games below it.
    pub(super) fn is_only_a_heading(self, header: &Candidate, rest: Window<'_>) -> bool {
        if !header.may_be_heading || header.length == 0 {
            return false;
        }
        let table = Table::from_titles(header);
        let mut has_unfinished_game = false;
        let mut buffers = Buffers::default();
        for below in rest.below(header.length).lines().take(LOOKAHEAD) {
            match self.header_evidence(below, header, &table, &mut buffers) {
                HeaderEvidence::Heading => return true,
                HeaderEvidence::Header => return false,
                HeaderEvidence::UnfinishedGame => has_unfinished_game = true,
                HeaderEvidence::Nothing => {}
            }
        }
        has_unfinished_game || is_lone_word(header)
    }

    /// Checks whether the first line of `rest` confirms an earlier row as a `header`, or shows it
    /// to be just a heading. `table` is the table that the header would start.
    fn header_evidence(
        self,
        rest: Window<'_>,
        header: &Candidate,
        table: &Table,
        buffers: &mut Buffers,
    ) -> HeaderEvidence {
        let text = rest.first_line();
        let is_heading = TypedKind::of(text, self.parser.purpose) == TypedKind::Heading;
        let is_finished = self.is_finished_game(text);
        // Under a wider header, a row that is faulty or cut short may be legal as a few balls.
        let is_narrow = table.titles().len() <= 2;
        let is_typed =
            is_finished || (is_narrow && !is_heading && typed::game(text, self.parser).is_some());

        // A quoted cell may make the row longer than its line.
        let cells = Cells::split(rest.text, table.separator());
        let row = cells
            .as_ref()
            .map_or(text, |cells| &rest.text[..cells.length()]);
        if let Some(cells) = &cells {
            if table.overflows_with_marks(row, cells) {
                return HeaderEvidence::Heading;
            }
            let has_other_separator =
                table.fits_other_separator(row, cells) && !self.reads_as_header(rest);
            // A total such as 4200 is legal as a few balls, but only a card is made of so few.
            let may_be_card = is_narrow && self.parser.purpose == Purpose::Card;
            let is_total = has_total(table, cells) && !is_heading && !may_be_card;
            if !is_finished && (has_other_separator || is_total) {
                return HeaderEvidence::Header;
            }
        }

        let first_cell = text
            .split(|&byte| byte == table.separator())
            .next()
            .unwrap_or_default();
        // A date such as `3/5/2026` is legal as marks, and one with a time looks like a name with a colon.
        let starts_with_date = table.roles().date == Some(0) && is_day(first_cell);
        let mut has_games = |text| table.games_in(text, self.parser, buffers).is_some();
        if has_games(row) || (row != text && has_games(text)) {
            if is_typed && starts_game(first_cell) && !starts_with_date {
                HeaderEvidence::Heading
            } else {
                HeaderEvidence::Header
            }
        } else if starts_with_date {
            HeaderEvidence::Nothing
        } else if names_game(first_cell) || is_finished || self.outranks(rest, header) {
            HeaderEvidence::Heading
        } else if is_typed {
            HeaderEvidence::UnfinishedGame
        } else {
            HeaderEvidence::Nothing
        }
    }

    /// Finds the first header row or finished typed game after the first line of `rest`. Returns
    /// its line number and which of the two it is.
    pub(super) fn next_landmark(self, rest: Window<'_>) -> Option<(u64, Landmark)> {
        rest.lines().skip(1).find_map(|below| {
            if self.reads_as_header(below) {
                Some((below.line, Landmark::Header))
            } else {
                self.is_finished_game(below.first_line())
                    .then_some((below.line, Landmark::FinishedGame))
            }
        })
    }

    /// Returns whether the first line of `rest` is a header row that replaces the `header` above
    /// it. A single word such as `Scratch` below a row of several known titles does not, since it
    /// may be a caption.
    fn outranks(self, rest: Window<'_>, header: &Candidate) -> bool {
        matches!(self.parse_first_row(rest, Widths::default()), Some(Ok(lower)) if !(is_lone_word(&lower) && header.known > 1))
    }

    fn reads_as_header(self, rest: Window<'_>) -> bool {
        matches!(self.parse_first_row(rest, Widths::default()), Some(Ok(_)))
    }

    /// Parses the line `text` as a header row that ends a refused table. Returns `None` unless it
    /// clearly is a header row, and differs from that table's `titles`.
    pub(super) fn header_after_refusal(
        self,
        text: &[u8],
        titles: &[Vec<u8>],
    ) -> Option<Box<Candidate>> {
        let header = Candidate::starting(text, self.choices)?.ok()?;
        (header.known > 1 && !header.may_be_game && header.titles != titles).then_some(header)
    }
}

/// Returns whether `cells` are a full row of a table of scores that has a number above 300 in a
/// game's column.
pub fn has_total(table: &Table, cells: &Cells) -> bool {
    let is_total = |column| exceeds_a_game(cells.get(column));
    !table.roles().layout.has_balls()
        && cells.count() == table.titles().len()
        && table.roles().games().into_iter().any(is_total)
}

/// Returns whether a row below the `header`, which is the first row of `rest`, has scores in the
/// columns that are titled as games.
fn has_scores_below(header: &Candidate, rest: Window<'_>) -> bool {
    let games = header.roles.games();
    rest.below(header.length)
        .rows(header.separator)
        .take(LOOKAHEAD)
        .any(|row| {
            let mut cells = games.iter().map(|&game| row.cells.get(game));
            cells.clone().any(is_three_digit_score)
                && cells.all(|cell| ScoreCell::of(cell).is_some())
        })
}

fn is_lone_word(header: &Candidate) -> bool {
    header
        .titles
        .iter()
        .filter(|title| !title.is_empty())
        .count()
        == 1
}

/// Returns whether a cell looks like the start of a typed game, as `7/` and `Mina: 7` do. Initials
/// such as `GG` do not count.
fn starts_game(cell: &[u8]) -> bool {
    let is_initials = cell.iter().all(u8::is_ascii_alphabetic) && !cell.eq_ignore_ascii_case(b"X");
    !is_initials && inspect(cell, |cell| cell.looks_like_game())
}

/// Returns whether a cell is a name, a colon and marks, even if the marks are mistyped.
fn names_game(cell: &[u8]) -> bool {
    inspect(cell, |cell| {
        cell.has_name() && cell.has_marks() && !cell.is_heading(Purpose::Score)
    })
}
