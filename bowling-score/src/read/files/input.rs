//! Describes a file or a sheet that is about to be read.

use crate::read::plan::hints::SheetSelection;
use std::rc::Rc;
use tooling::cli::Document;

/// The kind of source that rows are read from: a file, a terminal or a workbook's sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    /// The input is a text file or a pipe.
    Text,
    /// The input is typed at a terminal, by a person who waits for the answer to each line.
    Terminal,
    /// The input is a sheet of a workbook, so errors name a cell rather than a line and a column.
    Sheet,
}

/// Describes a file or a sheet that games are read from.
pub struct Input {
    pub document: Document,
    pub kind: InputKind,
    /// The possible `--sheet` flags to include if a command line is suggested for this input. A
    /// text file has just one entry, which selects no sheet.
    pub selections: Vec<Rc<SheetSelection>>,
}
