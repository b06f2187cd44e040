//! Writes the flags that a hint proposes, and tries them on the head.

use super::Planner;
use super::head::Head;
use super::start::FirstRow;
use crate::notation::Purpose;
use crate::read::row::buffers::Buffers;
use crate::read::table::choices::{Choices, ColumnChoice};
use crate::read::table::column_name::{ColumnName, TitleIndex, letters, range_letters};
use crate::read::table::columns::Role;
use common::internal::cli::{SHELL, clip, counted, printable};
use common::joined;

/// How many of a row's scores a hint shows.
const SHOWN_SCORES: usize = 3;

/// The `--column` flags for a table with these titles.
pub struct Flags<'a> {
    titles: &'a [Vec<u8>],
    index: TitleIndex,
    pub columns: Vec<ColumnChoice>,
}

impl<'a> Flags<'a> {
    /// Starts with the flags that the user has `given`.
    pub fn new(titles: &'a [Vec<u8>], given: &[ColumnChoice]) -> Self {
        Self {
            titles,
            index: TitleIndex::new(titles),
            columns: given.to_vec(),
        }
    }

    /// Gives `role` to these `columns` and no others. They are in the file's order.
    pub fn set(&mut self, role: Role, columns: &[usize]) {
        self.columns.retain(|choice| choice.role != role);
        let names: Vec<_> = match columns {
            &[column] => vec![self.name_of(column)],
            _ => columns
                .chunk_by(|&left, &right| self.continues(left, right))
                .map(|run| self.letters_of(run[0], run[run.len() - 1]))
                .collect(),
        };
        self.columns
            .extend(names.into_iter().map(|name| ColumnChoice {
                role,
                name: ColumnName(name),
            }));
    }

    /// Whether two columns belong in one range, which makes them one series.
    fn continues(&self, left: usize, right: usize) -> bool {
        let is_new_title = self.titles[left].is_empty() && !self.titles[right].is_empty();
        let starts_again = last_number(&self.titles[right]) == Some(1)
            && last_number(&self.titles[left]) > Some(1);
        left + 1 == right && !is_new_title && !starts_again
    }

    /// A column's title if that can be typed and is no other's, and otherwise its letters.
    fn name_of(&self, column: usize) -> String {
        let title = &self.titles[column];
        let text = printable(title);
        let is_usable = text.as_bytes() == title
            && SHELL.quote(title).is_some()
            && text.contains(char::is_alphabetic)
            && self.index.columns(&text) == [column];
        if is_usable {
            text
        } else {
            self.letters_of(column, column)
        }
    }

    fn letters_of(&self, first: usize, last: usize) -> String {
        // A title wins over letters, so beside one called `G` the seventh column is `G:G`.
        if first == last && !self.index.columns(&letters(first)).is_empty() {
            format!("{0}:{0}", letters(first))
        } else {
            range_letters(first, last)
        }
    }
}

fn last_number(title: &[u8]) -> Option<u32> {
    let digits = title
        .rsplit(|byte| !byte.is_ascii_digit())
        .find(|digits| !digits.is_empty())?;
    str::from_utf8(digits).ok()?.parse().ok()
}

impl Planner<'_> {
    /// The `flags` on one line, and on the next what they make of the first row of the `head`.
    pub(super) fn hint(self, flags: Flags<'_>, head: Head<'_>) -> String {
        let words = flags.columns.iter().map(|choice| {
            let value = format!("{}={}", choice.role, choice.name.0);
            // Only a title that the user has typed can fail here, since ours would be letters.
            let value = SHELL
                .quote(value.as_bytes())
                .unwrap_or_else(|| format!("{}=NAME", choice.role));
            format!("--column {value}")
        });
        let hint = format!(
            "if these are the right columns, use\n  {}",
            joined(words, " ")
        );
        let choices = Choices::of_columns(flags.columns);
        let planner = Planner {
            choices: &choices,
            ..self
        };
        match planner.first_reading(head) {
            Some(reading) => format!("{hint}\n  {reading}"),
            None => hint,
        }
    }

    /// What the first row with games is read as.
    fn first_reading(self, head: Head<'_>) -> Option<String> {
        let start = self.start(head);
        let FirstRow::Table(mut table) = start.row else {
            return None;
        };
        let survey = self.learn(&mut table, start.rest);
        let mut buffers = Buffers::default();
        survey.rows.iter().find_map(|row| {
            let games = table.games_in(row.text, self.parser, &mut buffers)?;
            let scores: Vec<_> = games
                .entries(row.line, Purpose::Stats)
                .flatten()
                .map(|entry| entry.score)
                .collect();
            let name = if games.name.is_empty() {
                String::new()
            } else {
                clip(&printable(&games.name), 30) + ": "
            };
            let count = counted(scores.len() as u64, "game");
            let shown = joined(scores.iter().take(SHOWN_SCORES), " ");
            let more = if scores.len() > SHOWN_SCORES {
                " …"
            } else {
                ""
            };
            (!scores.is_empty()).then(|| {
                format!(
                    "that reads line {} as {name}{count}, {shown}{more}",
                    row.line
                )
            })
        })
    }
}
