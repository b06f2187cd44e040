//! Supplies this problem's content for `package`, which writes an ICPC problem package.
//!
//! [`write()`] passes the statement, the tests, the input validator and the example solutions to
//! the `tooling` crate, which writes the files. The other files in this folder are embedded as
//! text.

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

/// Text replacements that each turn `simple.rs` into a wrong solution, which the tests must reject.
const BUGS: [Bug; 4] = [
    Bug {
        file: "tie",
        what: "a tie counts as a win",
        right: "total > opponent",
        wrong: "total >= opponent",
    },
    Bug {
        file: "last_finish",
        what: "it takes the last winning finish, not the first",
        right: "0..=10 - first.unwrap_or(0)",
        wrong: "(0..=10 - first.unwrap_or(0)).rev()",
    },
    Bug {
        file: "no_new_rack",
        what: "the rack is not set again after a strike",
        right: " && pins < 10",
        wrong: "",
    },
    Bug {
        file: "trailing_blank",
        what: "a line ends in a blank",
        right: "Case {case}: {}",
        wrong: "Case {case}: {} ",
    },
];

/// Writes the ICPC problem package for this problem to `destination`.
pub fn write(destination: Destination) -> Result<()> {
    destination.write(&Package {
        name: "Bowling Helper",
        source: "ICPC North Central North America 2013",
        uuid: "c1dbb6c4-2079-4308-86cb-71b52c018e5a",
        limits: Round::LIMITS,
        statement: &format!("{RULES_TEXT}\n{}", include_str!("statement.txt")),
        samples: vec![Case::of(&judge::sample(), "The published sample")],
        secret: secret_cases(),
        input_validator: &[
            include_str!("validator.rs"),
            include_str!("../limit.rs"),
            GAME_SOURCE,
        ],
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

/// Returns the tests that contestants do not see. They are the test inputs of the `judge` command,
/// except those that are empty or too long for the problem package.
fn secret_cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for group in Round::groups(Coverage::Usual) {
        for round in group.tests.iter().filter(|round| round.fits_package()) {
            let description = format!("{}; {}", group.purpose, round.form());
            cases.push(Case::of(round, description));
        }
    }
    // BAPCtools reports an empty answer file as an error in the package.
    cases.retain(|case| !case.answer.is_empty());
    cases
}
