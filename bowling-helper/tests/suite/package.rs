//! Tests the validators and example solutions in the problem package, without a contest system.
#![cfg(unix)]

use tooling::testing::{Build, Program, Written};

#[test]
fn the_package_takes_only_the_problem_and_tells_right_from_wrong() {
    let package = Written::by(
        &Program::at(env!("CARGO_BIN_EXE_bowling-helper")),
        Build::Optimised,
    );
    let case = "299 10 10 10 10 10 10 10 10\n";
    let input = format!("{case}-1\n");
    assert!(package.is_valid(&input.replace(' ', " \n ")));
    for (old, new) in [
        ("299", "301"),
        ("299", "0299"),
        ("9 10", "9 5 6"),
        ("9 10", "9"),
        (" ", "\t"),
        ("-1\n", ""),
        ("-1\n", "-1"),
        ("-1", "-1 7"),
        ("-1", "-0"),
    ] {
        assert!(!package.is_valid(&input.replace(old, new)), "{new:?}");
    }
    assert!(
        package.is_valid(&(case.repeat(10) + &input))
            && !package.is_valid(&(case.repeat(11) + &input))
    );
    let changes = [
        ("\n", "\r\n"),
        ("10\n", "10\n\n"),
        ("\n", " \n"),
        (": ", ":  "),
    ];
    assert_eq!(package.check_answers(changes), [true, true, false, false]);
}
