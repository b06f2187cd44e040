//! The `judge` and `tests` commands for non-interactive problems, whose tests are fixed inputs.

use super::file_test::FileTest;
use super::options::Options;
use super::test::Test;
use crate::cli::counted;
use crate::practice::files::{NewFile, write_files};
use anyhow::Result;
use std::path::PathBuf;

/// Whether the judge runs its usual tests, or the larger set that `--exhaustive` selects.
#[derive(Clone, Copy, PartialEq)]
pub enum Coverage {
    Usual,
    Exhaustive,
}

/// A group of test cases that check the same aspect of a solution.
pub struct Group<T> {
    /// A few words on what this group of tests checks.
    pub purpose: &'static str,
    pub tests: Vec<T>,
}

impl<T> Group<T> {
    pub fn new(purpose: &'static str, tests: impl IntoIterator<Item = T>) -> Self {
        let tests = tests.into_iter().collect();
        Self { purpose, tests }
    }
}

/// A type of test case that can list the complete test suite of its problem.
pub trait Suite: FileTest + Test {
    /// Returns the test cases in groups, in the order in which they run.
    fn groups(coverage: Coverage) -> Vec<Group<Self>>;

    /// Returns all the problem's test cases as one flat list.
    fn tests(coverage: Coverage) -> Vec<Self> {
        let groups = Self::groups(coverage).into_iter();
        groups.flat_map(|group| group.tests).collect()
    }

    /// Returns a description of what the tests cover, which is printed when a solution passes them
    /// all.
    fn covered(coverage: Coverage) -> String;
}

/// The arguments of `judge`. Each program gives `--exhaustive` its own help.
#[derive(clap::Args)]
pub struct Judge {
    #[arg(long)]
    exhaustive: bool,
    #[command(flatten)]
    options: Options,
}

impl Judge {
    /// Runs the user's solution on the test suite of `T`, and prints the verdict.
    pub fn run<T: Suite>(self) -> Result<()> {
        let coverage = if self.exhaustive {
            Coverage::Exhaustive
        } else {
            Coverage::Usual
        };
        self.options.judge(|session| {
            session.run(&T::tests(coverage))?;
            Ok(T::covered(coverage))
        })
    }
}

/// The arguments of `tests`.
#[derive(clap::Args)]
pub struct Export {
    /// The folder to write into. Existing files are never overwritten
    dir: PathBuf,
}

impl Export {
    /// Writes the default test suite as numbered `.in` and `.out` files. If any of those files
    /// already exists, writes nothing and returns an error.
    pub fn run<T: Suite>(self) -> Result<()> {
        let tests = T::tests(Coverage::Usual);
        let digits = tests.len().to_string().len();
        let mut files = Vec::new();
        for (number, test) in (1..).zip(&tests) {
            files.push(NewFile::new(format!("{number:0digits$}.in"), test.input()));
            files.push(NewFile::new(
                format!("{number:0digits$}.out"),
                test.expected(),
            ));
        }
        write_files(&self.dir, &files, &counted(tests.len() as u64, "test"))
    }
}
