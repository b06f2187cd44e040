//! Converts between column indices and the names that a user knows: titles and spreadsheet letters.

use crate::read::entry::word::plain_chars;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use tooling::cli::quoted;

/// The user's name for a column in a flag: its title, or spreadsheet letters such as `C` or `B:F`.
#[derive(Clone)]
pub struct ColumnName(pub String);

impl ColumnName {
    /// Parses the name as spreadsheet letters, such as `C` or `B:F`, and returns those column
    /// indices. Returns `None` if it is not such a name, or goes beyond a row of `width` cells.
    pub fn lettered(&self, width: usize) -> Option<RangeInclusive<usize>> {
        let (first, last) = self.0.split_once(':').unwrap_or((&self.0, &self.0));
        let columns = column_of(first)?..=column_of(last)?;
        (!columns.is_empty() && *columns.end() < width).then_some(columns)
    }
}

/// A map from each title in a header row to the indices of the columns that have that title.
pub struct TitleIndex(HashMap<Vec<u8>, Vec<usize>>);

impl TitleIndex {
    pub fn new(titles: &[impl AsRef<[u8]>]) -> Self {
        let mut index = HashMap::<_, Vec<_>>::new();
        for (column, title) in titles.iter().enumerate() {
            index
                .entry(Self::key(title.as_ref()))
                .or_default()
                .push(column);
        }
        Self(index)
    }

    /// Returns the indices of the columns whose title matches `title`.
    pub fn columns(&self, title: &str) -> &[usize] {
        self.0
            .get(&Self::key(title.as_bytes()))
            .map_or(&[], Vec::as_slice)
    }

    /// Normalises `title` for comparison by keeping only its letters and digits. A title that has
    /// neither, such as `#`, is returned unchanged.
    fn key(title: &[u8]) -> Vec<u8> {
        let plain: String = plain_chars(title).collect();
        if plain.is_empty() {
            title.to_vec()
        } else {
            plain.into_bytes()
        }
    }
}

/// Converts spreadsheet letters to a column index: `A` is 0 and `AA` is 26. Only a single letter
/// may be in lower case, so that a word such as `pins` is not read as letters.
fn column_of(letters: &str) -> Option<usize> {
    let is_letter =
        |byte: u8| byte.is_ascii_uppercase() || (letters.len() == 1 && byte.is_ascii_lowercase());
    if !(1..=4).contains(&letters.len()) || !letters.bytes().all(is_letter) {
        return None;
    }
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    Some(
        letters
            .bytes()
            .fold(0, |number, letter| 26 * number + value(letter))
            - 1,
    )
}

/// Returns the spreadsheet letters for a column index: `A` to `Z` for 0 to 25, then `AA`.
pub fn letters(column: usize) -> String {
    let start = (column / 26).checked_sub(1).map(letters);
    format!(
        "{}{}",
        start.unwrap_or_default(),
        char::from(b'A' + (column % 26) as u8)
    )
}

/// Returns the name of `column` for use in messages: its title in quotes, or its spreadsheet
/// letters if it has no title.
pub fn called(titles: &[Vec<u8>], column: usize) -> String {
    match &titles[column][..] {
        [] => letters(column),
        title => quoted(title),
    }
}

/// Returns the spreadsheet letters of the columns from `first` to `last`, such as `B:D`, or just
/// `B` for a single column.
pub fn range_letters(first: usize, last: usize) -> String {
    if first == last {
        letters(first)
    } else {
        format!("{}:{}", letters(first), letters(last))
    }
}

/// Returns the last number in a column's `title`, such as 3 for `Week 2 Game 3`.
pub fn last_number(title: &[u8]) -> Option<u32> {
    let digits = title
        .rsplit(|byte| !byte.is_ascii_digit())
        .find(|digits| !digits.is_empty())?;
    str::from_utf8(digits).ok()?.parse().ok()
}
