//! Tests that are one input and one right output.

use super::{Failure, Run, Solution, Verdict};
use crate::internal::cli::{self, printable};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;

/// A test with one right output.
pub trait FileTest {
    /// The solution's standard input.
    fn input(&self) -> String;

    /// The right output.
    fn expected(&self) -> String;

    /// Why `given`, the output's lines, is wrong. It is never the right output.
    fn explain(&self, given: &[&str]) -> String;

    /// Runs `solution` on the input. The format is exact, but for CRLF and the last line end.
    fn check(&self, solution: &Solution) -> Result<Option<Failure>> {
        let (input, expected) = (self.input(), self.expected());
        // A file and not a pipe, as on a judge, where a solution may map its input or seek in it.
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut run = Run::start(solution, file.into())?;
        let failure = run.finish()?.failure().or_else(|| {
            let output = String::from_utf8_lossy(run.output());
            let given: Vec<_> = output.lines().collect();
            let is_right = expected.lines().eq(given.iter().copied());
            (!is_right).then(|| Failure::new(Verdict::WrongAnswer, self.explain(&given)))
        });
        Ok(failure.map(|failure| {
            let failure = failure.show("Smallest failing input found", &input);
            let failure = failure.quote("Expected", expected.as_bytes());
            let failure = failure.quote("Given", run.output());
            run.with_errors(failure)
        }))
    }
}

/// Writes `tests` into `folder` as `NAME.in` and `NAME.out`, or nothing if one of those exists.
pub fn write_tests(folder: &Path, tests: &[impl FileTest]) -> Result<()> {
    let shown = |path: &Path| printable(path.as_os_str().as_encoded_bytes());
    let digits = tests.len().to_string().len();
    let files = (1..).zip(tests).flat_map(|(number, test)| {
        let path = |ending| folder.join(format!("{number:0digits$}.{ending}"));
        [(path("in"), test.input()), (path("out"), test.expected())]
    });
    let files: Vec<_> = files.collect();
    if let Some((path, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        bail!("{} exists already, so nothing was written", shown(path));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown(folder)))?;
    for (path, text) in files {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", shown(&path)))?;
    }
    cli::print(&format!(
        "Wrote {} tests to {}\n",
        tests.len(),
        shown(folder)
    ))
}
