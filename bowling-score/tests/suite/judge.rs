//! Tests the `source`, `judge` and `tests` subcommands by running the real binary.

use tooling::testing::{Build, Outcome, Program};

fn score() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
}

fn contestant(fault: &str) -> Program {
    Program::contestant(env!("CARGO_TARGET_TMPDIR"), "bowling-score", Build::Quick).args([fault])
}

/// Runs the judge on `solution`, with a time limit so generous that a busy machine cannot cause a
/// timeout.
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
        judge(solution).verdict("AC", &["all 169 runs"]);
    }
}

#[test]
fn another_design_is_accepted() {
    for form in ["crlf", "no-newline", "blanks"] {
        judge(&contestant(form)).verdict("AC", &[]);
    }
    let all = format!("all {} runs", 169 + 9 * 241);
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
            [
                "\n  ------------------",
                " runs it answered as if fill balls did not count",
            ],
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
        ("spare-ten", "WA", ["too high", "as if P is read as 10"]),
        (
            "dash",
            "WA",
            ["------------------S-P\n", "as if - is read as -3"],
        ),
        (
            "short-double",
            "WA",
            ["too low", "as if a double misses its second ball"],
        ),
        ("indent", "WA", ["Given:\n  ·0\n", "must be just \"0\""]),
        ("wide", "WA", ["Given:\n  0\\u{a0}\n", "must be just \"0\""]),
        ("marks", "WA", ["…\n", "is not a score"]),
        ("crash", "RE", ["--SS", "; standard error: two strikes\n"]),
    ] {
        judge(&contestant(fault)).verdict(verdict, &phrases);
    }
}

#[test]
fn a_diagnosis_must_fit_the_runs_that_passed() {
    let outcome = judge(&contestant("spare-strike"));
    assert!(!outcome.out.contains("as if"), "{}", outcome.out);
    outcome.verdict("WA", &["too low"]);
}

#[test]
#[cfg(unix)]
fn memory_and_cpu_time_are_limited() {
    let once = |limits: &[&str], fault| {
        score().judge(
            &[&["--replay=SSSSSSSSSSSS"], limits].concat(),
            &contestant(fault),
        )
    };
    once(&["--time-limit=30"], "greedy").verdict("RE: it used ", &["the limit is 256 MB\n"]);
    once(&["--time-limit=30", "--memory-limit=400"], "greedy").verdict("AC", &[]);
    once(&["--time-limit=0.1"], "spins").verdict("TLE", &[]);
}

#[test]
#[cfg(unix)]
fn a_smaller_heap_is_named_only_if_it_passes() {
    let folder = tempfile::tempdir().unwrap();
    let java = folder.path().join("java");
    std::os::unix::fs::symlink("/bin/sh", &java).unwrap();
    let options = ["--replay=SSSSSSSSSSSS", "--time-limit=30"];
    // This `java` is really a shell, which rejects -Xmx, so it fails with the option too.
    let still_fails = Program::at(&java).args(["-c", "exec \"$0\" greedy"]);
    score()
        .judge(&options, &still_fails.args([&contestant("").words()[0]]))
        .verdict("RE: it used ", &["the limit is 256 MB\n"]);

    // The test solution reads the name of its bug from its first argument. Putting -Xmx there
    // removes the bug.
    std::fs::remove_file(&java).unwrap();
    std::os::unix::fs::symlink(&contestant("").words()[0], &java).unwrap();
    score()
        .judge(&options, &Program::at(java).args(["greedy"]))
        .verdict(
            "RE: it used ",
            &["; it passes this run with `java -Xmx128m`\n"],
        );
}

