//! A problem as an ICPC package in the legacy format, which problemtools and DOMjudge read.

mod statement;

use super::bundle;
use super::cli::{NewFile, write_files};
use super::judge::{FileTest, Limits};
use anyhow::Result;
use std::collections::HashSet;
use std::path::PathBuf;

/// DOMjudge takes no bare Rust file as a validator, and would compile it in the edition of 2015.
const BUILD: &str = "#!/bin/sh\nexec rustc --edition 2021 -O -o run main.rs\n";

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
    /// It has a `main`. Only an interactive problem has one.
    pub interactor: Option<&'a [&'a str]>,
    pub solver: &'a [&'a str],
    /// A solution whose arguments give it a fault, and the arguments for each wrong answer.
    pub contestant: &'a str,
    pub faults: &'a [&'a [&'a str]],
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
        let interactor = self
            .interactor
            .map(|files| ("output_validators/interactor", bundle::join(files)));
        for (folder, source) in [validator].into_iter().chain(interactor) {
            files.extend([
                NewFile::new(format!("{folder}/build"), BUILD),
                NewFile::new(format!("{folder}/main.rs"), source),
            ]);
        }
        for fault in self.faults {
            let arguments = format!(
                "{:?}.iter().map(|word| word.to_string())",
                [&["solution"], *fault].concat()
            );
            let source = self.contestant.replace("std::env::args()", &arguments);
            files.push(NewFile::new(
                format!(
                    "submissions/wrong_answer/{}.rs",
                    fault.join("-").replace('-', "_")
                ),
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
        let validation = if self.interactor.is_some() {
            "validation: custom interactive"
        } else {
            "validator_flags: case_sensitive"
        };
        format!(
            "name: {name}\nsource: {source}\nuuid: {uuid}\n{validation}\nlimits:\n  memory: {}\n",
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
