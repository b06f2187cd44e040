//! Decides whether a row may be a header row, and which role each of its columns has.

use super::{BadHeader, Candidate};
use crate::card::{MAX_BALLS, Scorecard};
use crate::notation::calendar::is_day;
use crate::notation::line::inspect;
use crate::read::row::outcome::BadRow;
use crate::read::table::cells::Cells;
use crate::read::table::choices::Choices;
use crate::read::table::column_name::{TitleIndex, letters};
use crate::read::table::columns::{Attendance, Column, Role, USUAL_RANK, name_columns};
use crate::read::table::condition::{Condition, Test};
use crate::read::table::played::{are_played, is_worded_title};
use crate::read::table::roles::{Layout, Roles, Series};
use crate::read::table::score_cell::{ScoreCell, whole_number};
use crate::solver::game::FRAMES;
use std::cell::LazyCell;
use std::collections::BTreeSet;
use tooling::cli::quoted;

/// A row that is being tried as a table's header row, with the meaning of each of its titles.
#[derive(Clone)]
pub struct Columns<'a> {
    pub cells: &'a Cells,
    pub titles: Vec<&'a [u8]>,
    pub kinds: Vec<Column>,
    /// The columns that the user has chosen with `--column`, each with its role.
    chosen: Vec<(Role, usize)>,
    /// The columns that `--column` named by spreadsheet letters instead of by title.
    lettered: BTreeSet<usize>,
    /// The first column of each range, such as `B:D`, that was given to `--column`.
    pub range_starts: BTreeSet<usize>,
}

