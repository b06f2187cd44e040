//! A problem as an ICPC package in the legacy format, which problemtools and DOMjudge read.

#[clippy::msrv = "1.75"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod checker;
mod statement;

use super::judge::{FileTest, Limits};
use super::source::bundle;
use crate::internal::cli::{NewFile, write_files};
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
    pub input: String,
    pub answer: String,
    /// The lines of an interactive sample, after `<` if the solution reads them and `>` if it writes them.
    pub interaction: Option<String>,
}

impl Case {
    pub fn of(test: &impl FileTest) -> Self {
        // Contest systems want each file to end its last line.
        let input = test.input().trim_end_matches('\n').to_owned() + "\n";
        Self {
            input,
            answer: test.expected(),
            interaction: None,
        }
    }
}

/// All that is a problem's own. A program is given as its files, which [`bundle`] joins.
pub struct Package<'a> {
    pub name: &'a str,
    pub source: &'a str,
    pub uuid: &'a str,
    pub limits: Limits,
    /// In the form that the module `statement` describes.
    pub statement: &'a str,
    pub samples: Vec<Case>,
    /// Those that repeat an earlier test are left out.
    pub secret: Vec<Case>,
    /// It has `fn validate(input: &str) -> Result<(), String>`.
    pub input_validator: &'a [&'a str],
    pub output: Validation<'a>,
    pub solver: &'a [&'a str],
    /// A short right solution, and the bugs that each make a wrong one of it.
    pub simple: &'a str,
    pub bugs: &'a [Bug],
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
        write_files(&self.dir, &package.files(), "the package")
    }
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
            NewFile::new(
                "submissions/accepted/solver.rs",
                bundle::solver(self.solver),
            ),
        ];
        let validator = (
            "input_validators/validator",
            bundle::join(self.input_validator) + VALIDATOR_MAIN,
        );
        let checker = match self.output {
            Validation::Interactor(files) => ("output_validators/interactor", bundle::join(files)),
            Validation::Lines {
                allows_trailing_blanks,
            } => {
                let rule =
                    format!("const ALLOWS_TRAILING_BLANKS: bool = {allows_trailing_blanks};");
                let source = bundle::join(&[
                    include_str!("checker.rs"),
                    include_str!("../judge/lines.rs"),
                ]);
                (
                    "output_validators/checker",
                    source.replace("const ALLOWS_TRAILING_BLANKS: bool = false;", &rule),
                )
            }
        };
        for (folder, source) in [validator, checker] {
            files.extend([
                NewFile::new(format!("{folder}/build"), BUILD),
                NewFile::new(format!("{folder}/main.rs"), source),
            ]);
        }
        files.push(NewFile::new("submissions/accepted/simple.rs", self.simple));
        let program = &self.simple[self.simple.find('\n').map_or(0, |end| end + 1)..];
        for Bug {
            file,
            what,
            right,
            wrong,
        } in self.bugs
        {
            let source = format!("// Bug: {what}.\n{}", program.replacen(right, wrong, 1));
            files.push(NewFile::new(
                format!("submissions/wrong_answer/{file}.rs"),
                source,
            ));
        }
        let mut seen = HashSet::new();
        for (group, cases) in [("sample", &self.samples), ("secret", &self.secret)] {
            for (number, case) in (1..).zip(cases.iter().filter(|case| seen.insert(&case.input))) {
                let texts = [("in", &case.input), ("ans", &case.answer)]
                    .into_iter()
                    .chain(case.interaction.iter().map(|text| ("interaction", text)));
                files.extend(texts.map(|(ending, text)| {
                    NewFile::new(format!("data/{group}/{number:03}.{ending}"), text)
                }));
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
        for (
            number,
            Case {
                input,
                answer,
                interaction,
            },
        ) in (1..).zip(&self.samples)
        {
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
