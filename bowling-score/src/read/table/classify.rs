//! Tells a table's own rows from what else stands among them: typed games and comments. Of a header
//! it says only that there may be one.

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

/// What has to be remembered of a table's rows, to read the next one.
#[derive(Default)]
pub struct RowsSoFar {
    pub teams: Teams,
    pub written_once: WrittenOnce,
}

/// What a table makes of a row.
pub struct Classified {
    /// The row's outcome, unless it turns out to be a header.
    pub outcome: Outcome,
    /// Whether the row may be a header, which is for the planner to say.
    pub may_be_header: bool,
}

impl Table {
    /// Says what the row with these `cells` is. It starts at this `line`, below the rows that are remembered in `above`.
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

    /// Returns what a doubtful row is, which has this `outcome` by its cells alone.
    fn reconsider(&self, outcome: Outcome, text: &[u8], cells: &Cells) -> Outcome {
        match outcome {
            Outcome::Games(_) if self.fits_other_separator(text, cells) => {
                outcome.with_warning(Topic::OtherSeparator)
            }
            Outcome::Games(_) => outcome,
            _ if !is_blank_or_comment(text) => outcome,
            _ if text.contains(&b'#') => Outcome::Passed(Topic::Comment),
            _ => Outcome::Blank,
        }
    }

    /// Whether the row `text` has just the table's columns by another separator, and not by its own, which
    /// gives these `cells`. Two cells would show nothing: a typed game with its name has as many.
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

    /// Whether a row is shaped as a typed line is: one cell, a name with a colon, or frames that
    /// run past a header such as `Name,Score`.
    fn may_be_typed(&self, text: &[u8], cells: &Cells) -> bool {
        let has_label = cells
            .get(0)
            .split_last()
            .is_some_and(|(_, start)| start.contains(&b':'));
        cells.count() == 1
            || (has_label && !is_day(cells.get(0)))
            || self.overflows_with_marks(text, cells)
    }

    /// Whether the line `text` is mostly marks, in more cells than the header has, as
    /// `Ann,14,7/,61,X` is under `Name,Score`.
    pub fn overflows_with_marks(&self, text: &[u8], cells: &Cells) -> bool {
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        // `Ann,150,160,170` has scores past the header's end, though its digits are marks too.
        let has_score = whole_number(cells.get(1)) > Some(99);
        self.roles.layout == Layout::Score
            && filled.count() > self.titles.len() + 1
            && !has_score
            && inspect(text, |line| line.is_mostly_marks())
    }

    /// Whether a later line of the row `text` is a row by itself, and not the rest of the first.
    fn swallows_row(&self, text: &[u8], cells: &Cells, outcome: &Outcome, parser: Parser) -> bool {
        let width = |line: &[u8]| line.split(|&byte| byte == self.separator).count();
        let mut buffers = Buffers::default();
        let mut is_row = |line: &[u8]| {
            let Some(games) = self.games_in(line, parser, &mut buffers) else {
                return false;
            };
            // A row may leave out its last cells, but then it takes more than a stray digit to be one.
            let is_short_row = !line.contains(&b'"') && games.has_usual_game();
            games.is_well_shaped() && (width(line) >= cells.count() || is_short_row)
        };
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        let first = lines.next().unwrap_or_default();
        // If the games stand after the quoted cell, the line that closes it looks like a row and is none.
        let needs_later_line = matches!(outcome, Outcome::Games(_))
            && !(width(first) >= cells.count() && is_row(first));
        lines.any(|line| !(needs_later_line && line.contains(&b'"')) && is_row(line))
    }

    /// Returns the games that one `line` holds as a row. A quote without a partner is left out.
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

    /// Among the typed games under the heading `Name,Score`, `Ann,90` is a score all the same.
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

/// Whether a row with these `games` can be nothing else. Most are, and are read only once.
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
