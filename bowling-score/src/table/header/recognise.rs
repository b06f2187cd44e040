//! Tells a header from other rows, and settles the claims of its columns.

use super::{BadHeader, Header, Layout, NO_COLUMN};
use crate::notation::error::WHOLE_GAME;
use crate::notation::line::inspect;
use crate::scorecard::{MAX_BALLS, Scorecard};
use crate::solver::game::FRAMES;
use crate::table::columns::{Column, ColumnChoice, Role, USUAL_RANK};
use common::internal::cli::quoted;

struct Columns<'a> {
    titles: &'a [&'a [u8]],
    kinds: Vec<Column>,
    choices: &'a [ColumnChoice],
    has_handicap: bool,
}

impl Header {
    /// The header that a row with these `titles` is, if it is one and has each chosen column.
    pub fn of(titles: &[&[u8]], choices: &[ColumnChoice]) -> Result<Option<Self>, BadHeader> {
        let mut kinds: Vec<_> = titles.iter().map(|title| Column::of(title)).collect();
        for (kind, title) in kinds.iter_mut().zip(titles) {
            if let Some(choice) = choices.iter().find(|choice| choice.names(title)) {
                *kind = Column::Role(choice.role, 0);
            }
        }
        if !choices
            .iter()
            .all(|choice| titles.iter().any(|title| choice.names(title)))
        {
            return Ok(None);
        }
        // Bare numbers may be pins: they head columns only if none comes twice, and they are no game.
        let mut numbers = Vec::from_iter(kinds.iter().filter_map(|&kind| {
            if let Column::Number(n @ ..=21) = kind {
                Some(n)
            } else {
                None
            }
        }));
        numbers.sort_unstable();
        let is_game =
            || Scorecard::parse(&String::from_utf8_lossy(&titles.join(&b',')), None).is_ok();
        if !numbers.is_empty()
            && (!numbers.iter().copied().eq(1..=numbers.len() as u8) || is_game())
        {
            kinds
                .iter_mut()
                .filter(|kind| matches!(kind, Column::Number(_)))
                .for_each(|kind| *kind = Column::Other);
        }
        let has_handicap = kinds.contains(&Column::Handicap);
        Columns {
            titles,
            kinds,
            choices,
            has_handicap,
        }
        .header()
    }
}

