//! Tests the validators and the submissions of the problem package, without a contest system.
#![cfg(unix)]

use tooling::testing::{Build, Program, Written};

#[test]
fn the_package_takes_only_the_problem_and_tells_right_from_wrong() {
    let package = Written::by(
        &Program::at(env!("CARGO_BIN_EXE_bowling-score")),
        Build::Quick,
    );
    let ending_in = |tenth: &str| package.is_valid(&format!("SSSSSSSSS{tenth}"));
    assert!(ending_in("5P5\n") && ending_in("S-P\n"));
    for tenth in [
        "555\n", "90\n", "S-S\n", "sss\n", "SS\n", "SSSS\n", "SSS", "SSS\r\n", "SSS \n", "SSS\n\n",
    ] {
        assert!(!ending_in(tenth), "{tenth:?}");
    }
    let changes = [
        ("\n", " \r\n\n"),
        ("\n", ""),
        ("150", " 150"),
        ("150", "0150"),
    ];
    assert_eq!(package.check_answers(changes), [true, true, false, false]);
}
