//! Runs a solution on Windows, in its own job object so that its children can be killed with it.

use super::Usage;
use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

pub struct Process(Box<dyn ChildWrapper>);

impl Process {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (
            self.0.stdin().take(),
            self.0.stdout().take(),
            self.0.stderr().take(),
        )
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Kills the process and everything that it started, and returns its exit status. The returned
    /// usage is zero, because it is not measured on Windows.
    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        let _ = self.0.start_kill(); // It fails only if there is nothing left to kill.
        Ok((self.0.inner_mut().wait()?, Usage::default()))
    }
}
