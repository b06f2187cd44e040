//! `--where`: which rows the user wants.

use super::column_name::ColumnName;
use super::sums::sum_in;
use crate::notation::date::DateOrder;
use crate::read::entry::{Date, DateReading, name_key};
use std::cmp::Ordering;
use std::str::FromStr;

/// A user's `--where`, such as `NAME=VALUE` or `NAME<VALUE`.
#[derive(Clone)]
pub struct Condition {
    pub name: ColumnName,
    pub test: Test,
    /// The whole condition, as it was typed.
    pub text: String,
}

/// What a cell must be.
#[derive(Clone, PartialEq)]
pub enum Test {
    /// The text with this [`name_key`].
    Is(Vec<u8>),
    IsNot(Vec<u8>),
    /// A date on this day in any spelling, and at this time if it has one.
    IsOn(FlagDate),
    IsNotOn(FlagDate),
    /// A value that compares with the bound in one of these ways.
    Compares(&'static [Ordering], Bound),
}

/// The value after `<`, `<=`, `>` or `>=`.
#[derive(Clone, PartialEq)]
pub enum Bound {
    Number(Number),
    Date(FlagDate),
}

/// A date in a flag. Like a cell, it is read in the order of each table's dates.
#[derive(Clone, PartialEq)]
pub struct FlagDate {
    text: String,
    /// The date in each order, as [`DateOrder`] lists them. Where an order makes no date of it, another stands in.
    by_order: [Date; 3],
}

/// The two readings of a number, which differ for `1.200` and `1,200`.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    with_decimals: f64,
    with_thousands: f64,
}

/// What a test makes of a row. Of several, the greatest holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selection {
    Wanted,
    /// The row is left out, but only because its cell has no value to compare.
    NoValue,
    Unwanted,
}

/// A cell that is tested, as far as its table has to read it.
#[derive(Clone, Copy)]
pub struct Tested<'a> {
    pub text: &'a [u8],
    /// Its date, if the test [has one](Test::date) to compare it with.
    pub date: Option<Date>,
    /// How its table's dates are read.
    pub reading: DateReading,
    /// Whether `8.125` is a fraction in its column, and not a number of thousands.
    pub has_decimals: bool,
}

impl Test {
    /// Says whether the row with this `cell` is wanted.
    pub fn selection(&self, cell: Tested<'_>) -> Selection {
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

    /// Returns whether a test of dates holds for a cell with this `date`, or `None` if there is nothing to compare.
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

    /// Whether a column that starts with these `cells` has fractions. Any that cannot be thousands
    /// shows so. Failing that, it has them unless the bound or a cell is in the hundreds.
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

    /// Returns the date that the test compares its cells with, if it is a test of dates.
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

    /// Returns the date as the user has written it.
    pub fn text(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

impl Number {
    /// Returns a number as a sum has it, or with a decimal point or comma.
    fn parse(text: &[u8]) -> Option<Self> {
        let has_no_thousands = text.starts_with(b"0");
        let whole = if has_no_thousands {
            None
        } else {
            sum_in(text).map(f64::from)
        };
        let fraction = str::from_utf8(text).ok()?.replace(',', ".").parse().ok();
        let fraction = fraction.filter(|number: &f64| number.is_finite());
        Some(Self {
            with_decimals: fraction.or(whole)?,
            with_thousands: whole.or(fraction)?,
        })
    }

    /// Returns the reading that the column of a `cell` has.
    fn value(self, cell: Tested<'_>) -> f64 {
        if cell.has_decimals {
            self.with_decimals
        } else {
            self.with_thousands
        }
    }
}

/// Returns the date that the `value` after an `=` is, unless it is a number or says more, as `2026-03-05 final` does.
fn exact_date(value: &str) -> Option<FlagDate> {
    let date = FlagDate::parse(value)?;
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
    // If it is a date without its last word too, that word is a time or something else.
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

        // An `=` goes first, so that a title such as `Games>200` can be tested too.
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
