//! What is known of a file or a sheet before it is read.

use crate::read::plan::hints::SheetSelection;
use std::rc::Rc;
use tooling::cli::Document;

/// Where a file comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    /// A file or a pipe.
    Text,
    /// A person, who waits for each answer.
    Terminal,
    /// A workbook's sheet, whose places are cells.
    Sheet,
}

/// A file or a sheet that is read.
pub struct Input {
    pub document: Document,
    pub kind: InputKind,
    /// The choices of sheets that a hint's flags may be given for. There is at least one.
    pub selections: Vec<Rc<SheetSelection>>,
}
