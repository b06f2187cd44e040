//! The integration tests, a module for each subject. As one binary they are linked only once.

mod backends;
mod bowler_columns;
mod card;
mod command_line;
mod containment;
mod docs;
mod files;
mod generated;
mod generator;
mod headers;
mod hints;
mod judge;
mod listing;
mod naive;
mod notation;
mod ordinary;
mod package;
mod plans;
mod recaps;
mod record;
mod rules;
mod seasons;
mod stats;
mod tables;
mod teams;
mod template;
mod workbooks;
mod written;
#[cfg(feature = "workbooks")]
mod xlsx;
