//! Lists a table's columns in a hint, so that the user can choose among them when the program
//! cannot tell which to read.

use super::survey::{Holds, Survey};
use crate::read::table::column_name::letters;
use crate::read::table::columns::Role;
use common::joined;
use tooling::cli::{Hint, clip, printable};

/// The maximum number of columns that a hint lists when it asks the user to choose columns, so that
/// the list fits on a screen.
const LISTED_COLUMNS: usize = 24;
const LISTED_VALUES: usize = 4;

impl Survey {
    /// Returns a hint that asks the user which columns have the given `role`, such as the bowler's
    /// name. The hint shows how to answer with `--column`, and lists each column's letter, title
    /// and first values.
    pub fn column_list(&self, role: Role) -> Hint {
        let mut columns: Vec<_> = (0..self.titles.len())
            .filter(|&column| {
                !self.titles[column].is_empty() || self.filled(column).next().is_some()
            })
            .collect();
        // If there are too many columns to list, prefer those with scores or text.
        columns.sort_by_key(|&column| !matches!(self.holds[column], Holds::Scores | Holds::Text));
        let more = columns.len().saturating_sub(LISTED_COLUMNS);
        columns.truncate(LISTED_COLUMNS);
        columns.sort_unstable();

        let mut lines: Vec<_> = columns
            .into_iter()
            .map(|column| self.describe(column))
            .collect();
        if more > 0 {
            lines.push(format!("and {more} more"));
        }
        Hint {
            advice: question(role).to_owned(),
            lines,
        }
    }

    /// Formats a column's letter, title and first values as one line of a hint, such as `B Stand:
    /// 152, 131`.
    fn describe(&self, column: usize) -> String {
        let title = clip(&printable(&self.titles[column]), 24);
        let values = self.filled(column).take(LISTED_VALUES);
        let values = joined(values.map(|cell| clip(&printable(cell), 11)), ", ");
        let name = format!("{} {title}", letters(column));
        format!("{}: {values}", name.trim_end())
            .trim_end()
            .to_owned()
    }
}

fn question(role: Role) -> &'static str {
    match role {
        Role::Name => {
            "which column has the bowlers' names? Add --column name=LETTER, or --column name=FIRST:LAST if a name takes several"
        }
        Role::Date => "which column has the dates? Add --column date=LETTER",
        Role::Game => {
            "which columns have the game? Add --column game=LETTER, or --column game=FIRST:LAST for its frames or balls, \
            and --column name=LETTER for the bowler"
        }
        Role::Score | Role::Bowlers => {
            "which columns are one bowler's games? Add --column score=FIRST:LAST, and --column name=LETTER for her name. \
            If each bowler has a column, add --column bowlers=FIRST:LAST instead"
        }
    }
}
