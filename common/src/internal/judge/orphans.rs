//! Kills the processes that left their solution's process group.
//!
//! On Linux the judge asks to become the parent of each orphan below it, and so can find them.
//! On Windows nothing leaves a job object. On other systems such a process gets away.

use process_wrap::std::ChildWrapper;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The process groups of the runs in progress, whose helpers must be left alone.
fn running() -> MutexGuard<'static, Vec<u32>> {
    static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has orphans become the judge's children.
pub fn adopt() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Starts a run, which no sweep touches until its own.
pub fn enrol(
    spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut groups = running();
    let child = spawn()?;
    groups.push(child.id());
    Ok(child)
}

/// Notes that the run in `group` is over, and kills each orphan that belongs to no other.
pub fn sweep_after(group: u32) {
    let mut groups = running();
    groups.retain(|&other| other != group);
    // Killing an orphan makes orphans of its own children.
    #[cfg(target_os = "linux")]
    while kill_orphans(&groups) > 0 {}
}

#[cfg(target_os = "linux")]
fn kill_orphans(spared_groups: &[u32]) -> usize {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::{Pid, getpgid};

    // Orphans go to the main thread, whose id is the process's.
    let list = format!("/proc/self/task/{}/children", std::process::id());
    let list = std::fs::read_to_string(list).unwrap_or_default();
    let children = list
        .split_whitespace()
        .filter_map(|id| id.parse().ok())
        .map(Pid::from_raw);
    let is_spared = |group: Pid| spared_groups.contains(&group.as_raw().unsigned_abs());
    children
        .filter(|&child| !getpgid(Some(child)).is_ok_and(is_spared))
        .filter(|&child| kill(child, Signal::SIGKILL).is_ok())
        .filter(|&child| nix::sys::wait::waitpid(child, None).is_ok())
        .count()
}
