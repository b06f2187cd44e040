//! The arguments that every judge takes, and the command that repeats one run.

use super::limits::LimitOptions;
use super::run::Solution;
use super::session::{Reported, Session};
use super::test::Test;
use crate::cli::{self, SHELL, UsageError};
use crate::practice::os;
use anyhow::Result;
use common::joined;
use std::ffi::OsString;
use std::path::PathBuf;

/// The arguments that every judge takes.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    limits: LimitOptions,
    /// Repeat a single run. Copy the value from the report of a failure
    #[arg(long, value_name = "RUN", allow_hyphen_values = true)]
    replay: Option<String>,
    /// The solution and its arguments. It runs with your permissions, without a sandbox
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Options {
    /// Judges the solution and prints the verdict. `plan` runs the tests, and returns a description
    /// of what they covered. With `--replay`, only the named test runs and `plan` is not called.
    pub fn judge<T: Test>(
        &self,
        plan: impl FnOnce(&mut Session<'_, T>) -> Result<String>,
    ) -> Result<()> {
        let replay = self.replay.as_ref().map(|run| {
            run.parse::<T>().map_err(|wanted| {
                UsageError::new(format!("--replay takes {wanted}, not {}", cli::quoted(run)))
            })
        });
        let replay = replay.transpose()?;
        os::prepare_to_judge()?;
        let solution = Solution {
            command: &self.command,
            limits: self.limits.or(T::LIMITS),
        };
        #[cfg(unix)]
        os::set_stack_limit(solution.limits.megabytes);
        let replay_command = |test: &T| self.replay_command(test);
        let reported = if replay.is_some() {
            Reported::Original
        } else {
            Reported::Smallest
        };
        let mut session = Session::new(solution, reported, &replay_command);
        let verdict = match replay {
            Some(test) => session.run(&[test]).map(|_| "this run passed".to_owned())?,
            None => {
                let covered = plan(&mut session)?;
                format!("all {} runs passed: {covered}", session.count())
            }
        };
        cli::print(&format!("AC: {verdict}\n"))
    }

    fn replay_command(&self, test: &impl Test) -> String {
        let replay = format!("--replay={test}");
        let replay = SHELL.quote(replay.as_bytes()).unwrap_or(replay);
        let options = joined(self.limits.words().chain([replay]), " ");
        let solution = SHELL.quote_all(self.command.iter().map(|word| word.as_encoded_bytes()));
        let solution = solution.as_deref().unwrap_or("YOUR COMMAND");
        format!("{} judge {options} -- {solution}", own_name())
    }
}

/// Returns the path by which this program was started, quoted for the shell. If the path needs
/// double quotes, returns only the program's name, because PowerShell treats a quoted word at the
/// start of a command as a string.
fn own_name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    match SHELL.quote(path.as_os_str().as_encoded_bytes()) {
        Some(word) if !word.starts_with('"') => word,
        _ => cli::printable_os(path.file_stem().unwrap_or_default()),
    }
}
