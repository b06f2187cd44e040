//! Tests whether a Java solution that ran out of memory only needs a smaller heap.

use super::run::Solution;
use super::test::Test;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// Reruns a Java solution on `test` with its heap capped at half the memory limit, and returns that
/// `-Xmx` option if it then passes. Returns `None` if it still fails or is not run by `java`. A JVM
/// sizes its default heap from the machine's memory, not from the judge's limit.
pub fn passing_heap_option(test: &impl Test, solution: Solution<'_>) -> Result<Option<String>> {
    let is_java = |word: &OsString| {
        Path::new(word)
            .file_stem()
            .is_some_and(|stem| stem == "java")
    };
    let mut command = solution.command.to_vec();
    command.retain(|word| !word.as_encoded_bytes().starts_with(b"-Xmx"));
    let Some(java) = command.iter().position(is_java) else {
        return Ok(None);
    };
    let option = format!("-Xmx{}m", solution.limits.megabytes.div_ceil(2));
    command.insert(java + 1, option.clone().into());
    let with_option = Solution {
        command: &command,
        limits: solution.limits,
    };
    Ok(test.run(with_option)?.is_ok().then_some(option))
}
