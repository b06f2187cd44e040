//! The `package` command, which writes a problem in the legacy ICPC package format that
//! problemtools and DOMjudge read.
//!
//! A program describes its problem in a [`Package`]. [`Destination::write`] turns that into a
//! folder with the statement, tests, validators and sample solutions. Start reading at
//! `Package::files`.

#[clippy::msrv = "1.75"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod checker;
mod statement;

use super::files::{NewFile, write_files};
use super::judge::{FileTest, Limits};
use super::source::bundle;
use crate::cli::{Message, quoted};
use anyhow::Result;
use std::collections::HashSet;
use std::path::PathBuf;

/// The shell script that compiles a validator. DOMjudge needs such a script for a validator that is
/// written in Rust.
///
/// The script sets the edition, which would default to 2015, and a folder for temporary files,
/// which DOMjudge's sandbox lacks. That sandbox has the Linux distribution's compiler, so
/// validators must build on Rust 1.75.
const BUILD: &str =
    "#!/bin/sh\nexport PATH TMPDIR=\"$PWD\"\nexec rustc --edition 2021 -O -o run main.rs\n";

const VALIDATOR_MAIN: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string());
    if let Err(why) = input.and_then(|input| validate(&input)) {
        eprintln!("{why}");
        std::process::exit(43);
    }
    std::process::exit(42);
}
"#;

/// The arguments of `package`.
#[derive(clap::Args)]
pub struct Destination {
    /// The folder to write into, named with lower-case letters and digits only. Existing files are
    /// never overwritten
    dir: PathBuf,
}

/// One test case of a problem package: an input and its expected answer.
pub struct Case {
    /// A few words on what the test case checks, written to its `.desc` file.
    pub description: String,
    pub input: String,
    pub answer: String,
    /// The transcript of a sample for an interactive problem. Lines that the solution reads start
    /// with `<`, and lines that it writes start with `>`.
    pub interaction: Option<String>,
}

impl Case {
    pub fn of(test: &impl FileTest, description: impl Into<String>) -> Self {
        // Contest systems require every file to end with a newline.
        let input = test.input().trim_end_matches('\n').to_owned() + "\n";
        Self {
            description: description.into(),
            input,
            answer: test.expected(),
            interaction: None,
        }
    }
}

/// Everything needed to write one problem's contest package. Each validator or solver is given as a
/// list of source texts, which are joined into one file.
pub struct Package<'a> {
    pub name: &'a str,
    pub source: &'a str,
    pub uuid: &'a str,
    pub limits: Limits,
    /// The problem statement, in the plain-text format that the module `statement` describes.
    pub statement: &'a str,
    pub samples: Vec<Case>,
    /// The test cases that contestants do not see. A case that repeats an earlier input is left
    /// out.
    pub secret: Vec<Case>,
    /// The source texts of the input validator, which must define
    /// `fn validate(input: &str) -> Result<(), String>`.
    pub input_validator: &'a [&'a str],
    pub output: Validation<'a>,
    pub solver: &'a [&'a str],
    /// The source of a short, correct solution in Rust. Its first line must be a comment.
    pub simple: &'a str,
    /// The edits that each turn the short Rust solution into a deliberately wrong one.
    pub bugs: &'a [Bug],
    /// The source of a short, correct solution in Python. It is the slowest accepted solution, so
    /// problemtools derives its time limit from it.
    pub simple_python: &'a str,
    /// The source of a short, correct solution in C++.
    pub simple_cpp: &'a str,
}

/// How a solution's output is judged.
#[derive(Clone, Copy)]
pub enum Validation<'a> {
    /// The output is compared with the answer line by line, as the local judge does.
    Lines { allows_trailing_blanks: bool },
    /// The solution is judged by an interactor, a program that talks to it. The interactor is built
    /// from these source texts, the first of which defines `main`.
    Interactor(&'a [&'a str]),
}

