//! Learns from the head whether a table's dates start with the day or with the month.

use super::survey::Survey;
use crate::read::entry::{DateOrder, Day};
use crate::read::table::Table;
use crate::read::table::header::Header;
use common::internal::cli::quoted;

/// The columns that `--where` compares as dates.
pub fn compared(header: &Header) -> impl Iterator<Item = usize> {
    let conditions = header.conditions.iter();
    conditions
        .filter(|(_, test)| test.compares_dates())
        .map(|&(column, _)| column)
}

/// The order that the first telling date has.
pub fn order(header: &Header, survey: &Survey<'_>) -> Option<DateOrder> {
    let columns = compared(header).chain(header.date);
    columns
        .flat_map(|column| cells(survey, column))
        .find_map(DateOrder::shown_by)
}

/// A note, if `--where` has to guess the order.
pub fn note(table: &Table, survey: &Survey<'_>) -> Option<String> {
    if table.date_order.is_some() {
        return None;
    }
    let mut dates = compared(&table.header).flat_map(|column| cells(survey, column));
    let date = dates.find(|date| {
        Day::parse(date, DateOrder::MonthFirst) != Day::parse(date, DateOrder::DayFirst)
    })?;
    Some(format!(
        "the first dates do not show whether the day or the month comes first, so --where reads {} with the month first",
        quoted(date)
    ))
}

fn cells<'a>(survey: &'a Survey<'_>, column: usize) -> impl Iterator<Item = &'a [u8]> {
    survey.rows.iter().map(move |row| row.cells.get(column))
}
