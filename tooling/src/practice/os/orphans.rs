//! Kills the processes that left their solution's process group, and no others.
//!
//! The judge asks Linux to make it the parent of each orphan below it, and so can find them. That
//! is safe only if all that is below it descends from a solution.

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

/// The leaders of the runs in progress, whose groups must be left alone.
fn running_leaders() -> MutexGuard<'static, Vec<Pid>> {
    static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has orphans become the judge's children.
///
/// Children survive `exec`, so a judge may start with some that are not its own. It then has a fresh
/// copy of itself do the work, passes any interrupt on to that, and ends with its exit code.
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

/// Starts a run, which no sweep touches until its own.
pub fn spawn_registered(command: &mut Command) -> io::Result<Child> {
    let mut leaders = running_leaders();
    let child = command.spawn()?;
    leaders.push(Pid::from_child(&child));
    Ok(child)
}

/// Notes that the run of `leader` is over, and kills each orphan that belongs to no other.
pub fn sweep_after(leader: Pid) {
    let mut leaders = running_leaders();
    leaders.retain(|&other| other != leader);
    // Killing an orphan makes orphans of its own children, so this goes on until a round finds none.
    let mut has_killed = true;
    while has_killed {
        has_killed = false;
        for child in children(process::id()).into_iter().filter_map(pid) {
            let is_spared = leaders.contains(&child)
                || getpgid(Some(child)).is_ok_and(|group| leaders.contains(&group));
            // An orphan's id is ours until we wait for it.
            if !is_spared && kill_process(child, Signal::KILL).is_ok() {
                has_killed |= waitpid(Some(child), WaitOptions::empty()).is_ok();
            }
        }
    }
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}