impl Columns<'_> {
    /// Tries to parse `cells` as a header row. Returns `None` if the row does not look like one, or
    /// lacks a column that the user named with `--column`.
    pub fn as_header(
        cells: &Cells,
        choices: &Choices,
    ) -> Result<Option<Candidate>, Box<BadHeader>> {
        let Some(columns) = Columns::new(cells, cells.iter().collect(), choices)? else {
            return Ok(None);
        };
        // A bowler's name in a title may look like marks, as `GG` does, but must not be a score.
        let bowlers = columns.chosen(Role::Bowlers);
        let is_name = |&column: &usize| ScoreCell::of(cells.get(column)).is_none();
        let has_score = |&column: &usize| whole_number(cells.get(column)).is_some();
        if !bowlers.is_empty() && (!bowlers.iter().any(is_name) || bowlers.iter().any(has_score)) {
            return Ok(None);
        }
        let mut lettered = columns.lettered_games().peekable();
        let is_untitled =
            lettered.peek().is_some() && lettered.all(|column| cells.get(column).is_empty());
        if is_untitled || columns.has_lettered_game() {
            return Ok(None);
        }
        columns.header(choices)
    }

    /// Assigns roles to the `width` columns of a table that has no header row, using the
    /// spreadsheet letters given to `--column`. Returns `None` unless `cells`, the first row, has
    /// games in those columns.
    pub fn by_letters(
        cells: &Cells,
        width: usize,
        choices: &Choices,
    ) -> Result<Option<Candidate>, Box<BadHeader>> {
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
    ) -> Result<Option<Self>, Box<BadHeader>> {
        let kinds = titles.iter().map(|title| Column::of(title)).collect();
        let mut this = Self {
            cells,
            titles,
            kinds,
            chosen: Vec::new(),
            lettered: BTreeSet::new(),
            range_starts: BTreeSet::new(),
        };
        if !this.apply(choices)? {
            return Ok(None);
        }
        this.promote_short_runs();
        this.drop_numbers_that_are_pins();
        Ok(Some(this))
    }

    /// Assigns the roles from the user's `--column` flags to their columns. Returns `false` if the
    /// row lacks one of the named columns.
    fn apply(&mut self, choices: &Choices) -> Result<bool, Box<BadHeader>> {
        if choices.columns.is_empty() {
            return Ok(true);
        }
        let index = TitleIndex::new(&self.titles);
        for choice in &choices.columns {
            let columns = if let Some(column) =
                self.single_column(index.columns(&choice.name.0), choice.role)?
            {
                column..=column
            } else if let Some(columns) = choice.name.lettered(self.titles.len()) {
                self.lettered.extend(columns.clone());
                columns
            } else {
                return Ok(false);
            };
            if columns.start() < columns.end() {
                self.range_starts.insert(*columns.start());
            }
            for column in columns {
                self.kinds[column] = Column::Role(choice.role, 0);
                self.chosen.push((choice.role, column));
            }
        }
        Ok(true)
    }

    /// Decides whether the plain numbers in this row are column titles or pin counts. They are kept
    /// as titles only if they count up from 1 with no gap or repeat, and the row is not a valid
    /// game.
    fn drop_numbers_that_are_pins(&mut self) {
        let mut numbers = Vec::new();
        for kind in &self.kinds {
            if let &Column::Number(number) = kind
                && usize::from(number) <= MAX_BALLS
            {
                numbers.push(usize::from(number));
            }
        }
        if numbers.is_empty() {
            return;
        }
        numbers.sort_unstable();
        let counts_from_one = numbers.iter().copied().eq(1..=numbers.len());
        let row = self.titles.join(&b',');
        if !counts_from_one || Scorecard::parse(&String::from_utf8_lossy(&row), None).is_ok() {
            for column in self.all(|kind| matches!(kind, Column::Number(_))) {
                self.kinds[column] = Column::Other;
            }
        }
    }

    /// Returns the index of the first column whose title is of the given `kind`.
    pub fn first(&self, kind: Column) -> Option<usize> {
        self.kinds.iter().position(|&other| other == kind)
    }

    /// Returns the indices of all columns whose kind of title satisfies `is_wanted`.
    pub fn all(&self, is_wanted: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.kinds.len())
            .filter(|&column| is_wanted(self.kinds[column]))
            .collect()
    }

    pub fn has(&self, kind: Column) -> bool {
        self.kinds.contains(&kind)
    }

    /// Returns the columns that the user has chosen for `role` with `--column`. The parts of a name
    /// are in the order of the flags, and all other columns are in the file's order.
    pub fn chosen(&self, role: Role) -> Vec<usize> {
        let chosen = self.chosen.iter().filter(|chosen| chosen.0 == role);
        let mut columns: Vec<_> = chosen.map(|&(_, column)| column).collect();
        if role != Role::Name {
            columns.sort_unstable();
        }
        columns.dedup();
        columns
    }

    /// Returns the columns of games or scores that `--column` named by spreadsheet letters.
    fn lettered_games(&self) -> impl Iterator<Item = usize> {
        let is_game = |&column: &usize| {
            matches!(
                self.kinds[column],
                Column::Role(Role::Game | Role::Score, _)
            )
        };
        self.lettered.iter().copied().filter(is_game)
    }

    /// Returns whether this row contains games in the columns that the user has chosen by letter,
    /// as in `--column score=B:D`. Such a row cannot be a header row. Dates and text such as `Sp1`
    /// do not count as games.
    fn has_lettered_game(&self) -> bool {
        let is_title_above_scores = |&column: &usize| {
            matches!(self.kinds[column], Column::Role(Role::Score, _))
                && (is_day(self.titles[column]) || is_worded_title(self.titles[column]))
        };
        let columns = self
            .lettered_games()
            .filter(|column| !is_title_above_scores(column));
        are_played(
            &columns
                .map(|column| self.titles[column])
                .collect::<Vec<_>>(),
        )
    }

    fn header(&self, choices: &Choices) -> Result<Option<Candidate>, Box<BadHeader>> {
        let known = self.known_titles();
        let Some(layout) = self.layout(known)? else {
            return Ok(None);
        };
        let may_be_game = matches!(layout, Layout::Scores(_))
            && self.chosen(Role::Score).is_empty()
            && self.may_be_game(known);
        // If a row has several scores, a `Total` column is their sum, and not a game's score.
        let score = match layout {
            Layout::Scores(_) | Layout::Bowlers(_) => None,
            _ => self.role(Role::Score)?,
        };
        if matches!(layout, Layout::Score | Layout::Game { .. }) {
            self.refuse_frame_rows(&layout, score)?;
        }
        if layout == Layout::Score && score.is_none() {
            return Ok(None);
        }
        let balls = if layout.has_balls() {
            layout.columns().len()
        } else {
            0
        };
        let names = match layout {
            Layout::Bowlers(_) => Vec::new(),
            _ => self.names()?,
        };
        let conditions = self.conditions(choices)?;

        // A header row with at most a name beside its games is weak evidence of a table. It may be
        // just a heading above typed games.
        let titled = self.all(|kind| kind != Column::Unnamed).len();
        let others = titled.saturating_sub(balls + usize::from(score.is_some()));
        let starts_unknown = self.kinds[0].may_hold_names();
        let is_minimal = others == 0 || (others == 1 && (!names.is_empty() || starts_unknown));
        let is_name_unsure = is_minimal && balls > 0 && names.is_empty() && starts_unknown;

        // The title of a column of whole games is already counted in `known`.
        let numbered = if balls > 1 { balls } else { 0 };
        let is_total = score.is_some_and(|score| self.kinds[score] == Column::Total);
        let as_scores = self.as_scores(&layout, choices);
        let roles = Roles {
            attendance: self.attendance(&layout),
            layout,
            names: if is_name_unsure { vec![0] } else { names },
            is_name_unsure,
            date: self.role(Role::Date)?,
            score,
            is_total,
            handicap: if is_total {
                self.first(Column::Handicap)
            } else {
                None
            },
            conditions,
        };
        Ok(Some(Candidate {
            titles: self.owned_titles(),
            separator: self.cells.separator(),
            length: self.cells.length(),
            roles,
            known: known + numbered.saturating_sub(self.lettered.len()),
            may_be_heading: is_minimal || balls == 0 || self.titles[0].starts_with(b"# "),
            may_be_game,
            as_scores,
        }))
    }

    /// Builds a second interpretation of a header row such as `Marks,Game 1,Game 2`. It ignores the
    /// `Marks` column, and reads scores from `Game 1` and `Game 2`. Returns `None` unless the row
    /// has both kinds of column.
    fn as_scores(&self, layout: &Layout, choices: &Choices) -> Option<Box<Candidate>> {
        let &Layout::Game { column, .. } = layout else {
            return None;
        };
        if choices.has(Role::Game) || self.series().is_empty() {
            return None;
        }
        let mut without = self.clone();
        without.kinds[column] = Column::Other;
        without.header(choices).ok()?.map(Box::new)
    }

    fn owned_titles(&self) -> Vec<Vec<u8>> {
        self.titles.iter().map(|title| title.to_vec()).collect()
    }

    /// Creates an error for this header row with the given `cause` and `hint`, located at `column`.
    pub fn error_at(
        &self,
        column: usize,
        cause: String,
        hint: Option<&'static str>,
    ) -> Box<BadHeader> {
        let is_numbered = |kind| {
            matches!(
                kind,
                Column::BallOfFrame(..) | Column::Ball(_) | Column::Frame(_) | Column::WhichFrame
            )
        };
        Box::new(BadHeader {
            titles: self.owned_titles(),
            known: self.known_titles() + self.all(is_numbered).len(),
            fault: BadRow {
                hint,
                ..BadRow::new(self.cells.offset(column), cause)
            },
            separator: self.cells.separator(),
            disputed_role: None,
        })
    }

    /// Counts the recognised titles, such as `Name` or `Score`, which are evidence of a header row.
    /// Choosing a column by its spreadsheet letters does not make its title count.
    fn known_titles(&self) -> usize {
        let is_known_by_title = |column: &usize| {
            !self.lettered.contains(column) || Column::of(self.titles[*column]).is_known()
        };
        self.all(Column::is_known)
            .into_iter()
            .filter(is_known_by_title)
            .count()
    }

    /// Returns the columns, such as `Absent`, that say whether a row's games were bowled. Returns
    /// none if a row covers several nights: such a column then counts absences, and must not mark
    /// the whole season as absent.
    fn attendance(&self, layout: &Layout) -> Vec<(usize, Attendance)> {
        if matches!(layout, Layout::Scores(series) if series.len() > 1) {
            return Vec::new();
        }
        let columns = self.kinds.iter().enumerate();
        columns
            .filter_map(|(column, kind)| match *kind {
                Column::Attendance(attendance) => Some((column, attendance)),
                _ => None,
            })
            .collect()
    }

    /// Decides which columns hold the games, and in what form. Returns `None` if the row is more
    /// likely a game than a header row. `known` is the number of recognised titles.
    fn layout(&self, known: usize) -> Result<Option<Layout>, Box<BadHeader>> {
        let bowlers = self.chosen(Role::Bowlers);
        if !bowlers.is_empty() {
            let mut all = [Series {
                games: bowlers,
                sums: Vec::new(),
            }];
            self.add_sums(&mut all);
            let [all] = all;
            return Ok(Some(Layout::Bowlers(all)));
        }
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
        let series = self.series();
        if self.may_be_game(known) {
            // A row with several titles of scores may still be a header row, if there are scores
            // below it.
            let has_several = series.iter().any(|series| series.games.len() > 1);
            return Ok(has_several.then_some(Layout::Scores(series)));
        }
        if let Some(column) = self.role(Role::Game)? {
            let is_last = self.kinds[column + 1..]
                .iter()
                .all(|&kind| kind == Column::Unnamed);
            return Ok(Some(Layout::Game { column, is_last }));
        }
        Ok(Some(if series.is_empty() {
            Layout::Score
        } else {
            Layout::Scores(series)
        }))
    }

    /// Returns whether the row is more likely a game than a header row, as `Marks,X,7/` and
    /// `Mina,G1,9-` are. `known` is the number of cells that were recognised as titles.
    fn may_be_game(&self, known: usize) -> bool {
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
        self.lettered.is_empty() && ((marks > 0 && words <= 1) || (words == 0 && short == 1))
    }

    /// Returns the columns that make up a bowler's name, going by the titles and `--column`. One of
    /// them may be dropped later, when the table's values are examined.
    pub fn names(&self) -> Result<Vec<usize>, Box<BadHeader>> {
        let chosen = self.chosen(Role::Name);
        if !chosen.is_empty() {
            return Ok(chosen);
        }
        Ok(name_columns(&self.kinds, self.role(Role::Name)?))
    }

    /// Returns the column for `role`: the one that the user chose, or else the one whose title
    /// matches best. Fails if two columns match equally well.
    fn role(&self, role: Role) -> Result<Option<usize>, Box<BadHeader>> {
        let chosen = self.chosen(role);
        if !chosen.is_empty() {
            return self.single_column(&chosen, role);
        }
        let has_handicap = self.has(Column::Handicap);
        let rank = |kind| match kind {
            Column::Role(claimed, rank) if claimed == role => Some(rank),
            Column::Total if role == Role::Score => Some(USUAL_RANK + 2 * u8::from(has_handicap)),
            _ => None,
        };
        let best = self.kinds.iter().copied().filter_map(rank).min();
        self.single_column(&self.all(|kind| best.is_some() && rank(kind) == best), role)
    }

    /// Returns the single column in `claims`, the candidates for `role`. Returns `None` if there is
    /// no candidate, and an error if there are several.
    fn single_column(&self, claims: &[usize], role: Role) -> Result<Option<usize>, Box<BadHeader>> {
        match *claims {
            [first, second, ..] => Err(self.ambiguity([first, second], role)),
            _ => Ok(claims.first().copied()),
        }
    }

    /// Creates the error for two columns, `rivals`, that could both have the same `role`.
    pub fn ambiguity(&self, rivals: [usize; 2], role: Role) -> Box<BadHeader> {
        let [first, second] = rivals.map(|column| {
            format!(
                "{} in column {}",
                quoted(self.titles[column]),
                letters(column)
            )
        });
        let cause = format!("both {first} and {second} could be the {role} column");
        let mut bad = self.error_at(rivals[1], cause, None);
        bad.disputed_role = Some(role);
        bad
    }

    /// Finds the column that each `--where` condition names, and pairs it with the condition's
    /// test. Fails unless each name matches exactly one column.
    fn conditions(&self, choices: &Choices) -> Result<Vec<(usize, Test)>, Box<BadHeader>> {
        let index = LazyCell::new(|| TitleIndex::new(&self.titles));
        let mut found = Vec::new();
        for Condition { name, test, .. } in &choices.conditions {
            let mut columns = index.columns(&name.0).to_vec();
            if columns.is_empty()
                && let Some(lettered) = name.lettered(self.titles.len())
            {
                columns.extend(lettered);
            }
            let [column] = columns[..] else {
                let cause = format!(
                    "--where names {}, but the header has {} such columns",
                    quoted(&name.0),
                    columns.len()
                );
                let hint = "name one column, by its title or its letter";
                return Err(self.error_at(0, cause, Some(hint)));
            };
            found.push((column, test.clone()));
        }
        Ok(found)
    }
}
