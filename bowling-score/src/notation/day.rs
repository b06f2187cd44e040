//! Puts dates in order. They are otherwise kept as they were written.

use super::calendar::{Date, Numbers};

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
        let date = Date::in_cell(date)?;
        let month_first = Day::of(date, Self::MonthFirst);
        let day_first = Day::of(date, Self::DayFirst);
        let has_dots = matches!(date.numbers, Numbers::YearLast { .. }) && date.joint == Some('.');
        match (month_first, day_first) {
            (Some(_), None) => Some(Self::MonthFirst),
            (None, Some(_)) => Some(Self::DayFirst),
            (Some(_), Some(_)) if has_dots => Some(Self::DayFirst),
            _ => None,
        }
    }

    /// The other order.
    pub fn reversed(self) -> Self {
        match self {
            Self::MonthFirst => Self::DayFirst,
            Self::DayFirst => Self::MonthFirst,
        }
    }
}

impl Day {
    /// The day of a `date` that starts with its year, or ends with it and has this `order`.
    pub fn parse(date: &[u8], order: DateOrder) -> Option<Self> {
        Self::of(Date::in_cell(date)?, order)
    }

    /// The day of a `date` that starts with its year.
    pub fn year_first(date: &str) -> Option<Self> {
        let date =
            Date::parse(date).filter(|date| matches!(date.numbers, Numbers::YearFirst { .. }))?;
        Self::of(date, DateOrder::MonthFirst)
    }

    /// A year of two digits counts only after slashes, since `26.03.05` is as likely to start with its year.
    fn of(date: Date, order: DateOrder) -> Option<Self> {
        let time = date.time;
        match date.numbers {
            Numbers::YearFirst { year, month, day } => Some(Self {
                year,
                month,
                day,
                time,
            }),
            Numbers::YearLast {
                first,
                second,
                year,
            } => {
                let year = match date.full_year() {
                    Some(year) => year,
                    None if date.joint != Some('/') => return None,
                    None if year < 70 => 2000 + year,
                    None => 1900 + year,
                };
                let (month, day) = match order {
                    DateOrder::MonthFirst => (first, second),
                    DateOrder::DayFirst => (second, first),
                };
                Some(Self {
                    year,
                    month,
                    day,
                    time,
                })
                .filter(Self::is_whole)
            }
            Numbers::Yearless { .. } => None,
        }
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
        assert!(day("2026-03-05 11:00 AM") < day("2026-03-05 1:00 PM"));
        assert!(day("2026-03-05 12:10 a.m.") < day("2026-03-05 11:00 a.m."));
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
