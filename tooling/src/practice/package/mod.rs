//! A problem as an ICPC package in the legacy format, which problemtools and DOMjudge read.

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

/// DOMjudge takes no bare Rust file as a validator, and would compile it in the edition of 2015. It
/// builds in a chroot without a folder for temporary files, and with the distribution's compiler, so
/// a validator keeps to Rust 1.75.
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
    /// The folder to write into, named in lower-case letters and digits. No file in it is overwritten
    dir: PathBuf,
}

/// One test.
pub struct Case {
    /// What it tries, in a few words.
    pub description: String,
    pub input: String,
    pub answer: String,
    /// The lines of an interactive sample, after `<` if the solution reads them and `>` if it writes them.
    pub interaction: Option<String>,
}

impl Case {
    pub fn of(test: &impl FileTest, description: impl Into<String>) -> Self {
        // Contest systems want each file to end its last line.
        let input = test.input().trim_end_matches('\n').to_owned() + "\n";
        Self {
            description: description.into(),
            input,
            answer: test.expected(),
            interaction: None,
        }
    }
}

/// All that is a problem's own. A program is given as its files, which `bundle` joins.
pub struct Package<'a> {
    pub name: &'a str,
    pub source: &'a str,
    pub uuid: &'a str,
    pub limits: Limits,
    /// In the form that the module `statement` describes.
    pub statement: &'a str,
    pub samples: Vec<Case>,
    /// A test that repeats an earlier one is left out.
    pub secret: Vec<Case>,
    /// It has `fn validate(input: &str) -> Result<(), String>`.
    pub input_validator: &'a [&'a str],
    pub output: Validation<'a>,
    pub solver: &'a [&'a str],
    /// A short right solution, and the bugs that each make a wrong one of it.
    pub simple: &'a str,
    pub bugs: &'a [Bug],
    /// The short solution in Python. As the slowest that is accepted, it sets problemtools' time limit.
    pub simple_python: &'a str,
    /// The short solution in C++.
    pub simple_cpp: &'a str,
}

/// How a solution's output is judged.
#[derive(Clone, Copy)]
pub enum Validation<'a> {
    /// By its lines, as the local judge does.
    Lines { allows_trailing_blanks: bool },
    /// By these files, of which the first has a `main`.
    Interactor(&'a [&'a str]),
}

/// One change to a right solution.
pub struct Bug {
    pub file: &'static str,
    /// What is wrong, for the first line.
    pub what: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

impl Destination {
    /// Writes the package.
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

/// The files of a validator with this `source`, in its `folder`.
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

    /// What DOMjudge shows.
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
