//! `--where`: which rows the user wants.

use super::column_name::ColumnName;
use super::sums::sum_in;
use crate::read::entry::{Date, name_key};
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
    IsOn(Date),
    IsNotOn(Date),
    /// A value that compares with the bound in one of these ways.
    Compares(&'static [Ordering], Bound),
}

/// The value after `<`, `<=`, `>` or `>=`.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Number(Number),
    Date(Date),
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
    /// Its date, if the test [compares dates](Test::compares_dates).
    pub date: Option<Date>,
    /// Whether `8.125` is a fraction in its column, and not a number of thousands.
    pub has_decimals: bool,
}

impl Test {
    /// Says whether the row with this `cell` is wanted.
    pub fn selection(&self, cell: Tested<'_>) -> Selection {
        let is_on = |wanted: &Date| {
            cell.date.is_some_and(|date| {
                date.day() == wanted.day() && (wanted.time.is_none() || date.time == wanted.time)
            })
        };
        let holds = match self {
            Self::Is(key) if cell.text.is_empty() && !key.is_empty() => return Selection::NoValue,
            Self::Is(key) => name_key(cell.text) == *key,
            Self::IsNot(key) => name_key(cell.text) != *key,
            Self::IsOn(_) if cell.date.is_none() => return Selection::NoValue,
            Self::IsOn(wanted) => is_on(wanted),
            Self::IsNotOn(unwanted) => !is_on(unwanted),
            Self::Compares(allowed, bound) => match bound.ordering_of(cell) {
                Some(ordering) => allowed.contains(&ordering),
                None => return Selection::NoValue,
            },
        };
        if holds {
            Selection::Wanted
        } else {
            Selection::Unwanted
        }
    }

    /// Whether a column that starts with these `cells` has fractions. Any that cannot be thousands
    /// shows so. Failing that, it has them unless the bound or a cell is in the hundreds.
    pub fn finds_decimals<'a>(&self, cells: impl Iterator<Item = &'a [u8]>) -> bool {
        let &Self::Compares(_, Bound::Number(bound)) = self else {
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

    /// Whether the test reads its cells as dates.
    pub fn compares_dates(&self) -> bool {
        matches!(
            self,
            Self::IsOn(_) | Self::IsNotOn(_) | Self::Compares(_, Bound::Date(_))
        )
    }
}

impl Bound {
    fn parse(value: &str) -> Result<Self, &'static str> {
        let value = value.trim();
        let date = Date::parse_order_free(value);
        let bound = Number::parse(value.as_bytes())
            .map(Self::Number)
            .or(date.map(Self::Date));
        bound
            .ok_or("after < or >, write a number, or a date with its year first such as 2026-03-05")
    }

    /// Compares the value in `cell` with the bound, if the cell holds a value of that kind.
    fn ordering_of(self, cell: Tested<'_>) -> Option<Ordering> {
        match self {
            Self::Number(bound) => Number::parse(cell.text)?
                .value(cell)
                .partial_cmp(&bound.value(cell)),
            Self::Date(bound) => Some(cell.date?.day().cmp(&bound.day())),
        }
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
fn exact_date(value: &str) -> Option<Date> {
    let date = Date::parse_order_free(value)?;
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
    // If it is a date without its last word too, that word is a time or something else.
    let start = value
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        .trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let says_more = date.time.is_none() && Date::parse_order_free(start).is_some();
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