/// A text replacement that turns a correct solution into a wrong one: the first occurrence of
/// `right` becomes `wrong`.
pub struct Bug {
    pub file: &'static str,
    /// A description of the bug, written as a comment on the wrong solution's first line.
    pub what: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

impl Destination {
    /// Writes `package` into the chosen folder, and warns if problemtools would reject the folder's
    /// name.
    pub fn write(self, package: &Package<'_>) -> Result<()> {
        write_files(&self.dir, &package.files(), "the package")?;
        let folder = self.dir.canonicalize()?;
        let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
        let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        if !name.iter().all(is_allowed) {
            let text = format!(
                "a package's name may have only a-z and 0-9, so verifyproblem will refuse {}",
                quoted(name)
            );
            Message::warning(text).with_hint("rename the folder").tell();
        }
        Ok(())
    }
}

/// Returns the two files of a validator in `folder`: its `build` script, and a `main.rs` that
/// contains `source`.
fn program(folder: &str, source: String) -> [NewFile; 2] {
    [
        NewFile::new(format!("{folder}/build"), BUILD),
        NewFile::new(format!("{folder}/main.rs"), source),
    ]
}

impl Package<'_> {
    fn files(&self) -> Vec<NewFile> {
        let statement = self.statement.replace("\r\n", "\n");
        let mut files = vec![
            NewFile::new("problem.yaml", self.settings()),
            NewFile::new(
                ".timelimit",
                format!("{}\n", self.limits.time.as_secs_f64()),
            ),
            NewFile::new(
                "problem_statement/problem.en.tex",
                statement::latex(self.name, &statement),
            ),
            NewFile::new("problem.txt", self.plain_statement(&statement)),
        ];
        files.extend(self.validators());
        files.extend(self.submissions());
        files.extend(self.data());
        files
    }

    fn validators(&self) -> Vec<NewFile> {
        let input = bundle::join(self.input_validator) + VALIDATOR_MAIN;
        let output = match self.output {
            Validation::Interactor(files) => {
                program("output_validators/interactor", bundle::join(files))
            }
            Validation::Lines {
                allows_trailing_blanks,
            } => {
                let source = bundle::join(&[
                    include_str!("checker.rs"),
                    include_str!("../judge/lines.rs"),
                ]);
                let rule = |value| format!("const ALLOWS_TRAILING_BLANKS: bool = {value};");
                program(
                    "output_validators/checker",
                    source.replace(&rule(false), &rule(allows_trailing_blanks)),
                )
            }
        };
        program("input_validators/validator", input)
            .into_iter()
            .chain(output)
            .collect()
    }

    fn submissions(&self) -> Vec<NewFile> {
        let mut files = vec![
            NewFile::new(
                "submissions/accepted/solver.rs",
                bundle::solver(self.solver),
            ),
            NewFile::new("submissions/accepted/simple.rs", self.simple),
            NewFile::new("submissions/accepted/simple.py", self.simple_python),
            NewFile::new("submissions/accepted/simple.cpp", self.simple_cpp),
        ];
        let (_comment, code) = self.simple.split_once('\n').unwrap_or(("", self.simple));
        for bug in self.bugs {
            let path = format!("submissions/wrong_answer/{}.rs", bug.file);
            let code = code.replacen(bug.right, bug.wrong, 1);
            files.push(NewFile::new(path, format!("// Bug: {}.\n{code}", bug.what)));
        }
        files
    }

    fn data(&self) -> Vec<NewFile> {
        let mut files = Vec::new();
        let mut seen = HashSet::new();
        for (group, cases) in [("sample", &self.samples), ("secret", &self.secret)] {
            let new_cases = cases.iter().filter(|case| seen.insert(&case.input));
            for (number, case) in (1..).zip(new_cases) {
                let stem = format!("data/{group}/{number:03}");
                files.push(NewFile::new(format!("{stem}.in"), &case.input));
                files.push(NewFile::new(format!("{stem}.ans"), &case.answer));
                let description = format!("{}\n", case.description);
                files.push(NewFile::new(format!("{stem}.desc"), description));
                if let Some(lines) = &case.interaction {
                    files.push(NewFile::new(format!("{stem}.interaction"), lines));
                }
            }
        }
        files
    }

    fn settings(&self) -> String {
        let Self {
            name, source, uuid, ..
        } = self;
        let validation = match self.output {
            Validation::Interactor(_) => "custom interactive",
            Validation::Lines { .. } => "custom",
        };
        format!(
            "name: {name}\nsource: {source}\nuuid: {uuid}\nvalidation: {validation}\nlimits:\n  memory: {}\n",
            self.limits.megabytes
        )
    }

    /// Returns the plain-text problem statement that DOMjudge shows, with the title, limits and
    /// samples.
    fn plain_statement(&self, statement: &str) -> String {
        let Limits { time, megabytes } = self.limits;
        let mut text = format!(
            "{}\n{}\n\nTime limit: {time:?}. Memory limit: {megabytes} MB.\n\n{statement}",
            self.name,
            "=".repeat(self.name.len())
        );
        for (number, sample) in (1..).zip(&self.samples) {
            let Case {
                input,
                answer,
                interaction,
                ..
            } = sample;
            text += &match interaction {
                Some(lines) => format!(
                    "\nSample interaction {number} (you read what follows < and write what follows >):\n{lines}"
                ),
                None => {
                    format!("\nSample input {number}:\n{input}\nSample output {number}:\n{answer}")
                }
            };
        }
        text
    }
}
