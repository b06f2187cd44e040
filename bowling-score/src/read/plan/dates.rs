//! Learns from the head whether a table's dates start with the day or with the month.

use super::survey::Survey;
use crate::read::entry::{DateOrder, Day};
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::roles::Roles;
use common::internal::cli::{quoted, unguarded};

/// Returns the order that the first telling date has.
pub fn order(roles: &Roles, survey: &Survey) -> Option<DateOrder> {
    let columns = roles.compared_dates().chain(roles.date);
    columns
        .flat_map(|column| survey.filled(column).map(unguarded))
        .find_map(DateOrder::shown_by)
}

/// Returns a note, if it matters to `--where` that the head shows no order.
pub fn guess(roles: &Roles, survey: &Survey) -> Option<Remark> {
    let mut dates = roles
        .compared_dates()
        .flat_map(|column| survey.filled(column).map(unguarded));
    let date = dates.find(|date| {
        Day::parse(date, DateOrder::MonthFirst) != Day::parse(date, DateOrder::DayFirst)
    })?;
    let detail = format!("--where reads {} with the month first", quoted(date));
    Some(Remark::new(Topic::DateGuess, [detail]))
}
