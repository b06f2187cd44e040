//! Takes the games and the messages of all files of one call.

use super::ledger::Ledger;
use super::report::Report;
use super::unwanted::Unwanted;
use crate::notation::Purpose;
use crate::read::entry::Visitor;
use tooling::cli::{Hint, Message, Severity};

/// How many faults `stats` and `--history` show.
const SHOWN_FAULTS: u64 = 20;

const LISTING: &str = "`bowling-score stats --rows` shows each row, and why it counts or not";

/// The visitor, and what is still to be told.
pub struct Listener<'a> {
    pub visitor: &'a mut dyn Visitor,
    /// The remarks on the files that have been read.
    pub ledger: Ledger,
    /// What `--where` has left out of the file in hand.
    pub unwanted: Unwanted,
    /// The hint at the listing, until a message has given it.
    pub pointer: Option<Hint>,
    pub report: Report,
}

impl<'a> Listener<'a> {
    pub fn new(visitor: &'a mut dyn Visitor) -> Self {
        Self {
            pointer: (!visitor.lists_rows()).then(|| LISTING.into()),
            visitor,
            ledger: Ledger::default(),
            unwanted: Unwanted::default(),
            report: Report::default(),
        }
    }

    /// Tells of a `fault` that reading goes on after.
    pub fn fault(&mut self, fault: Message) {
        if self.shows_next_fault() {
            self.report.shown_faults += 1;
            self.visitor.tell(fault);
        }
        self.report.faults += 1;
    }

    /// The statistics come last, and must not drown. Other commands have a fault in place of each answer.
    pub fn shows_next_fault(&self) -> bool {
        self.visitor.purpose() != Purpose::Stats || self.report.faults < SHOWN_FAULTS
    }

    /// Tells the notes, and gives what is to be said after the results.
    pub fn finish(mut self) -> Report {
        for note in self.ledger.take(Severity::Note, &mut self.pointer) {
            self.visitor.tell(note);
        }
        self.report
            .warnings
            .extend(self.ledger.take(Severity::Warning, &mut self.pointer));
        self.report
    }
}
