//! Decides in which order a table's dates have their numbers.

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

/// Works out the order of day, month and year for a table. If none of its own dates needs an order,
/// the dates in the `--where` flags decide.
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

/// Returns a note if the dates are equally valid in another order of day, month and year, and
/// `--where` would keep different rows in that order.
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
        // The doubt is in the cell, or else in the flag's own date.
        let mut doubtful = [cell, bound.text()]
            .into_iter()
            .filter_map(|text| Some((text, Date::parse(text, reading)?)));
        let (text, date) = doubtful.find(|(_, date)| date.day != date.rival_day)?;
        let detail = format!("--where reads {} as {}", quoted(text), date.day);
        Some(Remark::new(Topic::DateGuess, [detail]))
    })
}
