//! Reads the CPU time, memory and state of running processes from Linux's `/proc`.

use super::Usage;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// The unit of the times in `/proc`, which Linux fixes at a hundredth of a second.
const CLOCK_TICK: Duration = Duration::from_millis(10);

fn entries(folder: String) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

/// Returns the fields of a `stat` file in `/proc`, starting with the third, the process state.
fn stat(path: PathBuf) -> Option<Vec<String>> {
    let text = String::from_utf8_lossy(&fs::read(path).ok()?).into_owned();
    Some(
        text.rsplit_once(')')?
            .1
            .split_whitespace()
            .map(str::to_owned)
            .collect(),
    )
}

/// Returns the value for `key` in `/proc/{id}/status`, without its unit.
fn status(id: u32, key: &str) -> Option<String> {
    let text = String::from_utf8_lossy(&fs::read(format!("/proc/{id}/status")).ok()?).into_owned();
    let line = text
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))?;
    line.split_whitespace().next().map(str::to_owned)
}

/// Returns `true` if `/proc` confirms that this process does not ignore `signal`, and `false` if
/// the signal is ignored or `/proc` cannot be read.
pub fn is_known_not_ignored(signal: i32) -> bool {
    let Some(ignored) = status(std::process::id(), "SigIgn") else {
        return false;
    };
    // A hexadecimal mask, whose lowest bit is signal 1.
    u64::from_str_radix(&ignored, 16).is_ok_and(|mask| mask & (1 << (signal - 1)) == 0)
}

/// Returns the process IDs of the children of process `id`, whichever thread started them.
pub fn children(id: u32) -> Vec<u32> {
    let lists = entries(format!("/proc/{id}/task"))
        .filter_map(|task| fs::read_to_string(task.join("children")).ok());
    lists
        .collect::<Vec<_>>()
        .join(" ")
        .split_whitespace()
        .filter_map(|id| id.parse().ok())
        .collect()
}

/// Returns the peak resident memory of process `id` in bytes, or 0 if it is unknown.
pub fn peak_memory(id: u32) -> u64 {
    status(id, "VmHWM")
        .and_then(|kib| kib.parse::<u64>().ok())
        .map_or(0, |kib| kib << 10)
}

/// Measures the CPU time and memory of process `root`, its descendants and the orphans in its
/// process group. Returns `None` if `root` has exited.
pub fn sample(root: u32) -> Option<Usage> {
    let is_alive = states(root).iter().any(|state| state != "Z");
    is_alive.then(|| usage_of([vec![root], orphans(root)].concat()))
}

/// Returns the CPU time and memory used by the orphaned processes in the process group of `leader`.
pub fn usage_of_orphans(leader: u32) -> Usage {
    usage_of(orphans(leader))
}

/// Returns the processes in the process group of `leader` whose parent has exited, and which have
/// therefore become the judge's children.
fn orphans(leader: u32) -> Vec<u32> {
    let group = |id: u32| {
        stat(format!("/proc/{id}/stat").into())?
            .get(2)?
            .parse()
            .ok()
    };
    let adopted = children(std::process::id()).into_iter();
    adopted
        .filter(|&id| id != leader && group(id) == Some(leader))
        .collect()
}

/// Returns the state letter of each thread of process `id`, such as `R` (running) or `Z` (zombie).
fn states(id: u32) -> Vec<String> {
    let threads = entries(format!("/proc/{id}/task"));
    threads
        .filter_map(|task| stat(task.join("stat"))?.into_iter().next())
        .collect()
}

/// Returns the total CPU time and the highest peak memory of the processes whose IDs are in `open`,
/// and of their descendants.
fn usage_of(mut open: Vec<u32>) -> Usage {
    let mut usage = Usage::default();
    while let Some(id) = open.pop() {
        let fields = stat(format!("/proc/{id}/stat").into()).unwrap_or_default();
        // The process's user and kernel time, then those of the children that it has waited for.
        let ticks = fields
            .iter()
            .skip(11)
            .take(4)
            .filter_map(|ticks| ticks.parse::<u32>().ok());
        usage.cpu += ticks.map(|ticks| CLOCK_TICK * ticks).sum::<Duration>();
        usage.memory = usage.memory.max(peak_memory(id));
        usage.is_busy |= states(id).iter().any(|state| state == "R");
        open.extend(children(id));
    }
    usage
}

/// Returns the ID of the oldest process whose standard output is piped to our standard input.
pub fn writer_of_input() -> Option<u32> {
    let pipe = fs::read_link("/proc/self/fd/0")
        .ok()
        .filter(|link| link.to_string_lossy().starts_with("pipe:"))?;
    let writers = entries("/proc".into())
        .filter(|process| fs::read_link(process.join("fd/1")).is_ok_and(|link| link == pipe));
    let started = |process: PathBuf| {
        let id = process.file_name()?.to_str()?.parse::<u32>().ok()?;
        Some((
            stat(process.join("stat"))?.get(19)?.parse::<u64>().ok()?,
            id,
        ))
    };
    writers.filter_map(started).min().map(|(_, id)| id)
}
