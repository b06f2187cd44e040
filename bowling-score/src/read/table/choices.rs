//! What the user says about a table's columns and rows.

use super::columns::Role;
use super::condition::Condition;
use crate::read::entry::word::plain_chars;
use common::internal::cli::quoted;
use common::joined;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The flags that reach any rectangular sheet.
#[derive(Clone, Default, clap::Args)]
pub struct Choices {
    /// Say which columns hold the game, name, date or score, by title or by letters such as C:E
    #[arg(long = "column", value_name = "ROLE=NAME")]
    pub columns: Vec<ColumnChoice>,
    /// Keep only the rows that have this value in that column. Also with !=, <, <=, > and >=
    #[arg(long = "where", value_name = "NAME=VALUE")]
    pub conditions: Vec<Condition>,
}

impl Choices {
    /// These `columns`, for every row.
    pub fn of_columns(columns: Vec<ColumnChoice>) -> Self {
        Self {
            columns,
            conditions: Vec::new(),
        }
    }

    /// The fault of a file in which no header has the columns that are named, if any are.
    pub fn unmet(&self) -> Option<String> {
        let columns = self.columns.iter().map(|choice| &choice.name);
        let names = columns.chain(self.conditions.iter().map(|condition| &condition.name));
        let names = joined(names.map(|name| quoted(&name.0)), " and ");
        (!names.is_empty()).then(|| format!("no header of games or scores has the columns {names}"))
    }
}

/// A title, or else a spreadsheet's letters.
#[derive(Clone)]
pub struct ColumnName(pub String);

impl ColumnName {
    /// The columns that it is the letters of, if a row of this `width` has them.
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

    /// The columns that have this `title`.
    pub fn columns(&self, title: &str) -> &[usize] {
        self.0
            .get(&Self::key(title.as_bytes()))
            .map_or(&[], Vec::as_slice)
    }

    /// A title such as `#` has no letter or digit, and is compared as it stands.
    fn key(title: &[u8]) -> Vec<u8> {
        let plain: String = plain_chars(title).collect();
        if plain.is_empty() {
            title.to_vec()
        } else {
            plain.into_bytes()
        }
    }
}

/// The column with these `letters`. One may be in lower case, but `pins` is a word.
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

/// What a spreadsheet calls a column: `A` to `Z`, then `AA`.
pub fn letters(column: usize) -> String {
    let start = (column / 26).checked_sub(1).map(letters);
    format!(
        "{}{}",
        start.unwrap_or_default(),
        char::from(b'A' + (column % 26) as u8)
    )
}

/// The letters of the columns from `first` to `last`.
pub fn range_letters(first: usize, last: usize) -> String {
    if first == last {
        letters(first)
    } else {
        format!("{}:{}", letters(first), letters(last))
    }
}

/// A user's `ROLE=NAME`.
#[derive(Clone)]
pub struct ColumnChoice {
    pub role: Role,
    pub name: ColumnName,
}

impl FromStr for ColumnChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = text.split_once('=').and_then(|(role, name)| {
            let mut roles = [Role::Game, Role::Name, Role::Date, Role::Score].into_iter();
            let role = roles.find(|known| known.to_string().eq_ignore_ascii_case(role.trim()))?;
            (!name.trim().is_empty()).then(|| Self {
                role,
                name: ColumnName(name.trim().to_owned()),
            })
        });
        choice.ok_or("write game=NAME, name=NAME, date=NAME or score=NAME")
    }
}
