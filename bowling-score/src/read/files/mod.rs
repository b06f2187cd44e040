//! Games out of files and arguments.

pub mod arguments;
mod input;
mod ledger;
mod listener;
mod open;
mod report;
mod rows;
pub mod scores;
pub mod settings;
mod unwanted;

#[cfg(feature = "workbooks")]
mod workbook;
