//! Spreadsheets and app exports: their headers, and the rows below those.

pub mod cells;
pub mod choices;
mod classify;
pub mod column_name;
pub mod columns;
pub mod condition;
pub mod header;
pub mod outcome;
mod row;
pub mod score_cell;
pub mod sums;
pub mod words;

use crate::card::MAX_BALLS;
use crate::notation::lexer::hash::is_error_cell;
use crate::read::entry::{DateOrder, Label};
use crate::read::scanner::{BallCells, RowShape};
use crate::solver::game::FRAMES;
use cells::{Cells, SEPARATORS};
use choices::Choices;
use common::internal::cli::unguarded;
use header::{BadHeader, Header, Layout};
use std::ops::Range;

/// All that it takes to read a table's rows.
#[derive(Clone)]
pub struct Table {
    pub header: Header,
    pub separator: u8,
    /// How many bytes its header has. It is 0 if the user has chosen the columns by their letters,
    /// and the games start at once.
    pub header_length: usize,
    /// The flags for a lone total that is the sum of the cells before it, if the head has one.
    pub hint_for_parts: Option<String>,
    /// The order of day and month in its dates, if the head shows it.
    pub date_order: Option<DateOrder>,
    /// Untitled columns at its end, in which a score gets a warning.
    pub columns_to_watch: Range<usize>,
}

impl Table {
    fn new(header: Header, separator: u8, header_length: usize) -> Self {
        Self {
            header,
            separator,
            header_length,
            hint_for_parts: None,
            date_order: None,
            columns_to_watch: 0..0,
        }
    }

    /// The table whose header `input` starts with, by the separator that makes the most of it.
    pub fn starting(input: &[u8], choices: &Choices) -> Result<Option<Self>, BadHeader> {
        let mut tables = Vec::new();
        let mut refusal = None;
        for separator in SEPARATORS {
            let Some(cells) = Cells::split(input, separator) else {
                continue;
            };
            match Header::of(&cells, choices) {
                Ok(header) => {
                    tables.extend(header.map(|header| Self::new(header, separator, cells.length())))
                }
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
        Some(Self::new(header, separator, 0))
    }

    /// Whether its header is the `other`'s once more, as on each page of a report.
    pub fn has_titles_of(&self, other: &Self) -> bool {
        self.separator == other.separator && self.header.titles == other.header.titles
    }

    /// What the scanner needs to know of the rows, if their balls stand side by side.
    pub fn row_shape(&self) -> Option<RowShape> {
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
            date_order: self.date_order,
            score: header.score,
            is_named: false,
            is_plain_name,
        })
    }
}

/// Whether a name cell is taken as it stands, with nothing to say about its row.
fn is_plain_name(name: &[u8]) -> bool {
    let is_own_text = unguarded(name.trim_ascii()) == name && str::from_utf8(name).is_ok();
    is_own_text && !is_error_cell(name) && !name.contains(&b':') && Label::of(name) != Label::Nobody
}
