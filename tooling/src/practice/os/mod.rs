//! The operating-system-specific parts of the judge: starting, measuring and killing a solution.
//!
//! [`Process`] takes a command to run, and finally returns its exit status and [`Usage`]. Start
//! reading at `unix.rs`. What the judge can do depends on the system:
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

/// The CPU time and memory that a process and its descendants have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak resident memory, in bytes, of the largest single process.
    pub memory: u64,
    /// Whether any thread of the measured processes is running, or is waiting only for a processor.
    pub is_busy: bool,
}
