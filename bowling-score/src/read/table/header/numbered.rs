//! Finds the columns whose titles number a game's balls or frames, such as `Ball 1` or `F1`.

use super::BadHeader;
use super::recognise::Columns;
use crate::card::MAX_BALLS;
use crate::notation::error::WHOLE_GAME;
use crate::read::table::columns::{Column, Role};
use crate::read::table::roles::Layout;
use crate::solver::game::FRAMES;

/// Returns the frame (1 to 10) that a scorecard's box belongs to. `slot` is the index of the box,
/// from 0 to 20.
fn frame_of(slot: usize) -> u8 {
    FRAMES.min(slot as u8 / 2 + 1)
}

/// Returns which ball of its frame (1 to 3) a scorecard's box is for. `slot` is the index of the
/// box, from 0 to 20.
fn ball_of(slot: usize) -> u8 {
    slot as u8 - 2 * (frame_of(slot) - 1) + 1
}

impl Columns<'_> {
    /// Looks for a complete set of numbered titles for a game, and returns their layout. Tries
    /// titles with both frame and ball (`F1 B1`) first, then balls (`Ball 1`), then frames (`F1`).
    pub fn numbered(&self) -> Result<Option<Layout>, Box<BadHeader>> {
        let frames = usize::from(FRAMES);
        let pairs = MAX_BALLS - 1;
        let by_frame = |slot, kind| kind == Column::BallOfFrame(frame_of(slot), ball_of(slot));
        if let Some(columns) = self.find_sequence(pairs, MAX_BALLS, by_frame)? {
            return Ok(Some(Layout::BallsByFrame(columns)));
        }
        // If a row above numbers the frames, the titles `Ball 1` and `Ball 2` repeat ten times.
        let balls = self.all(|kind| matches!(kind, Column::Ball(_)));
        let repeats = balls
            .iter()
            .enumerate()
            .all(|(slot, &column)| self.kinds[column] == Column::Ball(ball_of(slot)));
        if repeats && (pairs..=MAX_BALLS).contains(&balls.len()) {
            return Ok(Some(Layout::BallsByFrame(balls)));
        }
        let numbers_balls = self.has(Column::Number(FRAMES + 3));
        let is_ball = |slot, kind| {
            kind == Column::Ball(slot as u8 + 1)
                || (numbers_balls && kind == Column::Number(slot as u8 + 1))
        };
        if let Some(columns) = self.find_sequence(frames + 2, MAX_BALLS, is_ball)? {
            return Ok(Some(Layout::Balls(columns)));
        }
        let is_frame = |slot, kind| {
            kind == Column::Frame(slot as u8 + 1) || kind == Column::Number(slot as u8 + 1)
        };
        Ok(self
            .find_sequence(frames, frames + 2, is_frame)?
            .map(Layout::Frames))
    }

    /// Finds the column for each position 0, 1, 2 and so on of a numbered sequence, up to `max`
    /// positions. `fills` says whether a title belongs at a position. Returns `None` if fewer than
    /// `min` consecutive positions have a column, and an error if two columns match one position.
    fn find_sequence(
        &self,
        min: usize,
        max: usize,
        fills: impl Fn(usize, Column) -> bool,
    ) -> Result<Option<Vec<usize>>, Box<BadHeader>> {
        let claims = (0..max).map(|slot| self.all(|kind| fills(slot, kind)));
        let claims: Vec<_> = claims.take_while(|claims| !claims.is_empty()).collect();
        if claims.len() < min {
            return Ok(None);
        }
        match claims.iter().find(|claims| claims.len() > 1) {
            Some(rivals) => Err(self.ambiguity([rivals[0], rivals[1]], Role::Game)),
            None => Ok(Some(claims.iter().map(|claims| claims[0]).collect())),
        }
    }

    /// Returns an error if the titles show that each row holds a single frame or ball instead of a
    /// whole game. Called only when `layout` has no column per frame or per ball.
    pub fn refuse_frame_rows(
        &self,
        layout: &Layout,
        score: Option<usize>,
    ) -> Result<(), Box<BadHeader>> {
        if !self.chosen(Role::Game).is_empty() {
            return Ok(());
        }
        let has_result = score.is_some() || layout.has_balls();
        let has_balls = self
            .kinds
            .iter()
            .any(|kind| matches!(kind, Column::SomeBall | Column::Ball(_)));
        let has_balls_of_one_frame = self.has(Column::Ball(2)) && !self.has(Column::Ball(4));
        let column = match (self.first(Column::WhichFrame), self.first(Column::Ball(1))) {
            (Some(frame), _) if has_result || has_balls => frame,
            (_, Some(ball)) if has_balls_of_one_frame => ball,
            _ => return Ok(()),
        };
        let cause = format!("the table has a row for each frame, but {WHOLE_GAME}");
        Err(self.error_at(column, cause, Some("give each frame a column, F1 to F10")))
    }
}
