//! Recognises a table whose titles are not known, and suggests flags for it from its values.

use super::Plan;
use super::explained::Explanation;
use super::likely_games::LikeScores;
use super::survey::{Holds, Survey};
use super::values::Values;
use super::window::{LOOKAHEAD, Window, WindowRow};
use crate::card::Scorecard;
use crate::notation::calendar::is_day;
use crate::notation::line::inspect;
use crate::read::entry::Label;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::column_name::called;
use crate::read::table::columns::{Column, Role, name_columns};
use crate::read::table::played::{are_played, is_worded_title};
use crate::read::table::score_cell::{is_three_digit_score, is_usual_score, whole_number};
use crate::solver::game::FRAMES;
use tooling::Encoding;
use tooling::cli::Sample;

/// The hint for lines such as `Ann 167 184 179`, whose scores are separated only by blanks.
const SPACED_SCORES: &str = "scores need a table: put commas between them, below a header such as Name,Game 1,Game 2,Game 3";

/// Rows that look like a table, but have no header row with known titles.
pub struct UnknownTable {
    /// The line number of the table's header row, if it has one.
    pub header_line: Option<u64>,
    survey: Survey,
}

impl UnknownTable {
    /// Looks in `window` for a table whose titles are not recognised, by finding rows with scores
    /// or bowling marks. The last row of other text above them is assumed to be the header row.
    pub fn find(window: Window<'_>) -> Option<Self> {
        let mut rows = window.lines().filter_map(widest_split).filter(|row| {
            let first = row.cells.iter().find(|cell| !cell.is_empty());
            first.is_some_and(|first| Label::of(first) != Label::Footer)
        });
        let mut header = None;
        let mut first_rows = Vec::new();
        for row in rows.by_ref() {
            // A row with a single filled cell is a caption, unless that cell is a score below a
            // header row.
            if filled_cells(&row.cells) < 2 && (header.is_none() || !has_lone_score(&row.cells)) {
                continue;
            }
            if has_figures(&row.cells) {
                first_rows.push(row);
            } else if first_rows.len() < 2 && !is_idle_night(&row, header.as_ref()) {
                // A single row of numbers above the titles, such as `Season,2026`, is a heading.
                header = Some(row);
                first_rows.clear();
            }
            if first_rows.len() == LOOKAHEAD {
                break;
            }
        }
        if let [first, below @ ..] = &first_rows[..]
            && is_title_above_scores(first, below)
        {
            header = Some(first_rows.remove(0));
        }
        let header = header.filter(|header| {
            first_rows
                .iter()
                .any(|row| row.cells.count() == header.cells.count())
        });
        if first_rows.is_empty() {
            return None;
        }
        let mut values = Values::default();
        let later_rows = rows.filter(|row| {
            has_lone_score(&row.cells) || (filled_cells(&row.cells) > 1 && has_figures(&row.cells))
        });
        for row in first_rows.into_iter().chain(later_rows) {
            values.add(row.line, &row.cells);
        }
        let titles = match &header {
            Some(header) => header.cells.iter().map(<[u8]>::to_vec).collect(),
            None => vec![Vec::new(); values.width()],
        };
        Some(Self {
            header_line: header.map(|header| header.line),
            survey: Survey::new(titles, values, &[]),
        })
    }

    /// Returns the text of each row, in a sample of the table, that has a number from 100 to 300 in
    /// a column that looks like scores.
    pub fn rows_with_high_scores(&self) -> impl Iterator<Item = &[u8]> {
        let has_high_score = |cells: &&Cells| {
            let mut columns = self.survey.holding(Holds::Scores);
            columns.any(|column| is_three_digit_score(cells.get(column)))
        };
        self.survey
            .values
            .sample()
            .filter(has_high_score)
            .map(Cells::row)
    }

    /// Returns whether any column looks like scores.
    pub fn has_like_scores(&self) -> bool {
        self.survey.holds.contains(&Holds::Scores)
    }

    /// Returns whether any column looks like scores, other than one with a title such as `Average`
    /// or `Total`.
    #[cfg(feature = "workbooks")]
    pub fn may_hold_games(&self) -> bool {
        let mut columns = self.survey.holding(Holds::Scores);
        columns.any(|column| Label::of(&self.survey.titles[column]) == Label::Other)
    }

