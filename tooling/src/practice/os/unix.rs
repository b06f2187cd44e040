//! Runs a solution on Unix, in its own process group so that its children can be killed with it.

use super::Usage;
use super::procfs::{peak_memory, usage_of_orphans};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use wait4::Wait4;

/// A solution's process. It has not been waited for yet, so its process ID cannot have been reused.
pub struct Process(Child);

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0);
        #[cfg(target_os = "linux")]
        return super::orphans::spawn_registered(&mut command).map(Self);
        #[cfg(not(target_os = "linux"))]
        return command.spawn().map(Self);
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (
            self.0.stdin.take(),
            self.0.stdout.take(),
            self.0.stderr.take(),
        )
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.0)), options)?.is_some())
    }

    /// Kills the process and everything that it started, then waits for it. Returns its exit status
    /// and resource usage.
    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        let leader = Pid::from_child(&self.0);
        let left_behind = usage_of_orphans(self.id());
        // Each of these fails only if there is nothing left to kill.
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = self.0.kill();
        let ended = self.0.wait4();
        #[cfg(target_os = "linux")]
        super::orphans::sweep_after(leader);
        let wait4::ResUse { status, rusage } = ended?;
        // Before `exec` the child had the judge's memory, so only a higher peak is the solution's
        // own.
        let memory = if rusage.maxrss > peak_memory(std::process::id()) {
            rusage.maxrss
        } else {
            0
        };
        Ok((
            status,
            Usage {
                cpu: rusage.utime + rusage.stime + left_behind.cpu,
                memory,
                is_busy: false,
            },
        ))
    }
}
