//! Reads games from files, standard input and command-line arguments.
//!
//! The input is a list of paths and the user's [`settings`]. Each game goes to a
//! [`Visitor`](crate::read::entry::Visitor). Notes and errors are printed along the way, and the
//! warnings are returned in a report, to be printed after the results.
//!
//! Start with [`open`], which opens each file, and then [`rows`], which loops over a file's rows.
//! [`listener`], [`ledger`] and [`report`] collect the messages. `workbook` converts the sheets of
//! a spreadsheet to CSV. [`arguments`] is separate from all of these: it parses a game that is
//! written on the command line.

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