    /// Adds hints about this unrecognised table to `plan`. They tell the user that the file looks
    /// like a table, and either suggest flags to read it or list its columns.
    fn advise(&self, plan: &mut Plan) {
        let survey = &self.survey;
        let game = (0..survey.titles.len()).find(|&column| self.holds_games(column));
        let date = survey
            .holding(Holds::Dates)
            .find(|&column| Some(column) != game);
        let names = self.names(game);
        let proposal = names.map(|names| {
            let proposal = survey.proposal().with(Role::Name, &names);
            proposal.with(Role::Date, date.as_slice())
        });

        let explanation = Explanation::of(survey);
        let like_scores = LikeScores::new(survey, &explanation, |_| true);
        let frames = self.frames(date, &like_scores);
        let mut asked = Role::Score;
        if let Some(games) = game.map(|game| vec![game]).or(frames) {
            let mut columns = survey.holding(Holds::Scores);
            let score =
                game.and_then(|game| columns.find(|&column| self.is_score_of(game, column)));
            plan.proposal = proposal.map(|proposal| {
                proposal
                    .with(Role::Score, score.as_slice())
                    .with(Role::Game, &games)
            });
            asked = Role::Game;
        } else if self.has_like_scores() {
            plan.unknown_scores = survey.values.first_line();
            plan.proposal = proposal.and_then(|mut proposal| {
                proposal.caveat = self.possible_marks();
                like_scores.propose(proposal)
            });
        } else if self.header_line.is_none() {
            return;
        }
        plan.column_list = Some(survey.column_list(asked));
        let mut hints = vec![self.description().into()];
        if survey
            .titles
            .iter()
            .any(|title| str::from_utf8(title).is_err())
        {
            hints.push(Encoding::HINT.into());
        }
        plan.hints = hints;
    }

    /// Returns the columns that make up a bowler's name. If no title identifies them, guesses the
    /// most likely column of text, other than the column `game`. Returns `None` if the guessed
    /// column is not enough to tell the bowlers apart.
    fn names(&self, game: Option<usize>) -> Option<Vec<usize>> {
        let survey = &self.survey;
        let kinds: Vec<_> = survey
            .titles
            .iter()
            .map(|title| Column::of(title))
            .collect();
        let rank = |column: usize| match kinds[column] {
            Column::Role(Role::Name, rank) => Some((rank, column)),
            _ => None,
        };
        let whole = (0..kinds.len())
            .filter_map(rank)
            .min()
            .map(|(_, column)| column);
        let titled = survey
            .values
            .name_parts(&name_columns(&kinds, whole), &survey.titles);
        match survey
            .likeliest_name(|&column| Some(column) != game && kinds[column] != Column::Notes)
        {
            Some(name) if titled.is_empty() => survey.tells_bowlers_apart(name).then(|| vec![name]),
            _ => Some(titled),
        }
    }

    /// Returns a sentence that warns the user about any columns that contain only 0 and 1. Such a
    /// column may record attendance, in which case some of the scores were not really bowled.
    fn possible_marks(&self) -> Option<String> {
        let survey = &self.survey;
        let is_mark = |cell| matches!(whole_number(cell), Some(0 | 1));
        let columns = survey
            .holding(Holds::OtherNumbers)
            .filter(|&column| survey.filled(column).all(is_mark));
        let names: Sample = columns
            .map(|column| called(&survey.titles, column))
            .collect();
        (!names.items().is_empty()).then(|| format!(
            "only 0 and 1 stand under {names}: if that marks games that nobody bowled, keep the others with --where NAME=VALUE"
        ))
    }

    fn description(&self) -> String {
        match self.header_line {
            Some(line) => format!(
                "line {line} looks like a header, but names no known column of games or scores"
            ),
            None => "this looks like a table without a header".to_owned(),
        }
    }

    /// Returns whether every filled cell of `column` is a finished game in marks or pins.
    fn holds_games(&self, column: usize) -> bool {
        let mut cells = self.survey.filled(column);
        self.survey.holds[column] != Holds::Nothing && cells.all(|cell| final_score(cell).is_some())
    }

    /// Returns whether the number in `column` equals the score of the balls in the column `game`,
    /// in every row of a sample of the table.
    fn is_score_of(&self, game: usize, column: usize) -> bool {
        let mut rows = self.survey.values.sample();
        rows.all(|cells| final_score(cells.get(game)) == whole_number(cells.get(column)))
    }

