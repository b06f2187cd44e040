//! Spreadsheets and app exports, read by their header.

pub mod cells;
pub mod choices;
pub mod columns;
pub mod header;
pub mod outcome;
mod row;
pub mod score_cell;
pub mod words;

use crate::card::MAX_BALLS;
use crate::notation::lexer::hash::is_error_cell;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::outcome::{Games, Played};
use crate::read::row::remark::Topic;
use crate::read::row::typed;
use crate::read::scanner::{BallCells, RowShape};
use crate::read::table::outcome::Outcome;
use crate::solver::game::FRAMES;
use cells::{Cells, SEPARATORS};
use choices::Choices;
use common::internal::cli::unguarded;
use header::{BadHeader, Header, Layout};
use row::Row;
use score_cell::whole_number;

/// A header, and the separator of its rows.
#[derive(Clone)]
pub struct Table {
    pub header: Header,
    pub separator: u8,
    /// How many bytes its header has. It is 0 if the user has chosen the columns by their letters,
    /// and the games start at once.
    pub header_length: usize,
}

impl Table {
    /// The table whose header `input` starts with, by the separator that makes the most of it.
    pub fn starting(input: &[u8], choices: &Choices) -> Result<Option<Self>, BadHeader> {
        let mut tables = Vec::new();
        let mut refusal = None;
        for separator in SEPARATORS {
            let Some(cells) = Cells::split(input, separator) else {
                continue;
            };
            match Header::of(&cells, choices) {
                Ok(header) => tables.extend(header.map(|header| Self {
                    header,
                    separator,
                    header_length: cells.length,
                })),
                Err(bad) => refusal = Some(bad),
            }
        }
        let best = tables
            .into_iter()
            .rev()
            .max_by_key(|table| (table.header.known, table.header.titles.len()));
        match (best, refusal) {
            (None, Some(bad)) => Err(bad),
            (best, _) => Ok(best),
        }
    }

    /// The table of this `width` without a header, if its `first` row has games under the letters
    /// that the user has chosen.
    pub fn headless(first: &Cells, width: usize, separator: u8, choices: &Choices) -> Option<Self> {
        let header = Header::by_letters(first, width, choices).ok()??;
        Some(Self {
            header,
            separator,
            header_length: 0,
        })
    }

    /// Whether its header is the `other`'s once more, as on each page of a report.
    pub fn has_titles_of(&self, other: &Self) -> bool {
        self.separator == other.separator && self.header.titles == other.header.titles
    }

    /// Whether the line `text` is mostly marks, in more cells than the header has, as
    /// `Ann,14,7/,61,X` is under `Name,Score`.
    pub fn overflows_with_marks(&self, text: &[u8]) -> bool {
        let cells = text
            .split(|&byte| byte == self.separator)
            .map(<[u8]>::trim_ascii);
        let filled = cells.clone().filter(|cell| !cell.is_empty());
        // `Ann,150,160,170` has scores past the header's end, though its digits are marks too.
        let has_score = cells.clone().nth(1).and_then(whole_number) > Some(99);
        self.header.layout == Layout::Score
            && filled.count() > self.header.titles.len() + 1
            && !has_score
            && inspect(text, |line| line.is_mostly_marks())
    }

    /// What the row `text` is, which has these `cells`.
    pub fn classify(
        &self,
        text: &[u8],
        cells: &Cells,
        parser: Parser,
        choices: &Choices,
    ) -> Outcome {
        let row = Row {
            header: &self.header,
            cells,
            parser,
        };
        let mut outcome = row.outcome();
        let is_plain = matches!(&outcome, Outcome::Games(games) if games.is_finished() && !games.name.contains(&b':') && !games.may_be_titles() && games.is_well_shaped());
        if !is_plain {
            outcome = self
                .other_than_row(text, cells, &outcome, parser, choices)
                .unwrap_or(outcome);
        }
        match self.swallows_row(text, cells, parser, matches!(outcome, Outcome::Games(_))) {
            true => outcome.doubted(Topic::StrayQuote),
            false => outcome,
        }
    }

