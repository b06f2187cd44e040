//! Lets a solution's stack grow to the memory limit, as contest judges do.
//!
//! glibc also gives each new thread a stack of this size. Those pages count as memory only once
//! they are used, but they are reserved when the thread starts. So the limit is never "unlimited",
//! for which glibc gives a thread only 2 MB, and never so large that the system refuses to reserve
//! it.

use rustix::process::{Resource, getrlimit, setrlimit};

/// The lowest stack limit that the judge sets, which is the usual default. Even a smaller memory
/// limit does not lower it, because the judge itself runs under the same stack limit.
const MIN_MEGABYTES: u32 = 8;

/// The highest stack limit that the judge sets. A much higher one could stop threads from starting,
/// since Linux refuses to reserve a stack that is larger than the machine's memory.
const MAX_MEGABYTES: u32 = 1024;

/// Sets the stack limit of this process, which each solution inherits, as near to `megabytes` as
/// the system allows.
pub fn set_stack_limit(megabytes: u32) {
    // Reserved pages count against these two limits, so large stacks would stop threads from
    // starting.
    #[cfg(target_os = "linux")]
    if getrlimit(Resource::As).current.is_some() || getrlimit(Resource::Data).current.is_some() {
        return;
    }
    let wanted = u64::from(megabytes.clamp(MIN_MEGABYTES, MAX_MEGABYTES)) << 20;
    let mut limit = getrlimit(Resource::Stack);
    limit.current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
    // If the system refuses, solutions keep the shell's limit.
    let _ = setrlimit(Resource::Stack, limit);
}
