//! Distinguishes a table's own rows from other lines among them, such as typed games and comments.
//! A line that may be a new header row is only flagged, and is left for the caller to decide.

use super::Table;
use super::cells::{Cells, SEPARATORS};
use super::roles::Layout;
use super::row::Row;
use super::score_cell::whole_number;
use super::team::Teams;
use super::written_once::{Carried, WrittenOnce};
use crate::notation::calendar::is_day;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{Footer, Outcome, RowGames};
use crate::read::row::remark::Topic;
use crate::read::row::typed;

/// What must be remembered from a table's earlier rows in order to read the next one: team totals,
/// and names or dates that later rows inherit.
#[derive(Default)]
pub struct RowsSoFar {
    pub teams: Teams,
    pub written_once: WrittenOnce,
}

/// The result of reading one row of a table, and whether the row might be a new header row instead.
pub struct Classified {
    /// The result of reading the row, which applies unless the row turns out to be a header row.
    pub outcome: Outcome,
    /// Whether the row might be a new header row. The caller makes the final decision.
    pub may_be_header: bool,
}

impl Table {
    /// Reads the row `cells`, which starts at line number `line`, and decides what it is: games, a
    /// footer, a comment or an error, for example. `above` holds what is remembered from earlier
    /// rows.
    pub fn classify(
        &self,
        line: u64,
        cells: &Cells,
        parser: Parser,
        above: &mut RowsSoFar,
        buffers: &mut Buffers,
    ) -> Classified {
        let text = cells.row();
        let row = Row {
            table: self,
            cells,
            parser,
            carried: above.written_once.carried_to(self, cells),
        };
        let mut outcome = if self.findings.summary_lines.binary_search(&line).is_ok() {
            Outcome::Footer(Footer::Summary)
        } else {
            above.teams.judge(self, line, cells, row.outcome(buffers))
        };
        let mut may_be_header = false;
        if !matches!(&outcome, Outcome::Games(games) if is_surely_row(games)) {
            if self.roles.conditions.is_empty()
                && self.may_be_typed(text, cells)
                && let Ok(Some(games)) = typed::read(text, parser, buffers)
                && games.is_finished()
            {
                outcome = Outcome::Games(games);
            } else {
                may_be_header = !matches!(outcome, Outcome::Blank);
                outcome = self.reconsider(outcome, text, cells);
            }
        }
        if cells.has_line_end() && self.swallows_row(text, cells, &outcome, parser) {
            outcome = outcome.with_warning(Topic::StrayQuote);
        } else if matches!(outcome, Outcome::Games(_)) && cells.may_be_joined() {
            outcome = outcome.with_warning(Topic::JoinedCells);
        }
        Classified {
            outcome,
            may_be_header,
        }
    }

    /// Takes a second look at a row that was not read as valid games, and returns a corrected
    /// `outcome`. The row may be a comment or a blank line, or may use a different separator, which
    /// gets a warning.
    fn reconsider(&self, outcome: Outcome, text: &[u8], cells: &Cells) -> Outcome {
        match outcome {
            Outcome::Games(_) if self.fits_other_separator(text, cells) => {
                outcome.with_warning(Topic::OtherSeparator)
            }
            Outcome::Games(_) => outcome,
            _ if !is_blank_or_comment(text) => outcome,
            _ if text.contains(&b'#') => Outcome::Skipped(Topic::Comment),
            _ => Outcome::Blank,
        }
    }

    /// Returns whether the row `text` seems to use a different separator from the rest of the
    /// table. `cells` is the row as split with the table's separator. It must have the wrong number
    /// of cells, while another separator gives the right number.
    ///
    /// Always false for a table of two columns, since a name followed by a game's marks also has
    /// two cells.
    pub fn fits_other_separator(&self, text: &[u8], cells: &Cells) -> bool {
        let fits = |cells: &Cells| {
            cells.count() == self.titles.len() && cells.iter().all(|cell| !cell.contains(&b'"'))
        };
        let others = SEPARATORS
            .into_iter()
            .filter(|&other| other != self.separator);
        self.titles.len() > 2
            && !fits(cells)
            && others
                .filter_map(|other| Cells::split(text, other))
                .any(|cells| fits(&cells))
    }

