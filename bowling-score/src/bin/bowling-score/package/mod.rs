//! The problem's own part of its package.

#[clippy::msrv = "1.78"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod validator;

use crate::files::SOLVER;
use crate::judge::{self, Round};
use anyhow::Result;
use bowling_score::internal::{GAME_SOURCE, RULES_TEXT};
use common::internal::judge::Test;
use common::internal::package::{Case, Destination, Package};

/// Writes the package.
pub fn write(destination: Destination) -> Result<()> {
    destination.write(&Package {
        name: "Bowling Score",
        source: "Baekjoon Online Judge, problem 17215",
        uuid: "b1db08aa-fa82-413f-8c33-4e60de197318",
        limits: Round::LIMITS,
        statement: &format!("{RULES_TEXT}\n{}", include_str!("statement.txt")),
        samples: judge::samples().iter().map(Case::of).collect(),
        secret: judge::tests(false).iter().map(Case::of).collect(),
        input_validator: &[include_str!("validator.rs"), GAME_SOURCE],
        interactor: None,
        solver: &SOLVER,
        contestant: include_str!("../../../../tests/contestant/program.rs"),
        faults: &[
            &["tenth-bonus"],
            &["no-fill"],
            &["gutter-spare"],
            &["short-double"],
        ],
    })
}