    /// Whether a later line of the row `text` is a row by itself, and not the rest of the first.
    fn swallows_row(&self, text: &[u8], cells: &Cells, parser: Parser, has_games: bool) -> bool {
        let width = |line: &[u8]| line.split(|&byte| byte == self.separator).count();
        let is_row = |line: &[u8]| {
            (!line.contains(&b'"') || width(line) >= cells.count())
                && self
                    .games_in(line, parser)
                    .is_some_and(|games| games.is_well_shaped())
        };
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        let first = lines.next().unwrap_or_default();
        lines.any(is_row) && (!has_games || width(first) >= self.header.needed_cells())
    }

    /// What the scanner needs to know of the rows, if their balls stand side by side.
    pub fn row_shape(&self, is_named: bool) -> Option<RowShape> {
        let header = &self.header;
        let (ball_cells, count) = match header.layout {
            Layout::BallsByFrame(_) => (BallCells::Ball, MAX_BALLS),
            Layout::Frames(_) => (BallCells::Frame, FRAMES.into()),
            Layout::Game { .. } => (BallCells::Game, 1),
            _ => return None,
        };
        let columns = header.layout.columns();
        let balls = columns[0]..columns[0] + count;
        let is_ordinary = columns.into_iter().eq(balls.clone()) && header.has_plain_rows();
        is_ordinary.then_some(RowShape {
            separator: self.separator,
            width: header.titles.len(),
            balls,
            ball_cells,
            name: header.names.first().copied(),
            date: header.date,
            score: header.score,
            is_named,
            is_plain_name: Self::is_plain_name,
        })
    }

    /// Whether a name cell is taken as it stands, with nothing to say about its row.
    fn is_plain_name(name: &[u8]) -> bool {
        let is_own_text = unguarded(name.trim_ascii()) == name && str::from_utf8(name).is_ok();
        is_own_text && !is_error_cell(name) && !name.contains(&b':') && !words::is_nobody(name)
    }

    /// The games that one `line` holds as a row. A quote without a partner is left out.
    pub fn games_in(&self, line: &[u8], parser: Parser) -> Option<Games> {
        let unquoted = || Vec::from_iter(line.iter().copied().filter(|&byte| byte != b'"'));
        let cells = Cells::split(line, self.separator)
            .or_else(|| Cells::split(&unquoted(), self.separator))?;
        match (Row {
            header: &self.header,
            cells: &cells,
            parser,
        })
        .outcome()
        {
            Outcome::Games(games) => Some(games),
            _ => None,
        }
    }

    /// Among the typed games under the title `Name,Score`, `Ann,90` is a score all the same.
    pub fn scores_among_typed(&self, text: &[u8], parser: Parser) -> Option<Games> {
        let games = self.games_in(text, parser)?;
        let is_scores = matches!(games.played, Played::Scores(_)) && games.is_well_shaped();
        let is_typed = || {
            games.name.contains(&b':')
                || typed::game(text, parser).is_some_and(|game| game.is_finished())
        };
        (is_scores && !is_typed()).then_some(games)
    }

    /// The typed game, the comment or the new header that `text` is. `as_row` is what it is otherwise.
    fn other_than_row(
        &self,
        text: &[u8],
        cells: &Cells,
        as_row: &Outcome,
        parser: Parser,
        choices: &Choices,
    ) -> Option<Outcome> {
        let has_label = cells
            .get(0)
            .split_last()
            .is_some_and(|(_, start)| start.contains(&b':'));
        let is_under_title = self.header.may_be_title && self.overflows_with_marks(text);
        if (cells.count() == 1 || has_label || is_under_title)
            && choices.conditions.is_empty()
            && let Some(games) = typed::game(text, parser).filter(Games::is_finished)
        {
            return Some(Outcome::Games(games));
        }
        // One known word among others makes no header: it may be a footer, or a bowler called Marks.
        let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let is_footer = matches!(as_row, Outcome::Passed(Topic::Footer));
        if let Ok(Some(table)) = Self::starting(text, choices)
            && (table.header.known > 1
                || table.has_titles_of(self)
                || (is_alone && table.header.known == 1 && !is_footer))
        {
            return Some(Outcome::Header(table));
        }
        let holds_games = matches!(as_row, Outcome::Games(_));
        match text.trim_ascii_start() {
            // `#2 Mina` is a name.
            [b'"', ..] | [b'#', b'0'..=b'9', ..] => None,
            _ if holds_games || !inspect(text, |line| line.is_blank()) => None,
            _ if text.contains(&b'#') => Some(Outcome::Passed(Topic::Comment)),
            _ => Some(Outcome::Blank),
        }
    }
}