#[test]
#[cfg(unix)]
fn a_crash_ends_with_the_last_line_of_standard_error() {
    let frames = "\tat Main.f(Main.java:3)\n";
    let shortened = format!("; standard error: {}…", "x".repeat(99));
    for (errors, ending) in [
        (
            "Traceback:\n  File \"a.py\"\nKeyError: 'P'\n\n".to_owned(),
            "; standard error: KeyError: 'P'",
        ),
        (
            format!("java.lang.Error\n{frames}"),
            "; standard error: java.lang.Error",
        ),
        (
            frames.repeat(100),
            "; standard error: at Main.f(Main.java:3)",
        ),
        (
            "no ball\nnote: run with `RUST_BACKTRACE=1`".to_owned(),
            "; standard error: no ball",
        ),
        (
            "no ball\nstack backtrace:\n  0: main".to_owned(),
            "; standard error: no ball",
        ),
        ("x".repeat(2000), &shortened),
        ("\x1B[2J".to_owned(), "; standard error: \\u{1b}[2J"),
        (" \n".to_owned(), ""),
    ] {
        let crash = Program::at("sh").args(["-c", "printf %s \"$0\" >&2; exit 1", &errors]);
        let verdict = format!("RE: it crashed with exit status: 1{ending}\n");
        score()
            .judge(&["--replay=SSSSSSSSSSSS"], &crash)
            .verdict("RE", &[&verdict]);
    }
}

/// Judges `solution` on one game, with a memory limit of `megabytes`. The parameter `ulimit` is a
/// shell command that is run first, to set the judge's resource limits.
#[cfg(target_os = "linux")]
fn judge_after(ulimit: &str, megabytes: &str, solution: &Program) -> Outcome {
    let shell = Program::at("sh").args(["-c", &format!("{ulimit} && exec \"$@\""), "sh"]);
    let options = [
        "--replay=SSSSSSSSSSSS",
        "--time-limit=30",
        "--memory-limit",
        megabytes,
    ];
    shell.args(score().words()).judge(&options, solution)
}

#[test]
#[cfg(target_os = "linux")]
fn a_recursion_may_use_the_memory_limit() {
    let usual = "ulimit -S -s 8192";
    judge_after(usual, "256", &contestant("deep")).verdict("AC", &[]);
    judge_after(usual, "256", &contestant("too-deep")).verdict("RE", &[]);
    judge_after(usual, "20", &contestant("deep")).verdict("RE", &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_limit_is_one_with_which_threads_can_start() {
    let prints_its_limit = Program::at("sh").args(["-c", "ulimit -s"]);
    for (ulimit, megabytes, kilobytes) in [
        ("ulimit -S -s 8192", "256", 256 << 10),
        ("ulimit -S -s 8192", "1000000", 1024 << 10),
        ("ulimit -s 16384 && ulimit -S -s 8192", "256", 16384),
        ("ulimit -S -s 8192 && ulimit -v 4000000", "256", 8192),
    ] {
        judge_after(ulimit, megabytes, &prints_its_limit)
            .verdict(&format!("WA: {kilobytes} is"), &[]);
    }
}

#[test]
#[cfg(unix)]
fn a_failure_can_be_repeated_from_a_shell() {
    let script = "# it's $HOME\x1B[2J\necho 7";
    let first = judge(&Program::at("sh").args(["-c", script, "a 'b'"])).out;
    assert!(!first.contains('\x1B'));
    let command = first
        .split_once("To repeat this run:\n")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let again = Program::at("sh").args(["-c", command]).run("").out;
    assert_eq!(
        again.split_once('\n').unwrap(),
        ("Run 1 of 1 failed.", first.split_once('\n').unwrap().1)
    );
    score()
        .judge(&["--replay=SS"], &score())
        .fails(2, "", "a finished game");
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
    let tests = score().args(["tests"]).args([folder.path()]);
    let file = |name| folder.path().join(name);
    tests.run("").success();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2 * 169);
    let read = |name| std::fs::read_to_string(file(name)).unwrap();
    assert_eq!(
        [read("001.in"), read("001.out")],
        ["9-8P72S9P-9S-P9-SS8\n", "150\n"]
    );
    contestant("").run(read("151.in")).prints(&read("151.out"));

    std::fs::remove_file(file("001.in")).unwrap();
    std::fs::write(file("001.out"), "mine").unwrap();
    tests.run("").fails(1, "", "001.out exists already");
    assert!(read("001.out") == "mine" && !file("001.in").exists());
}
