//! How a user names a column: by its title, or by a spreadsheet's letters.

use crate::read::entry::word::plain_chars;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use tooling::cli::quoted;

/// A title, or else a spreadsheet's letters.
#[derive(Clone)]
pub struct ColumnName(pub String);

impl ColumnName {
    /// Returns the columns that have this name as their letters, if a row of this `width` has them.
    pub fn lettered(&self, width: usize) -> Option<RangeInclusive<usize>> {
        let (first, last) = self.0.split_once(':').unwrap_or((&self.0, &self.0));
        let columns = column_of(first)?..=column_of(last)?;
        (!columns.is_empty() && *columns.end() < width).then_some(columns)
    }
}

/// Finds a header's columns by their titles.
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

    /// Returns the columns that have this `title`.
    pub fn columns(&self, title: &str) -> &[usize] {
        self.0
            .get(&Self::key(title.as_bytes()))
            .map_or(&[], Vec::as_slice)
    }

    /// Returns the form in which titles are compared. A title such as `#` has no letter or digit, and is compared as it stands.
    fn key(title: &[u8]) -> Vec<u8> {
        let plain: String = plain_chars(title).collect();
        if plain.is_empty() {
            title.to_vec()
        } else {
            plain.into_bytes()
        }
    }
}

/// Returns the column with these `letters`. One may be in lower case, but `pins` is a word.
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

/// Returns what a spreadsheet calls a column: `A` to `Z`, then `AA`.
pub fn letters(column: usize) -> String {
    let start = (column / 26).checked_sub(1).map(letters);
    format!(
        "{}{}",
        start.unwrap_or_default(),
        char::from(b'A' + (column % 26) as u8)
    )
}

/// Returns what a message calls a `column`: its title in quotes, or else its letters.
pub fn called(titles: &[Vec<u8>], column: usize) -> String {
    match &titles[column][..] {
        [] => letters(column),
        title => quoted(title),
    }
}

/// Returns the letters of the columns from `first` to `last`.
pub fn range_letters(first: usize, last: usize) -> String {
    if first == last {
        letters(first)
    } else {
        format!("{}:{}", letters(first), letters(last))
    }
}

/// Returns the last number in a `title`.
pub fn last_number(title: &[u8]) -> Option<u32> {
    let digits = title
        .rsplit(|byte| !byte.is_ascii_digit())
        .find(|digits| !digits.is_empty())?;
    str::from_utf8(digits).ok()?.parse().ok()
}
