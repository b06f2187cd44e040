//! Parses `--where` conditions, and tests cells against them to select rows.

use super::column_name::ColumnName;
use super::score_cell::decimal;
use super::sums::parse_sum;
use crate::notation::date::DateOrder;
use crate::read::entry::{Date, DateReading, name_key};
use std::cmp::Ordering;
use std::str::FromStr;

/// One `--where` condition from the command line, such as `NAME=VALUE` or `NAME<VALUE`.
#[derive(Clone)]
pub struct Condition {
    pub name: ColumnName,
    pub test: Test,
    /// The whole `--where` condition, as the user typed it.
    pub text: String,
}

/// The comparison that a cell must pass for `--where` to keep its row.
#[derive(Clone, PartialEq)]
pub enum Test {
    /// The cell must equal this text. Both are normalised with [`name_key`], which ignores
    /// differences such as letter case.
    Is(Vec<u8>),
    IsNot(Vec<u8>),
    /// The cell must be a date on this day, in any format. If the `--where` value includes a time,
    /// the time must match too.
    IsOn(FlagDate),
    IsNotOn(FlagDate),
    /// The result of comparing the cell with the bound must be one of the listed orderings. For
    /// example, `<=` lists `Less` and `Equal`.
    Compares(&'static [Ordering], Bound),
}

/// The number or date after `<`, `<=`, `>` or `>=` in a `--where` condition.
#[derive(Clone, PartialEq)]
pub enum Bound {
    Number(Number),
    Date(FlagDate),
}

/// A date in a `--where` condition. An ambiguous date such as `3/5/26` is read with the same order
/// of day, month and year as the table that it is applied to.
#[derive(Clone, PartialEq)]
pub struct FlagDate {
    text: String,
    /// The date as parsed with each order of day, month and year, indexed by [`DateOrder`]. If the
    /// text is invalid in some order, that entry holds the date from a valid order.
    by_order: [Date; 3],
}

/// A number parsed in two ways: with `.` or `,` as a decimal mark, and as a thousands separator.
/// For example, `1.200` is both 1.2 and 1200.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    with_decimals: f64,
    with_thousands: f64,
}

/// Whether `--where` keeps a row or leaves it out. The variants are ordered so that the results of
/// several conditions can be combined with `max`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selection {
    Wanted,
    /// `--where` leaves the row out, but only because the tested cell has no value to compare.
    NoValue,
    Unwanted,
}

/// A cell to test against a `--where` condition, with the table's settings for parsing dates and
/// numbers.
#[derive(Clone, Copy)]
pub struct TestedCell<'a> {
    pub text: &'a [u8],
    /// The cell parsed as a date. Set only if the `--where` condition [compares dates](Test::date).
    pub date: Option<Date>,
    /// The order of day, month and year in the dates of the cell's table.
    pub reading: DateReading,
    /// Whether `8.125` in the cell's column is a decimal fraction, and not 8125.
    pub has_decimals: bool,
}

impl Test {
    /// Tests `cell` against this `--where` condition, and returns whether its row is kept.
    pub fn selection(&self, cell: TestedCell<'_>) -> Selection {
        let holds = match self {
            Self::Is(key) if cell.text.is_empty() && !key.is_empty() => None,
            Self::Is(key) => Some(name_key(cell.text) == *key),
            Self::IsNot(key) => Some(name_key(cell.text) != *key),
            Self::Compares(allowed, Bound::Number(bound)) => Number::parse(cell.text)
                .and_then(|number| number.value(cell).partial_cmp(&bound.value(cell)))
                .map(|ordering| allowed.contains(&ordering)),
            _ => self.holds_for_date(cell.date, cell.reading),
        };
        match holds {
            Some(true) => Selection::Wanted,
            Some(false) => Selection::Unwanted,
            None => Selection::NoValue,
        }
    }

    /// Returns whether a cell's `date` passes this `--where` condition. Returns `None` if there is
    /// nothing to compare, because the condition is not about dates or needs a date that the cell
    /// lacks.
    pub fn holds_for_date(&self, date: Option<Date>, reading: DateReading) -> Option<bool> {
        let bound = self.date()?.by_order[reading.order as usize];
        let is_on =
            |date: Date| date.day == bound.day && (bound.time.is_none() || date.time == bound.time);
        match self {
            Self::IsNotOn(_) => Some(!date.is_some_and(is_on)),
            Self::Compares(allowed, _) => Some(allowed.contains(&date?.day.cmp(&bound.day))),
            _ => date.map(is_on),
        }
    }

