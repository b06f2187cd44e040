//! Puts dates in order. They are otherwise kept as they were written.

/// How a date such as `9/10/2018` is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateOrder {
    MonthFirst,
    DayFirst,
}

/// A point in time, as far as a date tells it. Later ones compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
    /// A time of day, or a game's number.
    time: [u32; 3],
}

impl DateOrder {
    /// The order that `date` can only have: by its dots, or by a number above 12.
    pub fn shown_by(date: &[u8]) -> Option<Self> {
        let date = str::from_utf8(date).ok()?;
        let month_first = Day::year_last(date, Self::MonthFirst);
        let day_first = Day::year_last(date, Self::DayFirst);
        match (month_first, day_first) {
            (Some(_), None) => Some(Self::MonthFirst),
            (None, Some(_)) => Some(Self::DayFirst),
            (Some(_), Some(_)) if joint(date) == Some('.') => Some(Self::DayFirst),
            _ => None,
        }
    }
}

impl Day {
    /// The day of a `date` that starts with its year, or ends with it and has this `order`.
    pub fn parse(date: &[u8], order: DateOrder) -> Option<Self> {
        let date = str::from_utf8(date).ok()?;
        Self::year_first(date).or_else(|| Self::year_last(date, order))
    }

    /// As in `2026-03-05`, `20260305` and `2026년 3월 5일`. What is missing counts as 0.
    pub fn year_first(date: &str) -> Option<Self> {
        let (year, rest) = date.split_at_checked(4)?;
        let year = year.parse().ok().filter(|&year| is_full_year(year))?;
        if starts_with_word(rest) {
            // `2026-Mar-05` has no number for its month.
            return None;
        }
        let mut numbers = numbers(rest);
        let mut next = || numbers.next().unwrap_or(0);
        let (month, day) = match next() {
            both @ 100.. => (both / 100, both % 100),
            month => (month, next()),
        };
        Some(Self {
            year,
            month,
            day,
            time: [next(), next(), next()],
        })
    }

    /// As in `3/5/2026` and `5.3.2026`. A year of two digits counts only after slashes, since
    /// `26.03.05` is as likely to start with its year.
    fn year_last(date: &str, order: DateOrder) -> Option<Self> {
        let joint = joint(date)?;
        let mut parts = date.splitn(3, joint).map(str::trim_start);
        let first: u32 = parts.next()?.parse().ok()?;
        let second: u32 = parts.next()?.parse().ok()?;
        let mut numbers = numbers(parts.next()?);
        let year = match numbers.next()? {
            year if is_full_year(year) => year,
            year @ 0..70 if joint == '/' => 2000 + year,
            year @ 70..100 if joint == '/' => 1900 + year,
            _ => return None,
        };
        let (month, day) = match order {
            DateOrder::MonthFirst => (first, second),
            DateOrder::DayFirst => (second, first),
        };
        let mut time = [(); 3].map(|()| numbers.next().unwrap_or(0));
        if date.to_ascii_lowercase().ends_with("pm") {
            time[0] = time[0] % 12 + 12;
        }
        Some(Self {
            year,
            month,
            day,
            time,
        })
        .filter(Self::is_whole)
    }

    /// Whether it has a month and a day.
    pub fn is_whole(&self) -> bool {
        (1..=12).contains(&self.month) && (1..=31).contains(&self.day)
    }

    /// The start of this day.
    pub fn without_time(self) -> Self {
        Self {
            time: [0; 3],
            ..self
        }
    }
}

fn is_full_year(year: u32) -> bool {
    (1900..2100).contains(&year)
}

/// What stands between the numbers of a `date`.
fn joint(date: &str) -> Option<char> {
    date.chars().find(|c| matches!(c, '/' | '-' | '.'))
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
}

/// Whether three letters come before any digit. The `W` of `2026-W05` is no word.
fn starts_with_word(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    start.len() > 3 && start.bytes().take(3).all(|byte| byte.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;
    use DateOrder::{DayFirst, MonthFirst};

    #[test]
    fn one_day_is_the_same_however_it_is_written() {
        let wanted = Day {
            year: 2026,
            month: 3,
            day: 5,
            time: [0; 3],
        };
        for (date, order) in [
            ("2026-03-05", DayFirst),
            ("20260305", DayFirst),
            ("2026년 3월 5일", DayFirst),
            ("3/5/2026", MonthFirst),
            ("03/05/26", MonthFirst),
            ("5/3/2026", DayFirst),
            ("5. 3. 2026", DayFirst),
        ] {
            assert_eq!(Day::parse(date.as_bytes(), order), Some(wanted), "{date}");
        }
        for date in ["", "3/5", "13/5/2026", "26.03.05", "2026-Mar-05", "Week 1"] {
            assert_eq!(Day::parse(date.as_bytes(), MonthFirst), None, "{date}");
        }
    }

    #[test]
    fn an_afternoon_follows_its_morning() {
        let day = |date: &str| Day::parse(date.as_bytes(), MonthFirst).unwrap();
        assert!(day("3/5/2026 11:00 AM") < day("3/5/2026 1:00 PM"));
    }

    #[test]
    fn dots_or_a_number_above_12_show_the_order() {
        for (date, order) in [
            ("9/13/2018", Some(MonthFirst)),
            ("13/9/2018", Some(DayFirst)),
            ("9.10.2018", Some(DayFirst)),
            ("9/10/2018", None),
            ("2018.09.13", None),
        ] {
            assert_eq!(DateOrder::shown_by(date.as_bytes()), order, "{date}");
        }
    }
}
