//! Reads one row of a table whose columns are already known.
//!
//! The input is a [`Row`]: the row's cells and the [`Table`] that they belong to. The output is an
//! [`Outcome`]: the games with their bowler and date, an error, or a reason to skip the row.
//!
//! Start reading at [`Row::outcome`]. The games are parsed in [`balls`] (a column per ball),
//! [`marks`] (a column per frame or per game) or [`scores`] (scores only). [`watch`] checks the
//! remaining columns for anything that deserves a warning.

mod balls;
mod marks;
mod scores;
mod watch;

use super::Table;
use super::cells::Cells;
use super::condition::{Selection, TestedCell};
use super::roles::Layout;
use super::score_cell::{ScoreCell, is_usual_score};
use super::words::{is_absence, is_unsaved_formula};
use super::written_once::Carried;
use crate::card::Scorecard;
use crate::notation::calendar::{has_full_year, is_day};
use crate::notation::lexer::hash::is_error_cell;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::read::entry::Label;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{BadRow, Footer, Outcome, RowGames};
use crate::read::row::remark::{Remark, Topic};
use common::joined;
use tooling::cli::{quoted, unguarded};

/// One row of a table, together with everything that is needed to read its games.
pub struct Row<'a> {
    pub table: &'a Table,
    pub cells: &'a Cells,
    pub parser: Parser,
    pub carried: Carried<'a>,
}

