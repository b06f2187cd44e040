//! Tells a header from other rows, and settles the claims of its columns.

use super::{BadHeader, Choice, Header, Layout, Remedy};
use crate::card::{MAX_BALLS, Scorecard};
use crate::notation::line::inspect;
use crate::read::table::cells::Cells;
use crate::read::table::choices::{Choices, TitleIndex, letters};
use crate::read::table::columns::{Column, Role, USUAL_RANK};
use crate::read::table::condition::Test;
use crate::read::table::words::{is_day, is_played};
use crate::solver::game::FRAMES;
use common::internal::cli::quoted;
use std::cell::LazyCell;
use std::collections::BTreeSet;

/// A row that is tried as a header.
pub struct Columns<'a> {
    pub cells: &'a Cells,
    pub titles: Vec<&'a [u8]>,
    pub kinds: Vec<Column>,
    /// The columns that the user has chosen, those of them that were chosen by letters, and the
    /// first of each range.
    chosen: Vec<(Role, usize)>,
    lettered: BTreeSet<usize>,
    pub range_starts: BTreeSet<usize>,
}

impl Header {
    /// The header that a row with these `cells` is, if it is one and has each chosen column.
    pub fn of(cells: &Cells, choices: &Choices) -> Result<Option<Self>, BadHeader> {
        let Some(columns) = Columns::new(cells, cells.iter().collect(), choices)? else {
            return Ok(None);
        };
        let mut lettered = columns.lettered_games().peekable();
        let is_untitled =
            lettered.peek().is_some() && lettered.all(|column| cells.get(column).is_empty());
        if is_untitled || columns.has_lettered_game() {
            return Ok(None);
        }
        columns.header(choices)
    }

    /// The header that letters alone give to a table of this `width`, if it starts with `cells` of games.
    pub fn by_letters(
        cells: &Cells,
        width: usize,
        choices: &Choices,
    ) -> Result<Option<Self>, BadHeader> {
        let as_titles = Columns::new(
            cells,
            (0..width).map(|column| cells.get(column)).collect(),
            choices,
        )?;
        if !as_titles.is_some_and(|columns| columns.has_lettered_game()) {
            return Ok(None);
        }
        match Columns::new(cells, vec![b""; width], choices)? {
            Some(columns) => columns.header(choices),
            None => Ok(None),
        }
    }
}

impl<'a> Columns<'a> {
    fn new(
        cells: &'a Cells,
        titles: Vec<&'a [u8]>,
        choices: &Choices,
    ) -> Result<Option<Self>, BadHeader> {
        let kinds = titles.iter().map(|title| Column::of(title)).collect();
        let mut this = Self {
            cells,
            titles: titles.clone(),
            kinds,
            chosen: Vec::new(),
            lettered: BTreeSet::new(),
            range_starts: BTreeSet::new(),
        };
        let index = LazyCell::new(|| TitleIndex::new(&titles));
        for choice in &choices.columns {
            let columns = match this.only(index.columns(&choice.name.0), choice.role)? {
                Some(column) => column..=column,
                None => {
                    let Some(columns) = choice.name.lettered(titles.len()) else {
                        return Ok(None);
                    };
                    this.lettered.extend(columns.clone());
                    this.range_starts
                        .extend(Some(*columns.start()).filter(|start| start < columns.end()));
                    columns
                }
            };
            for column in columns {
                this.kinds[column] = Column::Role(choice.role, 0);
                this.chosen.push((choice.role, column));
            }
        }
        this.promote_short_runs();
        // Bare numbers may be pins: they head columns only if none comes twice, and they are no game.
        let mut numbers: Vec<_> = this
            .kinds
            .iter()
            .filter_map(|&kind| match kind {
                Column::Number(number @ ..=21) => Some(number),
                _ => None,
            })
            .collect();
        numbers.sort_unstable();
        let is_game =
            || Scorecard::parse(&String::from_utf8_lossy(&titles.join(&b',')), None).is_ok();
        if !numbers.is_empty()
            && (!numbers.iter().copied().eq(1..=numbers.len() as u8) || is_game())
        {
            for column in this.all(|kind| matches!(kind, Column::Number(_))) {
                this.kinds[column] = Column::Other;
            }
        }
        Ok(Some(this))
    }

