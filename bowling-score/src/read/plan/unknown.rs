//! Proposes the flags for a table whose titles are not known, by what its columns hold.

use super::Plan;
use super::audit::with_handicap;
use super::head::{Head, HeadRow};
use super::survey::{Holds, Survey, family_of};
use crate::card::Scorecard;
use crate::notation::calendar::is_day;
use crate::notation::line::inspect;
use crate::read::entry::Label;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::column_name::letters;
use crate::read::table::columns::Role;
use crate::read::table::proposal::{MAX_SIDES, Proposal, Side};
use crate::read::table::score_cell::{is_usual_score, whole_number};
use crate::read::table::words::are_played;
use crate::solver::game::FRAMES;
use common::internal::Encoding;
use common::internal::cli::{clip, printable};
use common::joined;

/// Enough titles for a screen.
const MAX_TITLES: usize = 30;

/// What is said of a table in which each column may be another bowler's.
const COLUMN_FOR_EACH_BOWLER: &str = "if each column of scores is another bowler, no flags will do: a row must be one bowler's, with the name in it";

/// What is said of lines such as `Ann 167 184 179`.
const SPACED_SCORES: &str = "scores need a table: put commas between them, below a header such as Name,Game 1,Game 2,Game 3";

/// Rows that look like a table's.
pub struct UnknownTable {
    /// The line of its titles, if it has such.
    pub header_line: Option<u64>,
    survey: Survey,
}

impl UnknownTable {
    /// Returns the first rows of figures in `head`, under the last row of titles before them.
    pub fn find(head: Head<'_>) -> Option<Self> {
        let mut header = None;
        let mut rows = Vec::new();
        for rest in head.lines() {
            let Some(row) = widest_split(rest) else {
                continue;
            };
            let filled: Vec<_> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
            if filled.len() < 2 || Label::of(filled[0]) == Label::Footer {
                continue;
            }
            let figures: Vec<_> = filled.into_iter().filter(|cell| !is_day(cell)).collect();
            if are_played(&figures) {
                rows.push(row);
            } else if rows.len() < 2 {
                // One row of figures above the titles is a heading, as `Season,2026` is.
                header = Some(row);
                rows.clear();
            }
        }
        let width = rows.iter().map(|row| row.cells.count()).max()?;
        let header = header.filter(|header| {
            rows.iter()
                .any(|row| row.cells.count() == header.cells.count())
        });
        let titles = match &header {
            Some(header) => header.cells.iter().map(<[u8]>::to_vec).collect(),
            None => vec![Vec::new(); width],
        };
        Some(Self {
            header_line: header.map(|header| header.line),
            survey: Survey::new(titles, rows, &[]),
        })
    }

    /// Whether any column is like scores, but for one whose title is a label, as a roster's `Average` is.
    #[cfg(feature = "workbooks")]
    pub fn has_scores(&self) -> bool {
        let mut columns = self.survey.holding(Holds::Scores);
        columns.any(|column| Label::of(&self.survey.titles[column]) == Label::Other)
    }

    /// Has the `plan` say that this looks like a table, and which flags would read it, if it does.
    fn advise(&self, plan: &mut Plan) {
        let survey = &self.survey;
        let game = (0..survey.titles.len()).find(|&column| self.holds_games(column));
        let date = survey
            .holding(Holds::Dates)
            .find(|&column| Some(column) != game);
        let name = survey.likeliest_name(|&column| Some(column) != game);
        let proposal = survey
            .proposal()
            .with(Role::Name, name.as_slice())
            .with(Role::Date, date.as_slice());

        let frames = self.frames(date);
        let family = survey.largest_family();
        let like_scores: Vec<_> = survey.holding(Holds::Scores).collect();
        let mut hints = vec![self.description().into()];
        if let Some(games) = game.map(|game| vec![game]).or(frames) {
            let score = game.and_then(|game| {
                like_scores
                    .iter()
                    .copied()
                    .find(|&column| self.is_score_of(game, column))
            });
            let proposal = proposal.with(Role::Score, score.as_slice());
            plan.proposal = Some(proposal.with(Role::Game, &games));
        } else if !like_scores.is_empty() {
            if family.is_none() && like_scores.len() > 1 {
                hints.push(COLUMN_FOR_EACH_BOWLER.into());
            }
            plan.proposal = Some(match family {
                Some(family) => self.with_sides(proposal, &family),
                None => proposal.with(Role::Score, &like_scores),
            });
        } else if self.header_line.is_some() {
            hints.push("no column looks like games or scores: name them with --column, which --help explains".into());
        } else {
            return;
        }
        if survey
            .titles
            .iter()
            .any(|title| str::from_utf8(title).is_err())
        {
            hints.push(Encoding::HINT.into());
        }
        plan.hints = hints;
    }

