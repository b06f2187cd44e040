//! Talks to a solution that another program has started and connected to the judge's standard input
//! and output.

use super::capture::{Capture, TICK};
use super::limits::{Ending, Limits, Meter};
use super::watched::Watched;
use crate::cli;
use crate::practice::os;
use anyhow::Result;
use std::io;
use std::time::Duration;

/// How long to wait for remaining output after the solution has exited. The program that started
/// the solution may keep the pipe open, so the judge cannot simply wait for it to close.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(200);

/// A solution that another program has connected to the judge's standard input and output. If its
/// process can be found, its time and memory are measured as in a [`Run`](super::Run).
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
            // A broken pipe would end the judge with exit code 0, as if the solution had passed.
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
        // If the process was not found, an open pipe does not prove that it is still running.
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
