//! Games out of files and arguments.

mod ahead;
pub mod arguments;
pub mod entry;
pub mod files;
pub mod headings;
pub mod outcome;
pub mod remark;
mod rows;
pub mod scores;
mod top;
pub mod typed;
#[cfg(feature = "workbooks")]
mod workbook;

/// A file, tied to the output.
pub type Source<'a> = common::Reader<&'a mut dyn std::io::Read, &'a mut dyn std::io::Write>;
