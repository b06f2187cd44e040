//! Bytes to games. Each part needs only those before it:
//!
//! 1. [`entry`] has the words that all share: a game, its visitor, and a name's key.
//! 2. [`scanner`] takes ordinary typed lines in bulk.
//! 3. [`row`] says what can become of a row, and reads a typed one.
//! 4. [`table`] tries a row as a header, and reads the rows below one.
//! 5. [`plan`] decides from the window of a file how it is read, and walks over its rows.
//! 6. [`files`] opens files and arguments, takes that walk, and tells what there is to say.

pub mod entry;
pub mod files;
pub mod plan;
pub mod row;
pub mod scanner;
pub mod table;

/// A file, tied to the output.
pub type Source<'a> = common::Reader<&'a mut dyn std::io::Read, &'a mut dyn std::io::Write>;
