//! The integration tests, with a module for each subject. They form one binary so that they are
//! linked only once. Most run the real program on generated input or on the files in `tests/data`.
//!
//! Start with `rules.rs` and `command_line.rs`. The modules `generator`, `naive`, `record`,
//! `written` and `xlsx` are helpers, and contain no tests.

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