    pub fn all(&self, is_wanted: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.kinds.len())
            .filter(|&column| is_wanted(self.kinds[column]))
            .collect()
    }

    pub fn has(&self, kind: Column) -> bool {
        self.kinds.contains(&kind)
    }

    /// The columns that the user has chosen for `role`: names as they were given, and all others in
    /// the file's order.
    pub fn chosen(&self, role: Role) -> Vec<usize> {
        let chosen = self.chosen.iter().filter(|chosen| chosen.0 == role);
        let mut columns: Vec<_> = chosen.map(|&(_, column)| column).collect();
        if role != Role::Name {
            columns.sort_unstable();
        }
        columns.dedup();
        columns
    }

    /// The columns of the games and scores that were chosen by letters.
    fn lettered_games(&self) -> impl Iterator<Item = usize> {
        let is_game = |&column: &usize| {
            matches!(
                self.kinds[column],
                Column::Role(Role::Game | Role::Score, _)
            )
        };
        self.lettered.iter().copied().filter(is_game)
    }

    /// Whether the row has a game under those letters, and so is no header. A date may head scores.
    fn has_lettered_game(&self) -> bool {
        self.lettered_games().any(|column| {
            let cell = self.titles[column];
            let is_score = matches!(self.kinds[column], Column::Role(Role::Score, _));
            is_played(cell) && !(is_score && is_day(cell))
        })
    }

    fn header(&self, choices: &Choices) -> Result<Option<Header>, BadHeader> {
        let words = self.all(Column::is_known).into_iter();
        let known = words
            .filter(|&column| {
                !self.lettered.contains(&column) || Column::of(self.titles[column]).is_known()
            })
            .count();
        let Some(layout) = self.layout(known)? else {
            return Ok(None);
        };
        // Beside a series of scores, a total is theirs.
        let score = match layout {
            Layout::Scores(_) => None,
            _ => self.role(Role::Score)?,
        };
        if matches!(layout, Layout::Score | Layout::Game { .. }) {
            self.refuse_frame_rows(score.is_some() || layout != Layout::Score)?;
        }
        if layout == Layout::Score && score.is_none() {
            return Ok(None);
        }
        let balls = if matches!(layout, Layout::Scores(_)) {
            0
        } else {
            layout.columns().len()
        };
        let names = self.names()?;
        let conditions = self.conditions(choices)?;
        let is_unknown = |kind| {
            matches!(
                kind,
                Column::Other | Column::Unnamed | Column::WhichFrame | Column::SomeBall
            )
        };
        let others = self
            .all(|kind| kind != Column::Unnamed)
            .len()
            .saturating_sub(balls + usize::from(score.is_some()));
        let is_minimal =
            others == 0 || (others == 1 && (!names.is_empty() || is_unknown(self.kinds[0])));
        let is_name_unsure =
            is_minimal && balls > 0 && names.is_empty() && is_unknown(self.kinds[0]);
        let is_total = score.is_some_and(|score| self.kinds[score] == Column::Total);
        let is_free = |column: &usize| {
            names.is_empty()
                && !is_name_unsure
                && conditions.iter().all(|(tested, _)| tested != column)
        };
        let attendance = |(column, kind): (usize, &Column)| match *kind {
            Column::Attendance(attendance) => Some((column, attendance)),
            _ => None,
        };
        // A count of absences marks no season, so these columns speak only for a row of one series.
        let attendance = match &layout {
            Layout::Scores(series) if series.len() > 1 => Vec::new(),
            _ => self
                .kinds
                .iter()
                .enumerate()
                .filter_map(attendance)
                .collect(),
        };
        let last_game = layout.columns().into_iter().max().or(score);
        let last_needed = last_game.max(names.iter().copied().max());
        Ok(Some(Header {
            needed_cells: last_needed.map_or(0, |last| last + 1),
            titles: self.titles.iter().map(|title| title.to_vec()).collect(),
            layout,
            maybe_names: self.all(is_unknown).into_iter().filter(is_free).collect(),
            names: if is_name_unsure { vec![0] } else { names },
            date: self.role(Role::Date)?,
            score,
            is_total,
            handicap: self
                .kinds
                .iter()
                .position(|&kind| is_total && kind == Column::Handicap),
            attendance,
            conditions,
            may_be_title: is_minimal || balls == 0 || self.titles[0].starts_with(b"# "),
            is_name_unsure,
            known: known + balls.saturating_sub(self.lettered.len()),
        }))
    }

    /// The columns that hold the games, unless the row is likelier a game than a header.
    fn layout(&self, known: usize) -> Result<Option<Layout>, BadHeader> {
        let game = self.chosen(Role::Game);
        let frames = usize::from(FRAMES);
        let has_chosen_series = self.chosen(Role::Score).len() > 1;
        match game.len() {
            0 if has_chosen_series => return Ok(Some(Layout::Scores(self.series()))),
            0 => {
                if let Some(layout) = self.numbered()? {
                    return Ok(Some(layout));
                }
            }
            count if (frames..=frames + 2).contains(&count) => {
                return Ok(Some(Layout::Frames(game)));
            }
            count if (frames..=MAX_BALLS).contains(&count) => return Ok(Some(Layout::Balls(game))),
            _ => {}
        }
        if self.lettered.is_empty() && self.looks_like_game(known) {
            return Ok(None);
        }
        let last_named = self.kinds.iter().rposition(|&kind| kind != Column::Unnamed);
        Ok(Some(match self.role(Role::Game)? {
            Some(column) => Layout::Game {
                column,
                is_last: Some(column) == last_named,
            },
            None => Some(self.series())
                .filter(|series| !series.is_empty())
                .map_or(Layout::Score, Layout::Scores),
        }))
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

    /// The columns that make a bowler's name. A first and a last name come before a nickname.
    pub fn names(&self) -> Result<Vec<usize>, BadHeader> {
        let chosen = self.chosen(Role::Name);
        if !chosen.is_empty() {
            return Ok(chosen);
        }
        let parts = [Column::FirstName, Column::LastName]
            .map(|part| self.kinds.iter().position(|&kind| kind == part));
        Ok(match (self.role(Role::Name)?, parts) {
            (Some(name), [Some(first), Some(last)])
                if self.kinds[name] == Column::of(b"nickname") =>
            {
                vec![first, last]
            }
            (Some(name), _) => vec![name],
            (None, _) => parts.into_iter().flatten().collect(),
        })
    }

    /// The column with the best claim to `role`.
    fn role(&self, role: Role) -> Result<Option<usize>, BadHeader> {
        let chosen = self.chosen(role);
        if !chosen.is_empty() {
            return self.only(&chosen, role);
        }
        let has_handicap = self.has(Column::Handicap);
        let rank = |kind| match kind {
            Column::Role(claimed, rank) if claimed == role => Some(rank),
            Column::Total if role == Role::Score => Some(USUAL_RANK + 2 * u8::from(has_handicap)),
            _ => None,
        };
        let best = self.kinds.iter().copied().filter_map(rank).min();
        self.only(&self.all(|kind| best.is_some() && rank(kind) == best), role)
    }

    /// The one column that `claims` a role, if any does.
    fn only(&self, claims: &[usize], role: Role) -> Result<Option<usize>, BadHeader> {
        match *claims {
            [first, second, ..] => Err(self.ambiguity([first, second], role, vec![first])),
            _ => Ok(claims.first().copied()),
        }
    }

    /// The fault of two `rivals` for a role. Its remedy gives the role to `columns`.
    pub fn ambiguity(&self, rivals: [usize; 2], role: Role, columns: Vec<usize>) -> BadHeader {
        let [first, second] = rivals.map(|column| {
            format!(
                "{} in column {}",
                quoted(self.titles[column]),
                letters(column)
            )
        });
        let titles = self.titles.iter().map(|title| title.to_vec()).collect();
        BadHeader {
            offset: self.cells.offset(rivals[1]),
            cause: format!("both {first} and {second} could be the {role} column"),
            remedy: Remedy::Choose(Box::new(Choice {
                titles,
                role,
                columns,
            })),
        }
    }

    /// The column of each `--where`.
    fn conditions(&self, choices: &Choices) -> Result<Vec<(usize, Test)>, BadHeader> {
        let index = LazyCell::new(|| TitleIndex::new(&self.titles));
        let found = choices.conditions.iter().map(|condition| {
            let columns = match index.columns(&condition.name.0) {
                [] => condition
                    .name
                    .lettered(self.titles.len())
                    .into_iter()
                    .flatten()
                    .collect(),
                titled => titled.to_vec(),
            };
            match columns[..] {
                [column] => Ok((column, condition.test.clone())),
                ref columns => Err(BadHeader {
                    offset: 0,
                    cause: format!(
                        "--where names {}, but the header has {} such columns",
                        quoted(&condition.name.0),
                        columns.len()
                    ),
                    remedy: Remedy::Advice("name one column, by its title or its letter"),
                }),
            }
        });
        found.collect()
    }
}