    /// Returns whether a row within a table may really be a game in marks, such as `X 7/ 9-`. That
    /// is so if the row is a single cell, starts with a name and a colon, or is mostly marks and
    /// has more cells than the header row.
    fn may_be_typed(&self, text: &[u8], cells: &Cells) -> bool {
        let has_label = cells
            .get(0)
            .split_last()
            .is_some_and(|(_, start)| start.contains(&b':'));
        cells.count() == 1
            || (has_label && !is_day(cells.get(0)))
            || self.overflows_with_marks(text, cells)
    }

    /// Returns whether the line `text` consists mostly of bowling marks and has more cells than the
    /// header row, as `Ann,14,7/,61,X` does under `Name,Score`.
    pub fn overflows_with_marks(&self, text: &[u8], cells: &Cells) -> bool {
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        // `Ann,150,160,170` has extra scores, even though its digits could also be read as marks.
        let has_score = whole_number(cells.get(1)) > Some(99);
        self.roles.layout == Layout::Score
            && filled.count() > self.titles.len() + 1
            && !has_score
            && inspect(text, |line| line.is_mostly_marks())
    }

    /// Returns whether an unmatched quote has swallowed other rows: `text` was parsed as one row of
    /// several lines, but one of its later lines is a valid row by itself.
    fn swallows_row(&self, text: &[u8], cells: &Cells, outcome: &Outcome, parser: Parser) -> bool {
        let width = |line: &[u8]| line.split(|&byte| byte == self.separator).count();
        let mut buffers = Buffers::default();
        let mut is_row = |line: &[u8]| {
            let Some(games) = self.games_in(line, parser, &mut buffers) else {
                return false;
            };
            // A row may omit its last cells, but then it needs a plausible game, not just a stray
            // digit.
            let is_short_row = !line.contains(&b'"') && games.has_usual_game();
            games.is_well_shaped() && (width(line) >= cells.count() || is_short_row)
        };
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        let first = lines.next().unwrap_or_default();
        // If the games come after the quoted cell, the line with the closing quote looks like a row
        // of its own, but is not one.
        let needs_later_line = matches!(outcome, Outcome::Games(_))
            && !(width(first) >= cells.count() && is_row(first));
        lines.any(|line| !(needs_later_line && line.contains(&b'"')) && is_row(line))
    }

    /// Reads `line` on its own as a row of this table, and returns its games, if any. If the line
    /// has an unclosed quote, its quotes are ignored.
    pub fn games_in(
        &self,
        line: &[u8],
        parser: Parser,
        buffers: &mut Buffers,
    ) -> Option<Box<RowGames>> {
        let cells = Cells::split(line, self.separator).or_else(|| {
            let unquoted: Vec<_> = line.iter().copied().filter(|&byte| byte != b'"').collect();
            Cells::split(&unquoted, self.separator)
        })?;
        let row = Row {
            table: self,
            cells: &cells,
            parser,
            carried: Carried::default(),
        };
        match row.outcome(buffers) {
            Outcome::Games(games) => Some(games),
            _ => None,
        }
    }

    /// Reads the line `text` as a row of scores, in a file that otherwise has games typed as marks.
    /// For example, under the heading `Name,Score`, the line `Ann,90` is a score of 90. Returns
    /// `None` if the line is not such a row, or is a complete game of marks.
    pub fn scores_among_typed(
        &self,
        text: &[u8],
        parser: Parser,
        buffers: &mut Buffers,
    ) -> Option<Box<RowGames>> {
        let games = self.games_in(text, parser, buffers)?;
        let is_scores =
            games.card.is_none() && games.is_well_shaped() && !games.name.contains(&b':');
        (is_scores && !typed::is_finished_game(text, parser)).then_some(games)
    }
}

/// Returns whether the row that `games` came from is certainly an ordinary table row, and not a
/// header row or a game typed as marks. Most rows are, so they need to be parsed only once.
fn is_surely_row(games: &RowGames) -> bool {
    games.is_finished()
        && games.is_well_shaped()
        && !games.name.contains(&b':')
        && !games.may_be_titles()
        && games.first_fault().is_none()
}

fn is_blank_or_comment(text: &[u8]) -> bool {
    // `#2 Mina` is a name.
    let is_name = matches!(
        text.trim_ascii_start(),
        [b'"', ..] | [b'#', b'0'..=b'9', ..]
    );
    !is_name && inspect(text, |line| line.is_blank())
}
