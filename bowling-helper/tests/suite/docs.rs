//! Checks that the example commands in the README and the docs print the output shown there.

use tooling::testing::{Program, check_examples};

#[test]
fn examples_are_true() {
    check_examples(
        env!("CARGO_PKG_NAME"),
        &Program::at(env!("CARGO_BIN_EXE_bowling-helper")),
    );
}
