//! Holds the state that lasts across all input files: the visitor that receives the games, and the
//! messages that have not been printed yet.

use super::ledger::Ledger;
use super::report::Report;
use super::unwanted::Unwanted;
use crate::notation::Purpose;
use crate::read::entry::Visitor;
use tooling::cli::{Hint, Message, Severity};

/// The maximum number of input errors that `stats` and `--history` print. Further errors are only
/// counted.
const SHOWN_FAULTS: u64 = 20;

const LISTING_HINT: &str = "`bowling-score stats --rows` shows each row, and why it counts or not";

/// The destination of everything that is read from the input files: the visitor that receives the
/// games, and the notes, warnings and error counts that have not been printed yet.
pub struct Listener<'a> {
    pub visitor: &'a mut dyn Visitor,
    /// The notes and warnings from the files that have been read so far.
    pub ledger: Ledger,
    /// Sample values from the rows of the current file that `--where` has filtered out.
    pub unwanted: Unwanted,
    /// The hint that recommends `stats --rows`. It is `None` once a message has included the hint,
    /// or if the rows are already being listed.
    pub listing_hint: Option<Hint>,
    pub report: Report,
}

impl<'a> Listener<'a> {
    pub fn new(visitor: &'a mut dyn Visitor) -> Self {
        Self {
            listing_hint: (!visitor.lists_rows()).then(|| LISTING_HINT.into()),
            visitor,
            ledger: Ledger::default(),
            unwanted: Unwanted::default(),
            report: Report::default(),
        }
    }

    /// Counts an input error after which reading continues, and reports it unless too many have
    /// been shown already.
    pub fn fault(&mut self, fault: Message) {
        if self.shows_next_fault() {
            self.report.shown_faults += 1;
            self.visitor.tell(fault);
        }
        self.report.faults += 1;
    }

    /// Returns whether the next input error will be printed. `stats` prints only the first few, so
    /// that they do not bury its results. Other commands print every error.
    pub fn shows_next_fault(&self) -> bool {
        self.visitor.purpose() != Purpose::Stats || self.report.faults < SHOWN_FAULTS
    }

    /// Ends the reading of all files. Reports the notes about the input now, and returns the
    /// warnings and the error counts, which are printed after the command's results.
    pub fn finish(mut self) -> Report {
        for note in self.ledger.take(Severity::Note, &mut self.listing_hint) {
            self.visitor.tell(note);
        }
        self.report
            .warnings
            .extend(self.ledger.take(Severity::Warning, &mut self.listing_hint));
        self.report
    }
}
