//! Takes the games and the messages of all files of one call.

use super::ledger::Ledger;
use super::report::Report;
use crate::read::entry::Visitor;
use common::internal::cli::{Message, Severity};

/// The visitor, and what is still to be told.
pub struct Listener<'a> {
    pub visitor: &'a mut dyn Visitor,
    /// The remarks on the files that have been read.
    pub ledger: Ledger,
    report: Report,
}

impl<'a> Listener<'a> {
    pub fn new(visitor: &'a mut dyn Visitor) -> Self {
        Self {
            visitor,
            ledger: Ledger::default(),
            report: Report::default(),
        }
    }

    /// Tells of a `fault` that reading goes on after.
    pub fn fault(&mut self, fault: Message) {
        self.report.faults += 1;
        self.visitor.tell(fault);
    }

    /// Tells a note at once, and keeps a warning for the end.
    #[cfg(feature = "workbooks")]
    pub fn say(&mut self, message: Message) {
        if message.severity == Severity::Warning {
            self.report.warnings.push(message);
        } else {
            self.visitor.tell(message);
        }
    }

    /// Tells the notes, and gives what is to be said after the results.
    pub fn finish(mut self) -> Report {
        for note in self.ledger.take(Severity::Note) {
            self.visitor.tell(note);
        }
        self.report
            .warnings
            .extend(self.ledger.take(Severity::Warning));
        self.report
    }
}