    /// Adds to a `proposal` the scores of the largest `family`, as far as they are one bowler's, and as
    /// other sides the games that this leaves out.
    fn with_sides(&self, mut proposal: Proposal, family: &[usize]) -> Proposal {
        let survey = &self.survey;
        // A second bowler has a column of text, and then the first one's titles again.
        let is_same_bowler = |&left: &usize, &right: &usize| {
            survey.titles[right] != survey.titles[family[0]]
                || !survey.holds[left..right].contains(&Holds::Text)
        };
        let mut sides: Vec<_> = family.chunk_by(is_same_bowler).collect();
        let own = sides[0];
        let mut others: Vec<_> = survey.holding(Holds::Scores).collect();
        others.retain(|&column| {
            survey.is_titled_as_game(column) && family.binary_search(&column).is_err()
        });
        let is_one_run = |&left: &usize, &right: &usize| {
            left + 1 == right && family_of(&survey.titles[left]) == family_of(&survey.titles[right])
        };
        let runs = others.chunk_by(is_one_run);
        sides.extend(runs.filter(|run| run.len() > 1 && with_handicap(own, run, survey).is_none()));
        sides.truncate(MAX_SIDES);
        sides.sort_unstable();

        let mut start = 0;
        for scores in &sides {
            let name = survey.likeliest_name(|column| (start..scores[0]).contains(column));
            start = scores[scores.len() - 1];
            if *scores != own {
                let scores = scores.to_vec();
                proposal.other_sides.push(Side { name, scores });
            } else if sides.len() > 1 {
                proposal.set(Role::Name, name.as_slice());
            }
        }
        proposal.with(Role::Score, own)
    }

    fn description(&self) -> String {
        let Some(line) = self.header_line else {
            return "this looks like a table without a header".to_owned();
        };
        let titles = self.survey.titles.iter().enumerate().take(MAX_TITLES);
        let list = joined(
            titles.map(|(column, title)| {
                format!("{} {}", letters(column), clip(&printable(title), 16))
            }),
            ", ",
        );
        format!(
            "line {line} looks like a header, but names no known column of games or scores: {list}"
        )
    }

    /// Whether each filled cell of a `column` is a finished game.
    fn holds_games(&self, column: usize) -> bool {
        let mut cells = self.survey.filled(column);
        self.survey.holds[column] != Holds::Nothing && cells.all(|cell| final_score(cell).is_some())
    }

    /// Whether in each row a `column` has the score of what stands under `game`.
    fn is_score_of(&self, game: usize, column: usize) -> bool {
        let mut rows = self.survey.rows.iter().map(|row| &row.cells);
        rows.all(|cells| final_score(cells.get(game)) == whole_number(cells.get(column)))
    }

    /// Returns the longest run of columns that could be frames or balls, if it is long enough for a game.
    fn frames(&self, date: Option<usize>) -> Option<Vec<usize>> {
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
            && (filled.count() >= FRAMES.into() || self.survey.largest_family().is_none());
        is_game.then(|| longest.to_vec())
    }
}

/// Adds advice to the `plan` for a head with no known header and no game, in which this `table` was found.
pub fn advise(plan: &mut Plan, table: Option<&UnknownTable>) {
    let has_spaced_scores = |line: Head<'_>| {
        let words: Vec<_> = line
            .first_line()
            .split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty())
            .collect();
        // Two digits may be a frame.
        let is_series = |pair: &[&[u8]]| {
            pair.iter().all(|word| is_usual_score(word)) && pair.concat().len() > 4
        };
        words.windows(2).any(is_series)
    };
    if plan.head.get().lines().any(has_spaced_scores) {
        plan.hints.push(SPACED_SCORES.into());
    } else if let Some(table) = table {
        table.advise(plan);
    }
}

/// Returns the first line of `rest`, by the separator that makes the most cells of it.
fn widest_split(rest: Head<'_>) -> Option<HeadRow> {
    let text = rest.first_line();
    let splits = SEPARATORS
        .into_iter()
        .rev()
        .filter_map(|separator| Cells::split(text, separator));
    Some(HeadRow {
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
