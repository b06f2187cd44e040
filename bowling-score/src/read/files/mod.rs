//! Games out of files and arguments.

mod ahead;
pub mod arguments;
pub mod headings;
mod open;
mod report;
mod rows;
pub mod scores;
pub mod settings;
mod top;
#[cfg(feature = "workbooks")]
mod workbook;
