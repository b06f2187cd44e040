//! The hint for a sheet that does not show which columns are its games.

use super::likely::LikeScores;
use crate::read::table::column_name::letters;
use common::internal::cli::{Hint, clip, printable};
use common::joined;

/// Enough columns for a screen.
const LISTED_COLUMNS: usize = 20;
const LISTED_VALUES: usize = 4;

impl LikeScores<'_> {
    /// Returns the hint that lists the columns, for the user to say which are the games, if there are any.
    pub fn column_list(&self) -> Option<Hint> {
        let survey = self.survey;
        let mut lines = Vec::new();
        for &column in self.all.iter().take(LISTED_COLUMNS) {
            let title = clip(&printable(&survey.titles[column]), 24);
            let values = survey
                .filled(column)
                .take(LISTED_VALUES)
                .map(|cell| clip(&printable(cell), 8));
            let remark = if self.is_explained(column) {
                " (follows from other columns)"
            } else {
                ""
            };
            let name = format!("{} {title}", letters(column));
            lines.push(format!(
                "{}: {}{remark}",
                name.trim_end(),
                joined(values, " ")
            ));
        }
        if let more @ 1.. = self.all.len().saturating_sub(LISTED_COLUMNS) {
            lines.push(format!("and {more} more"));
        }
        let advice = "the sheet does not show which of these columns are games. Name all the games with \
            --column score=FIRST:LAST, or with --column bowlers=FIRST:LAST if each is another bowler's";
        (!lines.is_empty()).then(|| Hint {
            advice: advice.to_owned(),
            lines,
        })
    }
}