    /// Returns the longest sequence of adjacent columns whose cells look like frames or balls,
    /// provided that there are enough of them for a whole game.
    fn frames(&self, date: Option<usize>, like_scores: &LikeScores<'_>) -> Option<Vec<usize>> {
        let is_frame = |cell: &[u8]| {
            cell.len() <= 4
                && inspect(cell, |cell| cell.looks_like_game())
                && whole_number(cell).is_none_or(|number| number < 100)
        };
        let columns: Vec<_> = (0..self.survey.titles.len())
            .filter(|&column| Some(column) != date && self.survey.filled(column).all(is_frame))
            .collect();
        let longest = columns
            .chunk_by(|left, right| left + 1 == *right)
            .rev()
            .max_by_key(|run| run.len())?;
        let filled = longest
            .iter()
            .filter(|&&column| self.survey.filled(column).next().is_some());
        let is_game = longest.len() >= FRAMES.into()
            && (filled.count() >= FRAMES.into() || !like_scores.has_family());
        is_game.then(|| longest.to_vec())
    }
}

/// Adds hints to `plan` for a file that has neither a recognised header row nor a valid game. If
/// the file looks like a table anyway, `table` describes it.
pub fn advise(plan: &mut Plan, table: Option<&UnknownTable>) {
    let has_spaced_scores = |line: Window<'_>| {
        let words: Vec<_> = line
            .first_line()
            .split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty())
            .collect();
        // Two numbers of two digits could be frames, so at least one must have three.
        let is_series = |pair: &[&[u8]]| {
            pair.iter().all(|word| is_usual_score(word)) && pair.concat().len() > 4
        };
        words.windows(2).any(is_series)
    };
    let has_columns = table.is_some_and(UnknownTable::has_like_scores);
    if !has_columns && plan.window.get().lines().any(has_spaced_scores) {
        plan.hints.push(SPACED_SCORES.into());
    } else if let Some(table) = table {
        table.advise(plan);
    }
}

/// Returns whether a row has scores or bowling marks. Cells with dates are ignored.
fn has_figures(cells: &Cells) -> bool {
    let figures = cells
        .iter()
        .filter(|cell| !cell.is_empty() && !is_day(cell));
    are_played(&figures.collect::<Vec<_>>())
}

fn filled_cells(cells: &Cells) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// Returns whether a row of several cells has a score in one, and nothing in the others.
fn has_lone_score(cells: &Cells) -> bool {
    cells.count() > 1 && filled_cells(cells) == 1 && cells.iter().any(is_usual_score)
}

/// Returns whether `row` stands for a night on which nobody bowled: it starts with a date, and has
/// fewer filled cells than the `header` row above it.
fn is_idle_night(row: &WindowRow, header: Option<&WindowRow>) -> bool {
    let first = row.cells.iter().find(|cell| !cell.is_empty());
    first.is_some_and(is_day)
        && header.is_some_and(|header| filled_cells(&row.cells) < filled_cells(&header.cells))
}

/// Returns whether a `row` that could be read as marks, such as `Sp1` or `XP`, is really a row of
/// titles, because the rows `below` have scores in those columns.
fn is_title_above_scores(row: &WindowRow, below: &[WindowRow]) -> bool {
    let has_scores = |&column: &usize| {
        below
            .iter()
            .any(|row| is_three_digit_score(row.cells.get(column)))
    };
    let columns = (0..row.cells.count()).filter(has_scores);
    let titles: Vec<_> = columns.map(|column| row.cells.get(column)).collect();
    !titles.is_empty() && titles.iter().all(|title| is_worded_title(title))
}

/// Splits the first line of `rest` into cells, with whichever separator gives the most cells.
fn widest_split(rest: Window<'_>) -> Option<WindowRow> {
    let text = rest.first_line();
    let splits = SEPARATORS
        .into_iter()
        .rev()
        .filter_map(|separator| Cells::split(text, separator));
    Some(WindowRow {
        line: rest.line,
        cells: splits.max_by_key(Cells::count)?,
    })
}

/// Returns the score of the game in a `cell`, if it holds a finished one.
fn final_score(cell: &[u8]) -> Option<u16> {
    let game = Scorecard::parse(&String::from_utf8_lossy(cell), None)
        .ok()?
        .game();
    game.is_over().then(|| game.score())
}
