//! What each operating system does its own way: starting, measuring and killing a solution.
//!
//! | | CPU time and memory | A child that leaves its group |
//! |---|---|---|
//! | Linux | While it runs, and at its exit | Is found and killed |
//! | Other Unix | At its exit | Gets away |
//! | Windows | Not measured | Cannot leave its job object |

#[cfg(target_os = "linux")]
mod orphans;
#[cfg_attr(not(target_os = "linux"), path = "no_procfs.rs")]
mod procfs;
mod signals;
#[cfg(unix)]
mod stack;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use procfs::{sample, writer_of_input};
pub use signals::{catch_interrupts, check_interrupt, prepare_to_judge};
#[cfg(unix)]
pub use stack::set_stack_limit;
#[cfg(unix)]
pub use unix::Process;
#[cfg(windows)]
pub use windows::Process;

use std::time::Duration;

/// What a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak of the resident bytes of the largest.
    pub memory: u64,
    /// Whether any of their threads is running, or waits only for a processor.
    pub is_busy: bool,
}
