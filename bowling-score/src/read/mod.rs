//! Reads bowling games from files.
//!
//! The bytes of a text file or a workbook go in. Each game comes out through a
//! [`Visitor`](entry::Visitor), along with notes, warnings and errors. Start reading at [`files`],
//! which drives the rest. Each module uses only those listed before it:
//!
//! 1. [`entry`] has the shared types: one game, and the trait that receives it.
//! 2. [`scanner`] is the fast path for ordinary typed lines.
//! 3. [`row`] has the possible outcomes of a row, and reads a typed line.
//! 4. [`table`] parses a header row, and reads the rows below it.
//! 5. [`plan`] decides how each table is read, and iterates over its rows.
//! 6. [`files`] opens files and arguments, runs that iteration, and reports the messages.

pub mod entry;
pub mod files;
pub mod plan;
pub mod row;
pub mod scanner;
pub mod table;

/// A reader of one input file. It also buffers the output, and flushes that before it waits.
pub type Source<'a> = common::Reader<&'a mut dyn std::io::Read, &'a mut dyn std::io::Write>;
