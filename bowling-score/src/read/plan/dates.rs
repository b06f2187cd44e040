//! Learns from the head in which order a table's dates have their numbers.

use super::survey::Survey;
use crate::read::entry::{Date, DateOrder};
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::roles::Roles;
use common::internal::cli::{quoted, unguarded};

fn dates_in(columns: impl Iterator<Item = usize>, survey: &Survey) -> Vec<&[u8]> {
    let mut dates: Vec<_> = columns
        .flat_map(|column| survey.filled(column).map(unguarded))
        .collect();
    dates.dedup();
    dates
}

/// Returns the order that the head's dates show, if they show one.
pub fn order(roles: &Roles, survey: &Survey) -> Option<DateOrder> {
    DateOrder::shown_by(&dates_in(roles.compared_dates().chain(roles.date), survey))
}

/// Returns a note, if `--where` compares dates that another `order` than the table's could read as well.
pub fn guess(order: Option<DateOrder>, roles: &Roles, survey: &Survey) -> Option<Remark> {
    let dates = dates_in(roles.compared_dates(), survey);
    let day = |text, order| Date::parse(text, order).map(Date::day);
    // While the head has only one day, `26.03.05` may start with its year, whatever its dots say.
    let is_one_day = dates
        .iter()
        .all(|text| day(text, order) == day(dates[0], order));
    let (text, taken) = dates.iter().find_map(|text| {
        let date = Date::parse(text, order)?;
        let is_open = date.month_first != date.day_first
            || (is_one_day && day(text, Some(DateOrder::YearMonthDay)) != day(text, None));
        is_open.then_some((text, date.day()))
    })?;
    let detail = format!("--where reads {} as {taken}", quoted(text));
    Some(Remark::new(Topic::DateGuess, [detail]))
}
