//! Works out the order of day, month and year in a table's dates.

use super::survey::Survey;
use crate::read::entry::{Date, DateReading};
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::roles::Roles;
use tooling::cli::{quoted, unguarded};

/// Returns the non-empty cells of `columns`, without consecutive duplicates.
fn dates_in(columns: impl IntoIterator<Item = usize>, survey: &Survey) -> Vec<&[u8]> {
    let cells = columns.into_iter().flat_map(|column| survey.filled(column));
    let mut dates: Vec<_> = cells.map(unguarded).collect();
    dates.dedup();
    dates
}

/// Works out the order of day, month and year from the dates in `columns`.
pub fn reading_of(columns: impl IntoIterator<Item = usize>, survey: &Survey) -> DateReading {
    DateReading::of(&dates_in(columns, survey))
}

/// Decides whether the day, the month or the year comes first in dates such as `3/5/26`. The
/// table's own dates normally decide. If the table has no such dates, the dates in the `--where`
/// flags do.
pub fn reading(roles: &Roles, survey: &Survey) -> DateReading {
    let own = reading_of(roles.compared_dates().chain(roles.date), survey);
    let flags = roles
        .conditions
        .iter()
        .filter_map(|(_, test)| Some(test.date()?.text()));
    let has_order =
        |text: &&[u8]| Date::parse(text, own).is_some_and(|date| date.day != date.rival_day);
    if own == DateReading::default()
        && !dates_in(roles.compared_dates(), survey)
            .iter()
            .any(has_order)
    {
        return DateReading::of(&flags.collect::<Vec<_>>());
    }
    own
}

/// Returns a note for the user if the table's dates could also be read in another order of day,
/// month and year, and `--where` would then keep different rows.
pub fn note_on_order(reading: DateReading, roles: &Roles, survey: &Survey) -> Option<Remark> {
    roles.conditions.iter().find_map(|(column, test)| {
        let bound = test.date()?;
        let is_kept = |text, order| {
            let reading = DateReading::only(order);
            test.holds_for_date(Date::parse(text, reading), reading)
        };
        let mut dates = dates_in([*column], survey).into_iter();
        let cell =
            dates.find(|text| is_kept(text, reading.order) != is_kept(text, reading.rival))?;
        // The ambiguous date is either the table's cell or the value of the flag.
        let mut doubtful = [cell, bound.text()]
            .into_iter()
            .filter_map(|text| Some((text, Date::parse(text, reading)?)));
        let (text, date) = doubtful.find(|(_, date)| date.day != date.rival_day)?;
        let detail = format!("--where reads {} as {}", quoted(text), date.day);
        Some(Remark::new(Topic::DateGuess, [detail]))
    })
}
