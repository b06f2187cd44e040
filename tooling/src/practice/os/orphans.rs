//! Kills the processes that left their solution's process group, and no others.
//!
//! The judge asks Linux to make it the parent of every orphaned descendant, so that it can find
//! them. Killing them is safe only if every descendant of the judge comes from a solution.

use super::procfs::children;
use crate::cli::SilentExit;
use anyhow::{Context, Result, bail};
use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpid, kill_process, set_child_subreaper, waitpid,
};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Locks and returns the process group leaders of the solutions that are still running. Their
/// groups must not be killed.
fn running_leaders() -> MutexGuard<'static, Vec<Pid>> {
    static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the judge a subreaper, so that its orphaned descendants become its own children.
///
/// Child processes survive `exec`, so the judge may start with children that it did not create. In
/// that case it runs a fresh copy of itself to do the judging, forwards any interrupt to the copy,
/// and exits with the copy's exit code.
pub fn adopt(check_interrupt: fn() -> Result<()>) -> Result<()> {
    if children(process::id()).is_empty() {
        let _ = set_child_subreaper(Some(getpid()));
        return Ok(());
    }
    let mut arguments = std::env::args_os();
    let mut command = Command::new("/proc/self/exe");
    let mut copy = command
        .arg0(arguments.next().unwrap_or_default())
        .args(arguments)
        .spawn()
        .context("cannot start the judge")?;
    loop {
        if let Some(status) = copy.try_wait()? {
            bail!(SilentExit(status.code().map_or(1, |code| code as u8)));
        }
        if check_interrupt().is_err() {
            kill_process(Pid::from_child(&copy), Signal::TERM)?;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Spawns a solution and registers it as running, so that cleaning up after other solutions does
/// not kill it.
pub fn spawn_registered(command: &mut Command) -> io::Result<Child> {
    let mut leaders = running_leaders();
    let child = command.spawn()?;
    leaders.push(Pid::from_child(&child));
    Ok(child)
}

/// Unregisters the finished solution whose process ID is `leader`, and kills every orphaned process
/// that does not belong to a solution that is still running.
pub fn sweep_after(leader: Pid) {
    let mut leaders = running_leaders();
    leaders.retain(|&other| other != leader);
    // Killing an orphan makes orphans of its children, so repeat until a pass finds none.
    let mut has_killed = true;
    while has_killed {
        has_killed = false;
        for child in children(process::id()).into_iter().filter_map(pid) {
            let is_spared = leaders.contains(&child)
                || getpgid(Some(child)).is_ok_and(|group| leaders.contains(&group));
            // An orphan's process ID cannot be reused until we wait for it, so killing by ID is
            // safe.
            if !is_spared && kill_process(child, Signal::KILL).is_ok() {
                has_killed |= waitpid(Some(child), WaitOptions::empty()).is_ok();
            }
        }
    }
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}
