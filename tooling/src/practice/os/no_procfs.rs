//! Replaces `procfs.rs` on systems other than Linux, where a running process cannot be inspected
//! through `/proc`. Each function reports that nothing is known.

use super::Usage;

pub fn sample(_root: u32) -> Option<Usage> {
    None
}

pub fn writer_of_input() -> Option<u32> {
    None
}

#[cfg(unix)]
pub fn usage_of_orphans(_leader: u32) -> Usage {
    Usage::default()
}

#[cfg(unix)]
pub fn peak_memory(_id: u32) -> u64 {
    0
}

#[cfg(unix)]
pub fn is_known_not_ignored(_signal: i32) -> bool {
    false
}
