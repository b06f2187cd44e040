//! The `--column` and `--where` flags, with which the user chooses a table's columns and rows.

use super::column_name::ColumnName;
use super::columns::Role;
use super::condition::Condition;
use common::joined;
use std::str::FromStr;
use tooling::cli::{SHELL, UsageError, quoted};

/// The heading in `--help` above the flags that apply only to tables and workbooks.
pub const FOR_TABLES: &str = "Options for tables";

/// The `--column` and `--where` flags, which tell the program how to read a table of any layout.
#[derive(Clone, Default, clap::Args)]
pub struct Choices {
    /// Say which column holds the game, name, date or score, by its title or letters. bowlers=B:F
    /// means one column per bowler
    #[arg(long = "column", value_name = "ROLE=NAME", help_heading = FOR_TABLES)]
    pub columns: Vec<ColumnChoice>,
    /// Keep only the rows in which the column NAME has this VALUE. Also works with !=, <, <=, > and
    /// >=
    #[arg(long = "where", value_name = "NAME=VALUE", help_heading = FOR_TABLES)]
    pub conditions: Vec<Condition>,
}

impl Choices {
    /// Returns whether the user has assigned `role` to any column with `--column`.
    pub fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|choice| choice.role == role)
    }

    /// Returns whether the user has said with `--column` which columns hold the scores.
    pub fn has_scores(&self) -> bool {
        self.columns.iter().any(|choice| choice.role.holds_scores())
    }

    /// Returns an error if the `--column` flags conflict, as `bowlers=` and `name=` do.
    pub fn check(&self) -> Result<(), UsageError> {
        let mut roles = self.columns.iter().map(|choice| choice.role);
        let rival = roles.find(|role| role.excludes(Role::Bowlers));
        match rival {
            Some(role) if self.has(Role::Bowlers) => Err(UsageError::new(format!(
                "--column bowlers= gives both the names and the scores, so it cannot go with --column {role}="
            ))),
            _ => Ok(()),
        }
    }

    /// Returns each `--column` and `--where` flag as text, quoted so that it can be pasted into a
    /// shell.
    pub fn flags(&self) -> Vec<String> {
        let columns = self
            .columns
            .iter()
            .map(|choice| format!("{}={}", choice.role, choice.name.0));
        let columns = columns.map(|value| SHELL.flag("column", &value));
        let conditions = self
            .conditions
            .iter()
            .map(|condition| SHELL.flag("where", &condition.text));
        columns.chain(conditions).collect()
    }

    /// Creates a set of command-line options that has the given `--column` flags and no `--where`
    /// flags.
    #[cfg(feature = "workbooks")]
    pub fn of_columns(columns: Vec<ColumnChoice>) -> Self {
        Self {
            columns,
            conditions: Vec::new(),
        }
    }

    /// Returns the error message for a file in which no header row has the columns named by
    /// `--column` and `--where`. Returns `None` if neither flag was given.
    pub fn unmet(&self) -> Option<String> {
        let columns = self.columns.iter().map(|choice| &choice.name);
        let names = columns.chain(self.conditions.iter().map(|condition| &condition.name));
        let names = joined(names.map(|name| quoted(&name.0)), " and ");
        (!names.is_empty()).then(|| format!("no header of games or scores has the columns {names}"))
    }
}

/// The value of one `--column ROLE=NAME` flag, which says what a column holds.
#[derive(Clone)]
pub struct ColumnChoice {
    pub role: Role,
    pub name: ColumnName,
}

impl FromStr for ColumnChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = text.split_once('=').and_then(|(role, name)| {
            let mut roles = [
                Role::Game,
                Role::Name,
                Role::Date,
                Role::Score,
                Role::Bowlers,
            ]
            .into_iter();
            let role = roles.find(|known| known.to_string().eq_ignore_ascii_case(role.trim()))?;
            (!name.trim().is_empty()).then(|| Self {
                role,
                name: ColumnName(name.trim().to_owned()),
            })
        });
        choice.ok_or("write game=NAME, name=NAME, date=NAME, score=NAME or bowlers=NAME")
    }
}
