//! A solution that someone else has started, at the other end of standard input and output.

use super::capture::{Capture, TICK};
use super::limits::{Ending, Limits, Meter};
use super::watched::Watched;
use crate::cli;
use crate::practice::os;
use anyhow::Result;
use std::io;
use std::time::Duration;

/// How long its last words may take to arrive. The runner may keep the pipe open after it has gone.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(200);

/// The solution. Where its process can be found, it is measured as in a [`Run`](super::Run).
pub struct Peer {
    output: Capture,
    meter: Meter,
    is_found: bool,
}

impl Peer {
    pub fn new(limits: Limits) -> Self {
        let process = os::writer_of_input();
        Self {
            output: Capture::new(io::stdin()),
            meter: Meter::new(limits, process),
            is_found: process.is_some(),
        }
    }
}

impl Watched for Peer {
    fn send(&mut self, line: &str) -> Result<()> {
        self.meter.ask();
        match cli::print(&format!("{line}\n")) {
            // A solution that has left must not pass for one that won.
            Err(error) if cli::is_closed_pipe(&error) => Ok(()),
            outcome => outcome,
        }
    }

    fn output(&mut self) -> &mut Capture {
        &mut self.output
    }

    fn tick(&mut self) -> Result<Option<Ending>> {
        self.output.wait(TICK);
        let passed = self.meter.check();
        let has_left = self.output.is_closed() || (self.is_found && self.meter.is_gone);
        if has_left {
            self.output.drain(DRAIN_TIMEOUT);
        }
        Ok(match passed {
            _ if self.output.is_flooded() => Some(Ending::Flooded),
            _ if has_left => Some(Ending::Left),
            Some(Ending::Idle(_)) if !self.is_found => Some(Ending::Silent),
            passed => passed,
        })
    }

    fn finish(&mut self) -> Result<Ending> {
        // Without its process in sight, an open pipe does not show that it is still running.
        if !self.is_found {
            self.output.drain(DRAIN_TIMEOUT);
            return Ok(Ending::Left);
        }
        loop {
            if let Some(ending) = self.tick()? {
                return Ok(ending);
            }
        }
    }
}
