//! Tests that no solution can hang the judge, fill its memory or keep running after it. All three
//! problems' judges share the code under test.
#![cfg(target_os = "linux")]

use std::path::Path;
use tempfile::NamedTempFile;
use tooling::testing::{Outcome, Program};

const SCORE: &str = env!("CARGO_BIN_EXE_bowling-score");

/// Returns the command line that runs `text` as a shell script. In the script, `$0` is our solver,
/// and `$1` is the file `ids`, to which the script appends the ids of the processes that it starts.
fn script(text: &str, ids: &Path) -> [String; 5] {
    ["sh", "-c", text, SCORE, ids.to_str().unwrap()].map(str::to_owned)
}

/// Runs the judge with `options` on the shell script `text`, and asserts that none of the processes
/// whose ids the script recorded is still running afterwards.
fn judge_with(options: &[&str], text: &str) -> Outcome {
    let ids = NamedTempFile::new().unwrap();
    let judge = Program::at(SCORE)
        .args(["judge"])
        .args(options)
        .args(["--"]);
    let outcome = judge
        .args(script(&format!("echo $$ >>$1; {text}"), ids.path()))
        .run("");
    assert_all_gone(ids.path());
    outcome
}

/// Runs the judge on the shell script `text` with all tests, and a time limit of `limit` seconds.
fn judge(limit: &str, text: &str) -> Outcome {
    judge_with(&["--time-limit", limit], text)
}

/// Runs the judge on the shell script `text` with a single test, and a time limit of `limit`
/// seconds. This keeps the judge from retrying smaller tests after a failure, and waiting for the
/// limit on each.
fn judge_once(limit: &str, text: &str) -> Outcome {
    judge_with(&["--time-limit", limit, "--replay=SSSSSSSSSSSS"], text)
}

fn assert_all_gone(ids: &Path) {
    let ids = std::fs::read_to_string(ids).unwrap();
    assert!(!ids.is_empty());
    for id in ids.lines() {
        assert!(
            !Path::new("/proc").join(id).exists(),
            "process {id} is left"
        );
    }
}

#[test]
fn a_hang_is_stopped() {
    judge_once("0.1", "sleep 100 & echo $! >>$1; wait")
        .verdict("TLE", &["still running after 1.2s of sleeping"]);
    judge("0.05", "sh -c 'while :; do :; done' & echo $! >>$1; wait")
        .verdict("TLE", &["50ms of CPU time"]);
    judge_once("0.1", "exec >&- 2>&-; exec sleep 100").verdict("TLE", &[]);
}

#[test]
fn the_time_of_an_orphan_counts() {
    // The orphan starts a busy loop after 0.1 s, when its parent has already exited.
    let orphan = "(sh -c 'sleep 0.1; while :; do :; done' >&- 2>&- & echo $! >>$1)";
    judge_once("0.2", &format!("{orphan}; sleep 100")).verdict("TLE", &["200ms of CPU time"]);
}

#[test]
fn floods_are_cut_short() {
    let outcome = judge("30", "yes '\x1B[2J'");
    assert!(outcome.out.len() < 2000 && !outcome.out.contains('\x1B'));
    outcome.verdict("WA", &["floods standard output"]);
    let outcome = judge_once("0.2", "yes noise >&2");
    assert!(outcome.out.len() < 2000);
    outcome.verdict("TLE", &["noise"]);
}

#[test]
fn a_signal_is_a_runtime_error() {
    judge("30", "kill -SEGV $$").verdict("RE", &["SIGSEGV"]);
}

#[test]
fn children_left_behind_are_killed_even_outside_the_group() {
    let text = "sleep 100 & echo $! >>$1; setsid sleep 100 & echo $! >>$1; exec $0";
    judge("30", text).verdict("AC", &[]);
}

#[test]
fn ctrl_c_and_termination_end_the_solution_too() {
    for signal in ["INT", "TERM", "QUIT"] {
        let text = format!("setsid sleep 100 & echo $! >>$1; kill -{signal} $PPID; wait");
        assert_eq!(judge("100", &text).code, Some(130));
    }
}

/// Runs `text` as a `bash` script. In the script, `$0` is the `bowling-score` binary, and `$once`
/// expands to the arguments that make it judge a single test.
fn in_shell(text: &str) -> Outcome {
    let text = format!("once='judge --replay=SSSSSSSSSSSS'; {text}");
    Program::at("bash").args(["-c", &text, SCORE]).run("")
}

#[test]
fn sleeping_and_being_stopped_are_no_cpu_time() {
    in_shell("$0 $once --time-limit 1 -- sh -c 'sleep 1.2; echo 300'").verdict("AC", &[]);
    // Suspends the judge as Ctrl-Z does, for longer than its wall-clock limit of 1.4 s.
    let pause = "kill -STOP $PPID; sleep 1.6; kill -CONT $PPID; sleep 0.1; echo 300";
    in_shell(&format!("$0 $once --time-limit 0.2 -- sh -c '{pause}'")).verdict("AC", &[]);
}

#[test]
fn children_that_the_judge_was_started_with_are_left_alone() {
    in_shell("exec $0 $once -- echo 300 > >(cat)").verdict("AC", &[]);
    // The second `sleep` becomes an orphan while the judge runs.
    let bystanders = "sleep 50 >&- 2>&- & echo $!; (sleep 50 >&- 2>&- & echo $!; sleep 0.3) &";
    let solution = "setsid sleep 50 & sleep 0.6; echo 300";
    let out = in_shell(&format!("{bystanders} exec $0 $once -- sh -c '{solution}'"))
        .success()
        .out;
    let ids: Vec<_> = out
        .lines()
        .filter(|line| line.parse::<u32>().is_ok())
        .collect();
    assert_eq!(ids.len(), 2, "{out}");
    for id in ids {
        let state = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        assert!(state.contains(") S "), "{state}");
        in_shell(&format!("kill {id}")).success();
    }
}

#[test]
fn ignored_signals_do_no_harm() {
    in_shell("trap '' HUP; exec $0 $once -- sh -c 'kill -HUP $PPID; sleep 0.1; echo 300'")
        .verdict("AC", &[]);
    in_shell("trap '' CHLD; exec $0 $once -- echo 300").verdict("AC", &[]);
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_call() {
    let missing = Program::at("./no-such-solution");
    Program::at(SCORE)
        .judge(&[], &missing)
        .fails(2, "", "cannot start ./no-such-solution");
    Program::at(SCORE)
        .judge(&["--time-limit", "0"], &missing)
        .fails(2, "", "0.001 to");
}

#[test]
fn a_file_that_is_no_command_is_told_what_to_type() {
    let folder = tempfile::tempdir().unwrap();
    for (file, hint) in [
        ("blog.py", "type `-- python3 blog.py`"),
        ("./my blog.py", "type `-- python3 './my blog.py'`"),
        ("solution", "type `-- ./solution`"),
        ("main.cpp", "compile it"),
    ] {
        std::fs::write(folder.path().join(file), "").unwrap();
        let judge = Program::at(SCORE).in_folder(folder.path());
        judge.judge(&[], &Program::at(file)).fails(2, "", hint);
    }
}