    /// Returns whether a column seems to use `.` as a decimal point, so that `8.125` is about 8 and
    /// not 8125.
    ///
    /// A decimal point is assumed if one of the `cells` can only be a fraction, such as `8.5`. It
    /// is also assumed if the column's other numbers, and the number given to `--where`, are all
    /// below 100.
    pub fn finds_decimals<'a>(&self, cells: impl Iterator<Item = &'a [u8]>) -> bool {
        let Self::Compares(_, Bound::Number(bound)) = self else {
            return false;
        };
        let is_plain = |number: &Number| number.with_decimals == number.with_thousands;
        let plain: Vec<_> = cells
            .filter_map(Number::parse)
            .filter(is_plain)
            .map(|number| number.with_decimals)
            .collect();
        let has_hundreds =
            bound.with_decimals >= 100.0 || plain.iter().any(|&number| number >= 100.0);
        plain.iter().any(|number| number.fract() != 0.0) || !has_hundreds
    }

    /// Returns the date that this `--where` condition compares cells with, or `None` if it does not
    /// compare dates.
    pub fn date(&self) -> Option<&FlagDate> {
        match self {
            Self::IsOn(date) | Self::IsNotOn(date) | Self::Compares(_, Bound::Date(date)) => {
                Some(date)
            }
            _ => None,
        }
    }
}

impl Bound {
    fn parse(value: &str) -> Result<Self, &'static str> {
        let value = value.trim();
        let number = Number::parse(value.as_bytes()).map(Self::Number);
        let bound = number.or_else(|| FlagDate::parse(value).map(Self::Date));
        bound.ok_or("after < or >, write a number, or a date such as 2026-03-05")
    }
}

impl FlagDate {
    fn parse(text: &str) -> Option<Self> {
        use DateOrder::{DayMonthYear, MonthDayYear, YearMonthDay};
        let own = Date::parse(text.as_bytes(), DateReading::of(&[text.as_bytes()]))?;
        let in_order =
            |order| Date::parse(text.as_bytes(), DateReading::only(order)).unwrap_or(own);
        Some(Self {
            text: text.to_owned(),
            by_order: [MonthDayYear, DayMonthYear, YearMonthDay].map(in_order),
        })
    }

    /// Returns the date as the user typed it.
    pub fn text(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

impl Number {
    /// Parses a number that may have a thousands separator, a decimal point or a decimal comma.
    fn parse(text: &[u8]) -> Option<Self> {
        let has_no_thousands = text.starts_with(b"0");
        let whole = if has_no_thousands {
            None
        } else {
            parse_sum(text).map(f64::from)
        };
        let fraction = decimal(text).filter(|number| number.is_finite());
        Some(Self {
            with_decimals: fraction.or(whole)?,
            with_thousands: whole.or(fraction)?,
        })
    }

    /// Returns the number's value under the convention of the column that `cell` is in: `1.200` is
    /// 1.2 in a column of decimal fractions, and 1200 otherwise.
    fn value(self, cell: TestedCell<'_>) -> f64 {
        if cell.has_decimals {
            self.with_decimals
        } else {
            self.with_thousands
        }
    }
}

/// Parses the `value` in `--where NAME=VALUE` as a date. Returns `None` if it is not a date, is a
/// plain number, or has extra text, as in `2026-03-05 final`.
fn exact_date(value: &str) -> Option<FlagDate> {
    let date = FlagDate::parse(value)?;
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
    // If the value is still a date without its last word, that word is a time or extra text.
    let start = value
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        .trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let says_more = date.by_order[0].time.is_none() && FlagDate::parse(start).is_some();
    (!is_number && !says_more).then_some(date)
}

impl FromStr for Condition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use Ordering::{Equal, Greater, Less};
        const USAGE: &str = "write NAME=VALUE, or the same with !=, <, <=, > or >=";

        // Look for `=` first, so that a title such as `Games>200` can be tested too.
        let last_sign = text
            .find('=')
            .or_else(|| text.find(['<', '>']))
            .ok_or(USAGE)?;
        let (start, value) = text.split_at(last_sign + 1);
        let signs = ["!=", "<=", ">=", "=", "<", ">"];
        let sign = signs
            .into_iter()
            .find(|sign| start.ends_with(sign))
            .ok_or(USAGE)?;
        let name = start[..start.len() - sign.len()].trim();
        if name.is_empty() {
            return Err(USAGE);
        }
        let key = name_key(value.as_bytes());
        let date = exact_date(value.trim());
        let test = match sign {
            "=" => date.map_or(Test::Is(key), Test::IsOn),
            "!=" => date.map_or(Test::IsNot(key), Test::IsNotOn),
            "<" => Test::Compares(&[Less], Bound::parse(value)?),
            "<=" => Test::Compares(&[Less, Equal], Bound::parse(value)?),
            ">" => Test::Compares(&[Greater], Bound::parse(value)?),
            _ => Test::Compares(&[Greater, Equal], Bound::parse(value)?),
        };
        Ok(Self {
            name: ColumnName(name.to_owned()),
            test,
            text: text.to_owned(),
        })
    }
}
