//! `source`, `judge` and `tests` through the real binary.

use common::internal::testing::{Outcome, Program};

fn score() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
}

fn contestant(fault: &str) -> Program {
    Program::contestant(env!("CARGO_TARGET_TMPDIR"), "bowling-score").args([fault])
}

/// With a limit that a busy machine does not reach.
fn judge(solution: &Program) -> Outcome {
    score().judge(&["--time-limit", "30"], solution)
}

#[test]
fn our_binary_and_its_source_are_accepted() {
    let folder = tempfile::tempdir().unwrap();
    for solution in score()
        .compile_source(300, folder.path())
        .iter()
        .chain([&score()])
    {
        judge(solution).verdict("AC", &["all 151 runs"]);
    }
}

#[test]
fn another_design_is_accepted() {
    for form in ["crlf", "no-newline"] {
        judge(&contestant(form)).verdict("AC", &[]);
    }
    let all = format!("all {} runs", 151 + 9 * 241);
    score()
        .judge(&["--exhaustive", "--time-limit", "30"], &contestant(""))
        .verdict("AC", &[&all]);
}

#[test]
fn faults_are_explained_on_a_small_game() {
    for (fault, verdict, phrases) in [
        (
            "tenth-bonus",
            "WA",
            [
                "\n  ------------------",
                "as if balls of the tenth frame earn",
            ],
        ),
        (
            "no-fill",
            "WA",
            ["\n  ------------------", "as if fill balls did not count"],
        ),
        (
            "short-strike",
            "WA",
            ["  S    10 + ", "as if a strike earns one ball"],
        ),
        (
            "gutter-spare",
            "WA",
            ["  -P   0 + 10 + ", "as if -P is taken for a strike"],
        ),
        (
            "label",
            "WA",
            ["\n  --------------------\n", "\"Score: 0\" is not a score"],
        ),
        ("crash", "RE", ["--SS", "two strikes"]),
    ] {
        judge(&contestant(fault)).verdict(verdict, &phrases);
    }
}

#[test]
fn the_failure_reported_is_always_the_same() {
    let first = judge(&contestant("no-fill"));
    for _ in 0..5 {
        assert_eq!(judge(&contestant("no-fill")), first);
    }
}

#[test]
fn tests_are_written_once_and_overwrite_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (tests, file) = (score().args(["tests"]).args([folder.path()]), |name| {
        folder.path().join(name)
    });
    tests.run("").success();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2 * 151);
    let read = |name| std::fs::read_to_string(file(name)).unwrap();
    contestant("").run(read("151.in")).prints(&read("151.out"));

    std::fs::remove_file(file("001.in")).unwrap();
    std::fs::write(file("001.out"), "mine").unwrap();
    tests.run("").fails(1, "", "001.out exists already");
    assert!(read("001.out") == "mine" && !file("001.in").exists());
}
