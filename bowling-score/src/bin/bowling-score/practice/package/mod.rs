//! Builds the ICPC problem package for bowling-score, which a contest system can import.
//!
//! Start reading at [`write()`], which passes the statement, the judge's tests, the input validator
//! and the example solutions to `tooling`, to be written to disk. The other files in this folder
//! are copied into the package.

#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod simple;
#[clippy::msrv = "1.75"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod validator;

use crate::practice::files::SOLVER;
use crate::practice::judge::{self, Round};
use anyhow::Result;
use bowling_score::internal::{GAME_SOURCE, RULES_TEXT};
use tooling::practice::judge::{Coverage, FileTest, Suite, Test};
use tooling::practice::package::{Bug, Case, Destination, Package, Validation};

/// Deliberate bugs for the package's wrong solutions. Each is made by replacing a piece of text in
/// `simple.rs`.
const BUGS: [Bug; 4] = [
    Bug {
        file: "fill_frames",
        what: "the fill balls are scored as frames of their own",
        right: "0..10",
        wrong: "0..12",
    },
    Bug {
        file: "short_strike",
        what: "a strike gets only one ball as its bonus",
        right: "10 { 3 }",
        wrong: "10 { own + 1 }",
    },
    Bug {
        file: "spare_ten",
        what: "a spare mark counts as ten pins",
        right: "10 - pins[pins.len() - 1]",
        wrong: "10",
    },
    Bug {
        file: "no_fill",
        what: "the tenth frame gets no bonus",
        right: "if sum(at, own) == 10 { 3 } else { 2 }",
        wrong: "if sum(at, own) == 10 && _frame < 9 { 3 } else { own }",
    },
];

/// Writes the ICPC problem package, with its statement, tests and solutions, to `destination`.
pub fn write(destination: Destination) -> Result<()> {
    let mut secret = Vec::new();
    for group in Round::groups(Coverage::Usual) {
        secret.extend(
            group
                .tests
                .iter()
                .map(|round| Case::of(round, group.purpose)),
        );
    }
    destination.write(&Package {
        name: "Bowling Score",
        source: "Baekjoon Online Judge, problem 17215",
        uuid: "b1db08aa-fa82-413f-8c33-4e60de197318",
        limits: Round::LIMITS,
        statement: &format!("{RULES_TEXT}\n{}", include_str!("statement.txt")),
        samples: judge::samples()
            .iter()
            .map(|sample| Case::of(sample, "A published sample"))
            .collect(),
        secret,
        input_validator: &[include_str!("validator.rs"), GAME_SOURCE],
        output: Validation::Lines {
            allows_trailing_blanks: Round::ALLOWS_TRAILING_BLANKS,
        },
        solver: &SOLVER,
        simple: include_str!("simple.rs"),
        bugs: &BUGS,
        simple_python: include_str!("simple.py"),
        simple_cpp: include_str!("simple.cpp"),
    })
}
