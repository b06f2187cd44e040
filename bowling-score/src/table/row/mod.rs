//! What one row of a table holds.

mod game;

use super::columns::is_footer;
use super::header::{Header, Layout, NO_COLUMN};
use super::records::Records;
use crate::lexer::Lexer;
use crate::lexer::hash::is_error_cell;
use crate::notation::Notation;
use crate::notation::parser::Parser;
use crate::notation::symbols::is_wordy;
use crate::scorecard::Scorecard;
use crate::solver::game::PERFECT_SCORE;
use common::internal::cli::quoted;

/// What a sound row holds.
pub enum Content {
    /// The game that is now on the card.
    Game {
        is_over: bool,
    },
    /// Games that are known only by their scores.
    Scores(Vec<u16>),
    Footer,
    Nothing,
}

/// Where and why a row is faulty.
pub struct BadCell {
    pub column: usize,
    pub frame: Option<u8>,
    pub cause: String,
    pub hint: Option<&'static str>,
}

pub type Checked<T> = Result<T, Box<BadCell>>;

#[cold]
fn bad<T>(column: usize, cause: impl Into<String>, hint: Option<&'static str>) -> Checked<T> {
    Err(Box::new(BadCell {
        column,
        frame: None,
        cause: cause.into(),
        hint,
    }))
}

/// A row under its header.
pub struct Row<'a> {
    pub header: &'a Header,
    pub cells: &'a Records,
    pub parser: Parser,
    pub lexer: &'a mut Lexer,
}

impl<'a> Row<'a> {
    #[inline]
    pub fn content(&mut self, card: &mut Scorecard) -> Checked<Content> {
        let (header, cells) = (self.header, self.cells);
        // A faulty score is reported after the balls, and not at all in a footer.
        let recorded = self.score(header.score);
        let hint = recorded.as_ref().ok().copied().flatten();
        let has_balls = match &header.layout {
            Layout::BallsByFrame(columns) => {
                self.balls(columns, Some(Notation::Columns), hint, card)
            }
            Layout::Balls(columns) => self.balls(columns, self.parser.notation, hint, card),
            Layout::Frames(columns) => self.frames(columns, hint, card),
            &Layout::Game { column, is_last } => {
                let end = if is_last { cells.count() } else { column + 1 };
                self.whole_game(column..end, hint, card)
            }
            Layout::Scores(_) | Layout::Score => Ok(false),
        };
        // A footer may sum the columns of balls too.
        let has_balls = has_balls.or_else(|bad| {
            if self.is_footer() {
                Ok(false)
            } else {
                Err(bad)
            }
        })?;
        let is_over = has_balls && card.game().is_over();
        if !header.takes_rest()
            && cells.count() > header.titles.len()
            && !is_over
            && let Some(extra) = cells
                .cells(header.titles.len())
                .position(|cell| !cell.is_empty())
        {
            let hint = "put quotes around a cell that has the separator in it";
            return bad(
                header.titles.len() + extra,
                "the row has more cells than the header",
                Some(hint),
            );
        }
        let content = match has_balls {
            true => {
                self.check(card, recorded?)?;
                Content::Game { is_over }
            }
            false => self.without_balls(recorded)?,
        };
        if matches!(content, Content::Game { .. } | Content::Scores(_)) {
            self.refuse_error_value(header.name)?;
            self.refuse_error_value(header.date)?;
        }
        Ok(content)
    }

    /// The bowler's name, which is empty if there is none.
    pub fn name(&mut self) -> &'a [u8] {
        let name = self.cells.cell(self.header.name);
        if self.header.is_name_unsure {
            self.lexer.load(name);
            return if is_wordy(self.lexer.items().chars()) {
                name
            } else {
                &[]
            };
        }
        name
    }

    #[inline(always)]
    fn refuse_error_value(&self, column: usize) -> Checked<()> {
        match self.cells.raw(column) {
            cell if is_error_cell(cell) => bad(
                column,
                format!("{} is a spreadsheet's error", quoted(cell)),
                None,
            ),
            _ => Ok(()),
        }
    }

    /// The number in a cell, or `None` if it is empty.
    #[inline(always)]
    fn score(&mut self, column: usize) -> Checked<Option<u16>> {
        let cell = self.cells.cell(column);
        if cell.is_empty() {
            return Ok(None);
        }
        self.number(column, cell)
    }

    #[inline(never)]
    fn number(&mut self, column: usize, cell: &[u8]) -> Checked<Option<u16>> {
        self.refuse_error_value(column)?;
        // With a decimal comma, 167 may be written as `167,0`.
        let whole = cell
            .strip_suffix(b",0")
            .or(cell.strip_suffix(b",00"))
            .unwrap_or(cell);
        let is_one_line = self.lexer.load(whole) == whole.len();
        let items = self.lexer.items();
        match (
            items.item(0).map(|item| items.short_number(item)),
            items.count(),
        ) {
            (None, _) if is_one_line => Ok(None),
            (Some(Some(score)), 1) if is_one_line => Ok(Some(score)),
            _ => bad(column, format!("{} is not a score", quoted(cell)), None),
        }
    }

    fn is_footer(&self) -> bool {
        match self.header.name {
            NO_COLUMN => self
                .cells
                .cells(0)
                .find(|cell| !cell.is_empty())
                .is_some_and(is_footer),
            name => is_footer(self.cells.cell(name)),
        }
    }

    #[inline(never)]
    fn without_balls(&mut self, recorded: Checked<Option<u16>>) -> Checked<Content> {
        let header = self.header;
        if self.is_footer() {
            return Ok(Content::Footer);
        }
        let mut scores = Vec::from_iter(recorded?.map(|score| (header.score, score)));
        if let Layout::Scores(columns) = &header.layout {
            for &column in columns {
                scores.extend(self.score(column)?.map(|score| (column, score)));
            }
        }
        if !scores.is_empty() && !matches!(self.score(header.handicap), Ok(None | Some(0))) {
            let hint = "if it does not, say so with --column score=Total; if it does, add a column Scratch";
            return bad(
                header.score,
                "this total may include the handicap, and no balls tell",
                Some(hint),
            );
        }
        if let Some(&(column, score)) = scores.iter().find(|&&(_, score)| score > PERFECT_SCORE) {
            return bad(
                column,
                format!("{score} is not a score: no game makes more than {PERFECT_SCORE}"),
                None,
            );
        }
        Ok(match scores[..] {
            [] => Content::Nothing,
            _ => Content::Scores(scores.into_iter().map(|(_, score)| score).collect()),
        })
    }

    /// Holds the balls to the recorded score.
    #[inline(always)]
    fn check(&mut self, card: &Scorecard, recorded: Option<u16>) -> Checked<()> {
        let (game, column) = (card.game(), self.header.score);
        let Some(recorded) = recorded.filter(|&recorded| recorded != game.score()) else {
            return Ok(());
        };
        // While a game goes on, a sheet shows the total of its last settled frame.
        let settled = card.running().into_iter().flatten().last();
        let handicap = self.score(self.header.handicap)?.unwrap_or(0);
        match [Some(game.score()), settled]
            .into_iter()
            .flatten()
            .any(|score| score == recorded || score + handicap == recorded)
        {
            true => Ok(()),
            false => bad(
                column,
                format!(
                    "the recorded score is {recorded}, but the balls make {}",
                    game.score()
                ),
                None,
            ),
        }
    }
}
