//! Follows a hint as a user would.

use common::internal::testing::Program;

/// The arguments that a shell makes of the first line of flags in a `message`.
#[track_caller]
pub fn proposed_flags(message: &str) -> Vec<String> {
    let flags = message
        .lines()
        .find(|line| line.starts_with("  --"))
        .expect(message);
    let shell = Program::at("sh").args(["-c", &format!("printf '%s\\n' {flags}")]);
    shell
        .run("")
        .success()
        .out
        .lines()
        .map(str::to_owned)
        .collect()
}