impl Row<'_> {
    /// Reads the row and returns its games, an error, or a reason to skip it. Does not consider
    /// that the row might be a new header row or a game typed as a line of marks.
    pub fn outcome(&self, buffers: &mut Buffers) -> Outcome {
        if self.cells.iter().all(<[u8]>::is_empty) {
            return Outcome::Blank;
        }
        let games = self.games(buffers);
        let card = games.as_ref().ok().and_then(|games| games.card.as_ref());
        if card.is_none() && self.is_footer(buffers) {
            return Outcome::Footer(Footer::Labelled);
        }
        if card.is_none() && self.is_caption() {
            return Outcome::Skipped(Topic::Caption);
        }
        let selection = self.selection(buffers);
        let cell_count_warning = self.cell_count_warning(games.as_deref().ok());
        let is_unplayed = games
            .as_ref()
            .is_ok_and(|games| games.is_empty() && games.remarks.is_empty());
        let outcome = match games {
            _ if selection == Selection::NoValue && !is_unplayed => {
                Outcome::Skipped(Topic::NoValue)
            }
            _ if selection != Selection::Wanted => Outcome::Skipped(Topic::Unwanted),
            Ok(_) if is_unplayed => Outcome::Skipped(Topic::Unplayed),
            Ok(games) => Outcome::Games(games),
            Err(bad) if cell_count_warning == Some(Topic::LongRow) => {
                Outcome::Fault(bad.with_hint_for(Topic::LongRow))
            }
            Err(bad) if self.has_auto_converted_frame() => {
                Outcome::Fault(bad.with_hint_for(Topic::TurnedFrame))
            }
            Err(bad) => Outcome::Fault(bad),
        };
        match cell_count_warning {
            Some(topic) => outcome.with_warning(topic),
            None => outcome,
        }
    }

    /// Returns the name or date that the empty cell in `column` inherits from a row above, if any.
    fn carried(&self, column: usize) -> Option<&[u8]> {
        let roles = &self.table.roles;
        if roles.date == Some(column) {
            return self.carried.date;
        }
        let name = self.carried.name?;
        let part = roles.names.iter().position(|&other| other == column)?;
        Some(&name[part])
    }

    /// Reads the bowler's name into `games`, and marks the row as absent if the name is a
    /// placeholder such as `Vacant`.
    fn read_name(&self, games: &mut RowGames, buffers: &mut Buffers) -> Result<(), BadRow> {
        let names = &self.table.roles.names;
        for &column in names {
            let part = self.carried(column).unwrap_or(self.text(column)?);
            games.is_absent |= buffers.label(unguarded(part)) == Label::Nobody;
        }
        match self.carried.name {
            Some(parts) => {
                self.table
                    .join_name(parts.iter().map(Vec::as_slice), &mut games.name);
                games.remark(Topic::NameFromAbove);
            }
            None => self.table.append_name(self.cells, &mut games.name),
        }
        Ok(())
    }

    /// Reads the date in `column` into `games`. For statistics the date is also parsed, and a note
    /// or a warning is attached if that fails.
    fn read_date(
        &self,
        column: usize,
        games: &mut RowGames,
        buffers: &mut Buffers,
    ) -> Result<(), BadRow> {
        let date = unguarded(self.carried.date.unwrap_or(self.text(column)?));
        games.date.extend_from_slice(date);
        if self.parser.purpose != Purpose::Score && self.carried.date.is_some() {
            games.remark(Topic::DateFromAbove);
        }
        if self.parser.purpose == Purpose::Stats && !date.is_empty() {
            games.day = buffers.date(date, self.table.findings.dates);
            if games.day.is_none() && self.table.findings.has_dates && !is_day(date) {
                games.remark(Topic::WordForDate);
            } else if games.day.is_none() {
                games.remark(Remark::new(Topic::UnreadDate, [quoted(date)]));
            }
        }
        Ok(())
    }

    /// Tests the row against every `--where` condition, and returns whether the row is kept.
    fn selection(&self, buffers: &mut Buffers) -> Selection {
        let mut selection = Selection::Wanted;
        for (column, test) in &self.table.roles.conditions {
            let mut cell = TestedCell {
                text: unguarded(self.carried(*column).unwrap_or(self.cells.get(*column))),
                date: None,
                reading: self.table.findings.dates,
                has_decimals: self.table.findings.decimal_columns.contains(column),
            };
            if test.date().is_some() {
                cell.date = buffers.date(cell.text, cell.reading);
            }
            selection = selection.max(test.selection(cell));
        }
        selection
    }

    /// Returns a warning if the row has too few or too many cells. `games` is what was read from
    /// the row, or `None` if reading failed.
    fn cell_count_warning(&self, games: Option<&RowGames>) -> Option<Topic> {
        let card = games.and_then(|games| games.card.as_ref());
        let roles = &self.table.roles;
        let count = self.cells.count();
        if count < self.table.needed_cells {
            // A sheet may leave out the cells after the last ball.
            let balls = roles.layout.columns();
            let mut after_cut = balls.iter().skip_while(|&&column| column < count);
            let is_whole = card.is_some_and(|card| card.game().is_over())
                && after_cut.all(|&column| self.cells.get(column).is_empty())
                && roles.names.iter().all(|&name| name < count);
            return (!is_whole).then_some(Topic::ShortRow);
        }
        // If a separator is missing, the sum shifts left and would be read as a game.
        if count < self.table.cells_with_sums && games.is_some_and(RowGames::has_bowled) {
            return Some(Topic::ShortRow);
        }
        let has_more =
            (self.table.titles.len()..count).any(|column| !self.cells.get(column).is_empty());
        (has_more && !roles.takes_rest()).then_some(Topic::LongRow)
    }

    /// Reads the row's games, together with their bowler and date. The result may contain no games.
    fn games(&self, buffers: &mut Buffers) -> Result<Box<RowGames>, BadRow> {
        let roles = &self.table.roles;
        let mut games = buffers.new_games();
        match self.read_games(&mut games, buffers) {
            Err(_) if self.has_date_for_games() => games.clear(),
            read => read?,
        }
        if games.is_empty() {
            self.watch(&mut games, buffers);
            return Ok(games);
        }
        self.read_name(&mut games, buffers)?;
        if let Some(column) = roles.date {
            self.read_date(column, &mut games, buffers)?;
        }
        self.watch(&mut games, buffers);
        if self.parser.purpose == Purpose::Stats {
            games.fingerprint = Some(self.table.fingerprint(self.cells));
        }
        for part in &mut games.by_bowler {
            part.date.clone_from(&games.date);
            part.day = games.day;
            part.fingerprint = games.fingerprint;
            part.is_absent |= games.is_absent;
        }
        if self.parser.purpose == Purpose::Stats && !games.is_finished() {
            let title = self.table.title(roles.layout.columns()[0]);
            let detail = format!("if {title} does, name the scores with --column score=NAME");
            games.remark(Remark::new(Topic::NoneFinished, [detail]));
        }
        Ok(games)
    }

    /// Parses the row's balls or scores, according to the table's layout, and adds them to `games`.
    fn read_games(&self, games: &mut RowGames, buffers: &mut Buffers) -> Result<(), BadRow> {
        let roles = &self.table.roles;
        let has_unsaved_score = roles
            .score
            .is_some_and(|column| is_unsaved_formula(self.cells.get(column)));
        // An error in the recorded score is reported only after the balls have been checked.
        let recorded = match roles.score {
            Some(column) if roles.layout.has_balls() && !has_unsaved_score => self.recorded(column),
            _ => Ok(None),
        };
        let score = recorded.as_ref().ok().copied().flatten();
        let card = match &roles.layout {
            Layout::BallsByFrame(columns) => {
                self.balls(columns, Some(Notation::Columns), score, buffers)
            }
            Layout::Balls(columns) => self.balls(columns, self.parser.notation, score, buffers),
            Layout::Frames(columns) => self.frames(columns, score, &mut buffers.lexer),
            &Layout::Game { column, is_last } => {
                let end = if is_last {
                    self.cells.count()
                } else {
                    column + 1
                };
                self.whole_game(column..end, score, &mut buffers.lexer)
            }
            Layout::Scores(series) => return self.read_series(series, games),
            Layout::Bowlers(all) => return self.read_bowlers(&all.games, games, buffers),
            Layout::Score => Ok(None),
        };
        match (card, roles.score) {
            (Ok(Some(card)), _) => {
                self.check_recorded(&card, recorded?)?;
                games.card = Some(card);
                self.check_auto_converted_frames(games);
                if has_unsaved_score {
                    games.remark(Topic::UnsavedSum);
                }
            }
            // There are no balls, so the formula is for a game that has not been bowled yet.
            (Ok(None), _) if has_unsaved_score && roles.layout.has_balls() => {}
            (Ok(None), Some(column)) => self.read_lone_score(column, games)?,
            (Ok(None), None) => {}
            (Err(_), _) if self.has_words_for_balls() => {
                let cells = roles
                    .games()
                    .into_iter()
                    .map(|column| self.cells.get(column));
                games.absences.extend(
                    cells
                        .filter(|cell| !cell.is_empty())
                        .take(1)
                        .map(<[u8]>::to_vec),
                );
            }
            (Err(bad), _) => return Err(bad),
        }
        Ok(())
    }

    /// Returns whether every cell for the row's balls is empty or has a word such as `absent`,
    /// which says that the game was not bowled.
    fn has_words_for_balls(&self) -> bool {
        let mut cells = self
            .table
            .roles
            .layout
            .columns()
            .into_iter()
            .map(|column| self.cells.get(column));
        cells.all(|cell| cell.is_empty() || is_absence(cell))
    }

    /// Returns whether the row has only a date where its games should be, as in a row that labels a
    /// week. If the table records balls or frames, the date must have a four-digit year, since
    /// `7/3` there is more likely a mistyped frame.
    fn has_date_for_games(&self) -> bool {
        let roles = &self.table.roles;
        let cells = roles
            .games()
            .into_iter()
            .map(|column| self.cells.get(column));
        let filled: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        matches!(filled[..], [cell] if is_day(cell) && (!roles.layout.has_balls() || has_full_year(cell)))
    }

    /// Creates an error with the given `cause`, located at `column` and, if given, at `frame`.
    fn error_at(&self, column: usize, frame: Option<u8>, cause: impl Into<String>) -> BadRow {
        let roles = &self.table.roles;
        // If the last column extends to the end of the row, its title also applies to the cells
        // after it.
        let titled = column.min(self.table.titles.len() - 1);
        let has_title = titled == column || roles.takes_rest();
        let parts = [
            has_title.then(|| format!("under {}", self.table.title(titled))),
            frame.map(|frame| format!("frame {frame}")),
        ];
        BadRow {
            part: joined(parts.into_iter().flatten(), ", "),
            ..BadRow::new(self.cells.offset(column), cause)
        }
    }

    /// Returns the text of the cell in `column`. Fails if the cell holds a spreadsheet error such
    /// as `#REF!`, or a formula with no saved value.
    fn text(&self, column: usize) -> Result<&[u8], BadRow> {
        let cell = self.cells.get(column);
        if is_unsaved_formula(cell) {
            let bad = self.error_at(column, None, "this formula has no saved value");
            return Err(bad.with_hint_for(Topic::UnsavedSum));
        }
        if is_error_cell(cell) {
            return Err(self.error_at(
                column,
                None,
                format!("{} is a spreadsheet's error", quoted(cell)),
            ));
        }
        Ok(cell)
    }

    /// Parses the cell in `column` as a score. Fails unless it is a number, empty, or a mark of
    /// absence.
    fn score_cell(&self, column: usize) -> Result<ScoreCell, BadRow> {
        match ScoreCell::of(self.cells.get(column)) {
            Some(number @ ScoreCell::Number(_)) => Ok(number),
            other => {
                let cell = self.text(column)?;
                other.ok_or_else(|| {
                    self.error_at(column, None, format!("{} is not a score", quoted(cell)))
                })
            }
        }
    }

    /// Returns whether the row is a caption such as `Week 2`: a single cell with no score and no
    /// balls, in a table whose rows need several cells.
    fn is_caption(&self) -> bool {
        let cell = self.cells.get(0);
        let mut numbers = cell.split(|byte| !byte.is_ascii_digit());
        self.cells.count() == 1
            && self.table.needed_cells > 1
            && !numbers.any(is_usual_score)
            && !is_absence(cell)
            && inspect(cell, |line| line.is_heading(Purpose::Card))
    }

    /// Returns whether the row is labelled as totals or averages, by a word such as `Total` in its
    /// name, its date or its first non-empty cell.
    fn is_footer(&self, buffers: &mut Buffers) -> bool {
        let roles = &self.table.roles;
        let filled_names = || {
            roles
                .names
                .iter()
                .copied()
                .filter(|&name| !self.cells.get(name).is_empty())
        };
        let first = self.cells.iter().position(|cell| !cell.is_empty());
        let first =
            first.filter(|first| !roles.names.contains(first) && roles.date != Some(*first));
        let mut columns = roles.names.iter().copied().chain(roles.date).chain(first);
        columns.any(|column| match buffers.label(self.cells.get(column)) {
            Label::Footer => true,
            Label::Division => !filled_names().any(|name| name != column),
            Label::DivisionOrName => filled_names().next().is_none(),
            Label::Nobody | Label::Other => false,
        })
    }

    /// Checks that the score computed from the balls on `card` agrees with the score `recorded` in
    /// the row, which may include a handicap.
    fn check_recorded(&self, card: &Scorecard, recorded: Option<u16>) -> Result<(), BadRow> {
        let roles = &self.table.roles;
        let score = card.game().score();
        let Some((recorded, column)) = recorded.zip(roles.score) else {
            return Ok(());
        };
        if recorded == score {
            return Ok(());
        }
        // For an unfinished game, a sheet shows the total up to the last frame whose score is
        // final.
        let settled = card.running().into_iter().flatten().last();
        let handicap = roles
            .handicap
            .map_or(Ok(None), |column| self.recorded(column))?;
        let agrees = |total: u16| {
            recorded
                .checked_sub(total)
                .is_some_and(|rest| rest == 0 || Some(rest) == handicap)
        };
        if agrees(score) || settled.is_some_and(agrees) {
            return Ok(());
        }
        Err(self.error_at(
            column,
            None,
            format!("the recorded score is {recorded}, but the balls make {score}"),
        ))
    }
}
