//! `judge` and `tests`, for a problem whose tests are files.

use super::file_test::FileTest;
use super::options::Options;
use super::test::Test;
use crate::cli::counted;
use crate::practice::files::{NewFile, write_files};
use anyhow::Result;
use std::path::PathBuf;

/// How many of a problem's inputs are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Coverage {
    Usual,
    Exhaustive,
}

/// Tests with one purpose.
pub struct Group<T> {
    /// What they try, in a few words.
    pub purpose: &'static str,
    pub tests: Vec<T>,
}

impl<T> Group<T> {
    pub fn new(purpose: &'static str, tests: impl IntoIterator<Item = T>) -> Self {
        let tests = tests.into_iter().collect();
        Self { purpose, tests }
    }
}

/// A problem's tests.
pub trait Suite: FileTest + Test {
    /// The tests, in the order in which they run.
    fn groups(coverage: Coverage) -> Vec<Group<Self>>;

    /// The tests of all groups.
    fn tests(coverage: Coverage) -> Vec<Self> {
        let groups = Self::groups(coverage).into_iter();
        groups.flat_map(|group| group.tests).collect()
    }

    /// What those tests cover, for the verdict.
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
    /// Judges the solution.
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
    /// The folder to write into. No file in it is overwritten
    dir: PathBuf,
}

impl Export {
    /// Writes the usual tests as `NAME.in` and `NAME.out`, or nothing if one of those exists.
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
