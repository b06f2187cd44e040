//! What each operating system does its own way: starting, measuring and killing a solution.
//!
//! | | CPU time and memory | A child that leaves its group |
//! |---|---|---|
//! | Linux | While it runs, and at its exit | Is found and killed |
//! | Other Unix | At its exit | Gets away |
//! | Windows | Not measured | Cannot leave its job object |

#[cfg(target_os = "linux")]
mod orphans;
mod procfs;
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use procfs::{Usage, sample, writer_of_input};
pub use signals::{check_interrupt, take_charge};
#[cfg(unix)]
pub use unix::Process;
#[cfg(windows)]
pub use windows::Process;