impl Columns<'_> {
    fn all(&self, is_wanted: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.kinds.len())
            .filter(|&column| is_wanted(self.kinds[column]))
            .collect()
    }

    fn has(&self, kind: Column) -> bool {
        self.kinds.contains(&kind)
    }

    fn is_chosen(&self, role: Role) -> bool {
        self.choices.iter().any(|choice| choice.role == role)
    }

    fn header(&self) -> Result<Option<Header>, BadHeader> {
        let numbered = if self.is_chosen(Role::Game) {
            None
        } else {
            self.numbered()?
        };
        let is_known = |kind| {
            matches!(
                kind,
                Column::Role(..) | Column::Total | Column::Handicap | Column::GameScore { .. }
            )
        };
        let known = self.all(is_known).len();
        if numbered.is_none() && self.looks_like_game(known) {
            return Ok(None);
        }
        let last_named = self.kinds.iter().rposition(|&kind| kind != Column::Unnamed);
        let mut layout = match numbered {
            Some(layout) => layout,
            None => match self.role(Role::Game)? {
                NO_COLUMN => Layout::Score,
                column => Layout::Game {
                    column,
                    is_last: Some(column) == last_named,
                },
            },
        };
        if layout == Layout::Score && !self.is_chosen(Role::Score) {
            let mut scores = self.all(|kind| matches!(kind, Column::GameScore { .. }));
            scores.sort_by_key(|&column| self.kinds[column]);
            layout = if scores.is_empty() {
                layout
            } else {
                Layout::Scores(scores)
            };
        }
        // Beside a series of scores, a total is theirs.
        let score = if matches!(layout, Layout::Scores(_)) {
            NO_COLUMN
        } else {
            self.role(Role::Score)?
        };
        if matches!(layout, Layout::Score | Layout::Game { .. }) {
            self.refuse_frame_rows(score != NO_COLUMN || layout != Layout::Score)?;
        }
        if layout == Layout::Score && score == NO_COLUMN {
            return Ok(None);
        }

        let games = match &layout {
            Layout::BallsByFrame(columns) | Layout::Balls(columns) => {
                columns.iter().filter(|&&c| c != NO_COLUMN).count()
            }
            Layout::Frames(columns) => columns.len(),
            Layout::Game { .. } => 1,
            Layout::Scores(_) | Layout::Score => 0,
        };
        let (name, date) = (self.role(Role::Name)?, self.role(Role::Date)?);
        let others = self.all(|kind| kind != Column::Unnamed).len() - games;
        let others = others - usize::from(score != NO_COLUMN);
        let is_minimal =
            others == 0 || (others == 1 && (name != NO_COLUMN || self.starts_unknown()));
        let is_name_unsure = is_minimal && games > 0 && name == NO_COLUMN && self.starts_unknown();
        let may_include_handicap = self.kinds.get(score) == Some(&Column::Total);
        let handicap = self
            .kinds
            .iter()
            .position(|&kind| kind == Column::Handicap && may_include_handicap);
        Ok(Some(Header {
            titles: self.titles.iter().map(quoted).collect(),
            layout,
            name: if is_name_unsure { 0 } else { name },
            date,
            score,
            handicap: handicap.unwrap_or(NO_COLUMN),
            may_be_title: is_minimal || games == 0 || self.titles[0].starts_with(b"# "),
            is_name_unsure,
            known: known + games,
        }))
    }

    fn starts_unknown(&self) -> bool {
        matches!(
            self.kinds[0],
            Column::Other | Column::Unnamed | Column::WhichFrame | Column::SomeBall
        )
    }

    /// Whether the row is likelier a game than a header with `known` columns, as `Marks,X,7/` and
    /// `Mina,G1,9-` are.
    fn looks_like_game(&self, known: usize) -> bool {
        let short = self
            .all(|kind| matches!(kind, Column::GameScore { is_short: true, .. }))
            .len();
        let is_marks =
            |&column: &usize| inspect(self.titles[column], |cell| cell.looks_like_game());
        let is_unknown = |kind| {
            matches!(
                kind,
                Column::Other | Column::Number(_) | Column::Frame(_) | Column::BallOfFrame(..)
            )
        };
        let marks = self.all(is_unknown).into_iter().filter(is_marks).count();
        let words = known - short;
        (marks > 0 && words <= 1) || (words, short) == (0, 1)
    }

    /// The best of the layouts whose columns are numbered, if one is complete.
    fn numbered(&self) -> Result<Option<Layout>, BadHeader> {
        let slots = |slot: usize| {
            let frame = (slot / 2).min(usize::from(FRAMES) - 1);
            (frame as u8 + 1, (slot - 2 * frame) as u8 + 1)
        };
        let (frames, pairs) = (usize::from(FRAMES), MAX_BALLS - 1);
        let by_frame = |slot, kind| kind == Column::BallOfFrame(slots(slot).0, slots(slot).1);
        if let Some(columns) = self.series(pairs, MAX_BALLS, by_frame)? {
            return Ok(Some(Layout::BallsByFrame(columns)));
        }
        // Under a row that numbers the frames, `Ball 1` and `Ball 2` come ten times.
        let balls = self.all(|kind| matches!(kind, Column::Ball(_)));
        let repeats = balls
            .iter()
            .enumerate()
            .all(|(slot, &column)| self.kinds[column] == Column::Ball(slots(slot).1));
        if repeats && (pairs..=MAX_BALLS).contains(&balls.len()) {
            return Ok(Some(Layout::BallsByFrame(balls)));
        }
        let numbers_balls = self.has(Column::Number(FRAMES + 3));
        let is_ball = |slot, kind| {
            kind == Column::Ball(slot as u8 + 1)
                || (numbers_balls && kind == Column::Number(slot as u8 + 1))
        };
        if let Some(columns) = self.series(frames + 2, MAX_BALLS, is_ball)? {
            return Ok(Some(Layout::Balls(columns)));
        }
        let is_frame = |slot, kind| {
            kind == Column::Frame(slot as u8 + 1) || kind == Column::Number(slot as u8 + 1)
        };
        Ok(self
            .series(frames, frames + 2, is_frame)?
            .map(Layout::Frames))
    }

    /// The column of each slot from 0 on, if at least `min` slots in a row have one.
    fn series(
        &self,
        min: usize,
        max: usize,
        fills: impl Fn(usize, Column) -> bool,
    ) -> Result<Option<Vec<usize>>, BadHeader> {
        let claims = (0..max).map(|slot| self.all(|kind| fills(slot, kind)));
        let claims: Vec<_> = claims.take_while(|claims| !claims.is_empty()).collect();
        if claims.len() < min {
            return Ok(None);
        }
        claims
            .iter()
            .map(|claims| self.only(claims, Role::Game))
            .collect::<Result<_, _>>()
            .map(Some)
    }

    /// The column with the best claim to `role`.
    fn role(&self, role: Role) -> Result<usize, BadHeader> {
        let rank = |column: usize| match self.kinds[column] {
            _ if self.is_chosen(role)
                && !self
                    .choices
                    .iter()
                    .any(|c| c.role == role && c.names(self.titles[column])) =>
            {
                None
            }
            Column::Role(claimed, rank) if claimed == role => Some(rank),
            Column::Total if role == Role::Score => {
                Some(USUAL_RANK + 2 * u8::from(self.has_handicap))
            }
            _ => None,
        };
        let columns = 0..self.kinds.len();
        let best = columns.clone().filter_map(rank).min();
        self.only(
            &Vec::from_iter(columns.filter(|&column| best.is_some() && rank(column) == best)),
            role,
        )
    }

    fn only(&self, claims: &[usize], role: Role) -> Result<usize, BadHeader> {
        let &[first, second, ..] = claims else {
            return Ok(claims.first().copied().unwrap_or(NO_COLUMN));
        };
        let [a, b] = [first, second].map(|column| quoted(self.titles[column]));
        Err(BadHeader {
            column: second,
            cause: format!("both {a} and {b} could be the {role} column"),
            hint: format!("rename one of them, or choose with --column {role}=NAME"),
        })
    }

    /// Refuses a header for rows that each hold a frame or a ball.
    fn refuse_frame_rows(&self, has_result: bool) -> Result<(), BadHeader> {
        let has_balls = self
            .kinds
            .iter()
            .any(|kind| matches!(kind, Column::SomeBall | Column::Ball(_)));
        let has_frames_balls =
            self.has(Column::Ball(1)) && self.has(Column::Ball(2)) && !self.has(Column::Ball(4));
        let which = self
            .kinds
            .iter()
            .position(|&kind| kind == Column::WhichFrame)
            .filter(|_| has_result || has_balls);
        match which.or_else(|| {
            self.kinds
                .iter()
                .position(|&kind| kind == Column::Ball(1) && has_frames_balls)
        }) {
            Some(column) if !self.is_chosen(Role::Game) => Err(BadHeader {
                column,
                cause: format!("the table has a row for each frame, but {WHOLE_GAME}"),
                hint: "give each frame a column, F1 to F10".to_owned(),
            }),
            _ => Ok(()),
        }
    }
}
