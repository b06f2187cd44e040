//! What the user says about a table's columns and rows.

use super::column_name::ColumnName;
use super::columns::Role;
use super::condition::Condition;
use common::joined;
use std::str::FromStr;
use tooling::cli::{SHELL, UsageError, quoted};

/// The heading of `--help` for the flags that only tables and workbooks take.
pub const FOR_TABLES: &str = "Options for tables";

/// The flags that reach any rectangular sheet.
#[derive(Clone, Default, clap::Args)]
pub struct Choices {
    /// Say which columns hold the game, name, date or score, or are a bowler's each (bowlers=B:F), by title or by letters
    #[arg(long = "column", value_name = "ROLE=NAME", help_heading = FOR_TABLES)]
    pub columns: Vec<ColumnChoice>,
    /// Keep only the rows that have this value in that column. Also with !=, <, <=, > and >=
    #[arg(long = "where", value_name = "NAME=VALUE", help_heading = FOR_TABLES)]
    pub conditions: Vec<Condition>,
}

impl Choices {
    /// Whether the user has chosen columns for this `role`.
    pub fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|choice| choice.role == role)
    }

    /// Whether the user has said which columns hold the scores.
    pub fn has_scores(&self) -> bool {
        self.columns.iter().any(|choice| choice.role.holds_scores())
    }

    /// Refuses roles that exclude each other.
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

    /// Returns each flag as it can be pasted.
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

    /// Returns the choice of these `columns`, with no `--where`.
    #[cfg(feature = "workbooks")]
    pub fn of_columns(columns: Vec<ColumnChoice>) -> Self {
        Self {
            columns,
            conditions: Vec::new(),
        }
    }

    /// Returns the fault of a file in which no header has the columns that are named, if any are.
    pub fn unmet(&self) -> Option<String> {
        let columns = self.columns.iter().map(|choice| &choice.name);
        let names = columns.chain(self.conditions.iter().map(|condition| &condition.name));
        let names = joined(names.map(|name| quoted(&name.0)), " and ");
        (!names.is_empty()).then(|| format!("no header of games or scores has the columns {names}"))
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
