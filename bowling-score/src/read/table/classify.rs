//! Tells a table's own rows from what else stands among them: typed games, comments and headers.

use super::Table;
use super::cells::Cells;
use super::choices::Choices;
use super::header::Layout;
use super::outcome::Outcome;
use super::row::Row;
use super::score_cell::whole_number;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::RowGames;
use crate::read::row::remark::Topic;
use crate::read::row::typed;

impl Table {
    /// What the row `text` is, which has these `cells`.
    pub fn classify(
        &self,
        text: &[u8],
        cells: &Cells,
        parser: Parser,
        choices: &Choices,
        buffers: &mut Buffers,
    ) -> Outcome {
        let mut outcome = Row {
            table: self,
            cells,
            parser,
        }
        .outcome(buffers);
        if !matches!(&outcome, Outcome::Games(games) if is_surely_row(games)) {
            if choices.conditions.is_empty()
                && self.may_be_typed(text, cells)
                && let Ok(Some(games)) = typed::read(text, parser, buffers)
                && games.is_finished()
            {
                outcome = Outcome::Games(games);
            } else if let Some(table) = self.next_table(text, cells, &outcome, choices) {
                outcome = Outcome::Header(Box::new(table));
            } else if !matches!(outcome, Outcome::Games(_)) && is_blank_or_comment(text) {
                outcome = if text.contains(&b'#') {
                    Outcome::Passed(Topic::Comment)
                } else {
                    Outcome::Blank
                };
            }
        }
        if cells.has_line_end() && self.swallows_row(text, cells, &outcome, parser) {
            return outcome.with_warning(Topic::StrayQuote);
        }
        if matches!(outcome, Outcome::Games(_)) && cells.may_be_joined() {
            return outcome.with_warning(Topic::JoinedCells);
        }
        outcome
    }

    /// Whether a row is shaped as a typed line is: one cell, a name with a colon, or frames that
    /// run past a header that may be a title.
    fn may_be_typed(&self, text: &[u8], cells: &Cells) -> bool {
        let has_label = cells
            .get(0)
            .split_last()
            .is_some_and(|(_, start)| start.contains(&b':'));
        cells.count() == 1
            || has_label
            || (self.header.may_be_title && self.overflows_with_marks(text))
    }

    /// Whether the line `text` is mostly marks, in more cells than the header has, as
    /// `Ann,14,7/,61,X` is under `Name,Score`.
    pub fn overflows_with_marks(&self, text: &[u8]) -> bool {
        let Some(cells) = Cells::split(text, self.separator) else {
            return false;
        };
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        // `Ann,150,160,170` has scores past the header's end, though its digits are marks too.
        let has_score = whole_number(cells.get(1)) > Some(99);
        self.header.layout == Layout::Score
            && filled.count() > self.header.titles.len() + 1
            && !has_score
            && inspect(text, |line| line.is_mostly_marks())
    }

    /// The table that the row `text` is the header of, if it is one. `as_row` is what it is otherwise.
    fn next_table(
        &self,
        text: &[u8],
        cells: &Cells,
        as_row: &Outcome,
        choices: &Choices,
    ) -> Option<Self> {
        let table = Self::starting(text, choices).ok()??;
        // One known word among others makes no header: it may be a footer, or a bowler called Marks.
        let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let is_footer = matches!(as_row, Outcome::Passed(Topic::Footer));
        let known = table.header.known;
        (known > 1 || table.has_titles_of(self) || (known == 1 && is_alone && !is_footer))
            .then_some(table)
    }

    /// Whether a later line of the row `text` is a row by itself, and not the rest of the first.
    fn swallows_row(&self, text: &[u8], cells: &Cells, outcome: &Outcome, parser: Parser) -> bool {
        let width = |line: &[u8]| line.split(|&byte| byte == self.separator).count();
        let mut buffers = Buffers::default();
        let is_row = |line: &[u8]| {
            (!line.contains(&b'"') || width(line) >= cells.count())
                && self
                    .games_in(line, parser, &mut buffers)
                    .is_some_and(|games| games.is_well_shaped())
        };
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        let first = lines.next().unwrap_or_default();
        // If the games stand after the quoted cell, their line looks like a row and is none.
        let needs_later_line =
            matches!(outcome, Outcome::Games(_)) && width(first) < self.header.needed_cells;
        !needs_later_line && lines.any(is_row)
    }

    /// The games that one `line` holds as a row. A quote without a partner is left out.
    pub fn games_in(&self, line: &[u8], parser: Parser, buffers: &mut Buffers) -> Option<RowGames> {
        let cells = Cells::split(line, self.separator).or_else(|| {
            let unquoted: Vec<_> = line.iter().copied().filter(|&byte| byte != b'"').collect();
            Cells::split(&unquoted, self.separator)
        })?;
        let row = Row {
            table: self,
            cells: &cells,
            parser,
        };
        match row.outcome(buffers) {
            Outcome::Games(games) => Some(games),
            _ => None,
        }
    }

    /// Among the typed games under the title `Name,Score`, `Ann,90` is a score all the same.
    pub fn scores_among_typed(
        &self,
        text: &[u8],
        parser: Parser,
        buffers: &mut Buffers,
    ) -> Option<RowGames> {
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
}

fn is_blank_or_comment(text: &[u8]) -> bool {
    // `#2 Mina` is a name.
    let is_name = matches!(
        text.trim_ascii_start(),
        [b'"', ..] | [b'#', b'0'..=b'9', ..]
    );
    !is_name && inspect(text, |line| line.is_blank())
}
