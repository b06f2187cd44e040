//! The examples in the README and the docs print what they show.

use tooling::testing::{Program, check_examples};

#[test]
fn examples_are_true() {
    check_examples(
        env!("CARGO_PKG_NAME"),
        &Program::at(env!("CARGO_BIN_EXE_magic-blackjack")),
    );
}
