//! What the user says about a table's columns and rows.

use super::columns::{Role, plain_chars};
use crate::read::entry::name_key;
use common::internal::cli::{quoted, unguarded};
use common::joined;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The flags that reach any rectangular sheet.
#[derive(Clone, Default, clap::Args)]
pub struct Choices {
    /// Say which columns hold the game, name, date or score, by title or by letters such as C:E
    #[arg(long = "column", value_name = "ROLE=NAME")]
    pub columns: Vec<ColumnChoice>,
    /// Keep only the rows that have this value in that column, or with != those that have not
    #[arg(long = "where", value_name = "NAME=VALUE")]
    pub conditions: Vec<Condition>,
}

impl Choices {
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
    /// The columns that have this title.
    pub fn titled(&self, titles: &[&[u8]]) -> Vec<usize> {
        let is_named = |title: &[u8]| match plain_chars(title).next() {
            Some(_) => plain_chars(title).eq(plain_chars(self.0.as_bytes())),
            None => title == self.0.as_bytes(),
        };
        Vec::from_iter((0..titles.len()).filter(|&column| is_named(titles[column])))
    }

    /// The columns that it is the letters of, if a row of this `width` has them.
    pub fn lettered(&self, width: usize) -> Option<RangeInclusive<usize>> {
        let (first, last) = self.0.split_once(':').unwrap_or((&self.0, &self.0));
        let find = |text: &str| {
            let is_letters = text.len() == 1 || !text.contains(char::is_lowercase);
            (0..width).find(|&column| is_letters && letters(column).eq_ignore_ascii_case(text))
        };
        Some(find(first)?..=find(last)?).filter(|columns| !columns.is_empty())
    }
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
    match first == last {
        true => letters(first),
        false => format!("{}:{}", letters(first), letters(last)),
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

/// A user's `NAME=VALUE` or `NAME!=VALUE`.
#[derive(Clone)]
pub struct Condition {
    pub name: ColumnName,
    pub test: Test,
}

/// What a cell must be, or must not.
#[derive(Clone, PartialEq)]
pub struct Test {
    key: Vec<u8>,
    is_equal: bool,
}

impl Test {
    pub fn holds(&self, cell: &[u8]) -> bool {
        (name_key(unguarded(cell)) == self.key) == self.is_equal
    }
}

impl FromStr for Condition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let condition = text.split_once('=').and_then(|(name, value)| {
            let test = Test {
                key: name_key(value.as_bytes()),
                is_equal: !name.ends_with('!'),
            };
            let name = name.strip_suffix('!').unwrap_or(name).trim();
            (!name.is_empty()).then(|| Self {
                name: ColumnName(name.to_owned()),
                test,
            })
        });
        condition.ok_or("write NAME=VALUE or NAME!=VALUE")
    }
}
