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

/// A row within a table that may turn out to be the header row of a new table.
#[derive(Clone, Copy)]
pub struct PossibleHeader<'a> {
    pub table: &'a Table,
    /// The result of reading the row as an ordinary row, which applies if it turns out not to be a
    /// header row.
    pub as_row: &'a Outcome,
}

/// Whether a row within a table is an ordinary row, a repeat of the header row, or the header row
/// of a new table.
pub enum HeaderDecision {
    /// The row is not a header row, but an ordinary row of the current table.
    Row,
    /// The row repeats the current table's header row, as on each page of a report.
    Repeated,
    /// The row is the header row of a new table. Contains the roles of its columns, or the reason
    /// why it cannot be used.
    Header(ParsedHeader),
}

/// A line that reveals a file's format: a header row shows a table, and a finished game in marks or
/// pins shows a file with one game on each line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Landmark {
    Header,
    FinishedGame,
}

/// The result of checking whether a line such as `Name,Score` is a real header row, by looking at
/// one of the lines below it.
enum HeaderEvidence {
    /// The possible header row, such as `Name,Score`, is just a line of text to skip. This is known
    /// because a game in marks, or another header row, follows it.
    Heading,
    /// The possible header row, such as `Name,Score`, is a real one. This is known because a row
    /// that fits its columns follows it.
    Header,
    /// It is still unknown whether a line such as `Name,Score` is a real header row, because the
    /// line below it is ambiguous. For example, `Ann,x` could be a strike or a mistyped score.
    UnfinishedGame,
    Nothing,
}

impl Planner<'_> {
    /// Decides whether a row within a table is a header row, looking only at the row's own `text`.
    /// If that is not enough to decide, returns the parsed row as `Err`, to be passed to
    /// [`Planner::judge_by_rows_below`].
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
            // A single recognised word could also be a caption, or a bowler called Marks.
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
            // An unusable header row directly above a valid one is only a caption.
            (Err(_), Some(next)) => !self.reads_as_header(next),
            (Err(_), None) => true,
        };
        if is_header {
            HeaderDecision::Header(guess)
        } else {
            HeaderDecision::Row
        }
    }

    /// Decides whether a row with only one recognised title, such as `Score`, starts a new table.
    ///
    /// A new table starts if the `next` row is valid in that table, and the old table cannot
    /// explain the two rows. At the end of the file, a lone word starts a table only if the old
    /// table would report it as an error.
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
        // The next row belongs to the current table if it has the right number of cells and
        // something in a game's column, even if that is mistyped.
        let is_own = Cells::split(text, possible.table.separator()).is_some_and(|cells| {
            let games = possible.table.roles().games();
            cells.count() == possible.table.titles().len()
                && games.iter().any(|&game| !cells.get(game).is_empty())
        });
        fits(&Table::from_titles(header)) && (is_fault || !(is_own || fits(possible.table)))
    }

    /// Parses the first line of `rest` as the start of a table. That is normally a header row, but
    /// may be a row of games if the user has chosen the columns by letter. `widths` gives the
    /// number of columns in that case.
    pub(super) fn parse_first_row(self, rest: Window<'_>, widths: Widths) -> Option<ParsedHeader> {
        match self.without_header_row(rest, widths) {
            Some(candidate) => Some(Ok(Box::new(candidate))),
            None => Candidate::starting(rest.text, self.choices).filter(|guess| {
                !matches!(guess, Ok(header) if header.may_be_game && !has_scores_below(header, rest))
            }),
        }
    }

    /// Describes a table that has no header row. Returns `None` unless the user has chosen columns
    /// by their spreadsheet letters, and the first row of `rest` has games in those columns.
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

    /// Returns whether a row that looks like a header row is really just a line of text to skip.
    ///
    /// For example, `Name,Score` is skipped if the lines below it are games such as `X 7/ 9-`, or
    /// if another header row comes next. A single title such as `Game 3` is skipped if it has no
    /// games below it.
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

    /// Examines one line below the possible header row `header`, and returns whether that line
    /// confirms or refutes it, if either. The line is the first of `rest`, and `table` describes
    /// the columns of `header`.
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
        // In a table of more than two columns, a mistyped or short row could parse as a few balls
        // by chance. So an unfinished game counts only in a narrow table.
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
            // A total such as 4200 also parses as four balls, but only `card` accepts so short a
            // game.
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

    /// Searches below the first line of `rest` for the next header row or finished game in marks or
    /// pins. Returns its line number, and which of the two was found.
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

    /// Returns whether the first line of `rest` is a header row that should be used instead of the
    /// earlier `header`. A single word such as `Scratch` never replaces a row with several
    /// recognised titles, since the word may be just a caption.
    fn outranks(self, rest: Window<'_>, header: &Candidate) -> bool {
        matches!(self.parse_first_row(rest, Widths::default()), Some(Ok(lower)) if !(is_lone_word(&lower) && header.known > 1))
    }

    fn reads_as_header(self, rest: Window<'_>) -> bool {
        matches!(self.parse_first_row(rest, Widths::default()), Some(Ok(_)))
    }

    /// Checks whether the line `text` starts a new table while an unreadable table is being
    /// skipped. Returns the parsed header row if it clearly is one, and if it differs from the
    /// skipped table's `titles`.
    pub(super) fn header_after_refusal(
        self,
        text: &[u8],
        titles: &[Vec<u8>],
    ) -> Option<Box<Candidate>> {
        let header = Candidate::starting(text, self.choices)?.ok()?;
        (header.known > 1 && !header.may_be_game && header.titles != titles).then_some(header)
    }
}

/// Returns whether the row `cells` has a number above 300 in one of `table`'s columns of scores, so
/// that the number must be a total. Only a row with the table's full number of cells counts.
pub fn has_total(table: &Table, cells: &Cells) -> bool {
    let is_total = |column| exceeds_a_game(cells.get(column));
    !table.roles().layout.has_balls()
        && cells.count() == table.titles().len()
        && table.roles().games().into_iter().any(is_total)
}

/// Returns whether one of the first rows below `header` has scores in the columns that `header`
/// titles as games. The text `rest` starts at the header row.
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
