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
    // The brute force has its rules in a file of their own.
    let (_, program) = include_str!("../../../../tests/contestant/program.rs")
        .split_once("mod oracle;")
        .expect("it names the module");
    let contestant = format!(
        "mod oracle {{\n{}}}{program}",
        include_str!("../../../../tests/oracle/mod.rs")
    );
    destination.write(&Package {
        name: "Bowling Helper",
        source: "ICPC North Central North America 2013",
        uuid: "c1dbb6c4-2079-4308-86cb-71b52c018e5a",
        limits: Round::LIMITS,
        statement: &format!("{RULES_TEXT}\n{}", include_str!("statement.txt")),
        samples: vec![Case::of(&judge::sample())],
        // BAPCtools takes an empty answer for a fault of the package.
        secret: judge::tests(false)
            .iter()
            .map(Case::of)
            .filter(|case| !case.answer.is_empty())
            .collect(),
        input_validator: &[include_str!("validator.rs"), GAME_SOURCE],
        interactor: None,
        solver: &SOLVER,
        contestant: &contestant,
        faults: &[&["tie"], &["last"], &["no-double"], &["ten-only"]],
    })
}
