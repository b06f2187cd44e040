//! Tests the `source`, `judge` and `tests` subcommands of the compiled binary.

use tooling::testing::{Build, Outcome, Program};

fn helper() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-helper"))
}

fn contestant(fault: &str) -> Program {
    Program::contestant(
        env!("CARGO_TARGET_TMPDIR"),
        "bowling-helper",
        Build::Optimised,
    )
    .args([fault])
}

/// Runs the local judge on `solution`, with a time limit long enough for a busy machine.
fn judge(solution: &Program) -> Outcome {
    helper().judge(&["--time-limit", "30"], solution)
}

#[test]
fn our_binary_its_source_and_a_brute_force_are_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let [older, newer] = helper().compile_source(300, folder.path());
    for solution in [older, helper(), contestant(""), contestant("blank-end")] {
        judge(&solution).verdict("AC", &[]);
    }
    helper()
        .judge(&["--exhaustive", "--time-limit", "30"], &newer)
        .verdict("AC", &[]);
}

#[test]
fn faults_are_explained_on_a_small_case() {
    for (fault, verdict, phrases) in [
        (
            "tie",
            "WA: case 1: ties at ",
            ["and a tie does not win", " 0 0 0 0 0 0 0 0 0 0 0 0 "],
        ),
        (
            "last",
            "WA: case 1: wins, but ",
            ["comes first", "Case 1: 10 10 10 10"],
        ),
        (
            "fresh-fill",
            "WA: case 1: ",
            [" pins after a ", " in the fill balls"],
        ),
        (
            "four-balls",
            "WA: case 1: ",
            ["not finished", "missing from the fill balls"],
        ),
        (
            "no-double",
            "WA: case 1: ",
            ["says impossible, but 10 10 ", " beats "],
        ),
        (
            "trailing-space",
            "WA: case 1: ",
            ["the format is exact", "·\n\nTo repeat this run:"],
        ),
        (
            "from-zero",
            "WA: case 1: ",
            ["must start with \"Case 1: \"", "Case 0"],
        ),
        (
            "ten-only",
            "WA: case 11: ",
            ["Case 11: ", "--replay=CasePerLine/"],
        ),
        (
            "late",
            "WA: case 20: ",
            ["longer than the package allows", "It has 20 cases"],
        ),
        ("do-while", "RE", ["found:\n  -1\n", "no case"]),
        ("only-minus-one", "RE", ["\n  -2\n", "a ball"]),
        ("by-lines", "RE", ["\n  0 0 0 0 0 0\n", "exit status: 101"]),
    ] {
        judge(&contestant(fault)).verdict(verdict, &phrases);
    }
}

#[test]
fn a_plainer_form_is_named_only_if_it_passes() {
    let by_lines = "; it passes when each case has a line of its own (tried with ";
    for (fault, fact) in [
        ("by-lines", by_lines),
        ("no-blank-line", by_lines),
        (
            "only-minus-one",
            "; it passes when -1 ends this input in place of -2; standard error: a ball\n",
        ),
    ] {
        judge(&contestant(fault)).verdict("RE", &[fact]);
    }
    judge(&contestant("do-while")).verdict("RE", &["101; standard error: no case\n"]);
}

#[test]
fn one_case_does_not_show_that_a_line_for_each_case_passes() {
    for fault in ["first-line", "joins-lines"] {
        let replay = |layout| {
            let run = format!("--replay={layout}/299,10,10,10,10,10,10,10,10/-1");
            helper().judge(&["--time-limit=30", &run], &contestant(fault))
        };
        replay("CasePerLine").verdict("AC", &[]);
        for outcome in [replay("NumberPerLine"), judge(&contestant(fault))] {
            assert_eq!(outcome.code, Some(1));
            assert!(!outcome.out.contains("it passes"), "{}", outcome.out);
        }
    }
}

#[test]
fn a_bonus_that_is_read_off_the_last_balls_is_wrong() {
    for fault in ["spare-first", "ten-ten", "fives-across"] {
        judge(&contestant(fault)).verdict("WA: case 1: ", &[]);
    }
}

#[test]
fn a_run_can_be_repeated() {
    let replay = |run: &str, fault| {
        helper().judge(&["--time-limit=30", "--replay", run], &contestant(fault))
    };
    let report = judge(&contestant("tie")).out;
    let run = report
        .split_whitespace()
        .find_map(|word| word.strip_prefix("--replay="))
        .unwrap();
    replay(run, "tie").verdict("WA: case 1: ties at ", &["Run 1 of 1"]);
    replay(run, "").verdict("AC", &[]);
    replay("OneLine/80,4,3/-1", "").fails(2, "", "--replay takes");
}

#[test]
fn the_report_of_the_longest_run_fits_two_screens() {
    let run = "NumberPerLine/0-300,1,2,3,4,5,5,1,2,3,4,5,5,1,2,3,4/-1";
    let noisy = Program::at("sh").args(["-c", "yes wrong | head -400; yes noise | head -400 >&2"]);
    let outcome = helper().judge(&["--replay", run], &noisy);
    assert!(
        outcome.out.lines().count() < 70 && outcome.out.len() < 1500,
        "{}",
        outcome.out
    );
    outcome.verdict("WA", &[run]);
}

#[test]
fn written_tests_hold_the_right_answers() {
    let folder = tempfile::tempdir().unwrap();
    helper()
        .args(["tests"])
        .args([folder.path()])
        .run("")
        .success();
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("01.in"), include_str!("../data/sample.in"));
    contestant("").run(read("05.in")).prints(&read("05.out"));
}
