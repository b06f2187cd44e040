//! Tests the `source`, `judge`, `interactor` and `play` subcommands by running the real binary.

use tooling::testing::{Build, Outcome, Program, check_in_parallel};

const BOTH_QUESTIONS: &str = "no answer after her card 12: \
    was the output flushed, or is the program waiting for more input?\n";

fn blackjack(arguments: &str) -> Program {
    Program::at(env!("CARGO_BIN_EXE_magic-blackjack")).args(arguments.split_whitespace())
}

fn contestant(fault: &str) -> Program {
    Program::contestant(env!("CARGO_TARGET_TMPDIR"), "magic-blackjack", Build::Quick).args([fault])
}

/// Runs the judge on `solution`, with a time limit so generous that a busy machine cannot cause a
/// timeout.
fn judge(solution: &Program) -> Outcome {
    blackjack("").judge(&["--time-limit", "30"], solution)
}

/// Returns the lines that a player must write to win when the hidden number is 600 and the opponent
/// plays 1 whenever she has a free choice.
fn winning_moves() -> String {
    format!("1 0\n1 1\n12 0\n{}", "13 0\n".repeat(40))
}

#[test]
fn our_binary_its_source_and_another_strategy_are_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let [older, newer] = blackjack("").compile_source(150, folder.path());
    for solution in [
        older,
        newer,
        blackjack(""),
        contestant(""),
        contestant("split"),
    ] {
        judge(&solution).verdict("AC", &["all 706 runs", "every choice of her 1 free card"]);
    }
}

#[test]
fn faults_are_explained() {
    let marked = |turn: &str| format!("{turn}  <- no win was left after this\n");
    let cases = [
        ("trusting", "WA: turn", "N = 602"),
        (
            "trusting",
            "WA: turn",
            &marked("   2    4    8         6    7   15        13"),
        ),
        ("fixed-probe", "WA: turn", "--replay=602/random/32/7 -- "),
        (
            "no-brainwash",
            "WA: turn",
            "and the brainwash was never used",
        ),
        ("twice", "WA: turn 9: a second brainwash", "N = 600"),
        ("zero", "WA: turn 3: the card 0 is out of range", "N = 600"),
        (
            "one-number",
            "WA: no answer after her card 12: \"7\" is not two numbers",
            "N = 600",
        ),
        ("late-slip", "WA: turn", "no win was left after turn 44"),
        (
            "quits",
            "WA: no answer after her card 12",
            "it stopped before -1",
        ),
        (
            "gloats",
            "WA: the game was won",
            "after its last move it wrote \"I win\"",
        ),
        ("crashes", "RE", "exit status: 3\n"),
        (
            "crashes-last",
            "RE: the game was won, but after its last move it crashed",
            "; standard error: no card\n",
        ),
    ];
    check_in_parallel(cases, |(fault, verdict, phrase)| {
        judge(&contestant(fault)).verdict(verdict, &[phrase]);
    });
}

#[test]
fn output_before_her_first_card_is_quoted() {
    let cases = [
        (contestant("prompt").args(["Her card: "]), "Her card:"),
        (contestant("prompt").args(["card>"]), "card>"),
        (contestant("moves-first"), "7 0"),
    ];
    check_in_parallel(cases, |(solution, printed)| {
        let fact = format!(
            "; it printed \"{printed}\" before it was sent anything: \
             her card comes first, and prompts belong on standard error\n"
        );
        judge(&solution).verdict("WA", &[&fact]);
    });
}

#[test]
fn every_blind_opening_loses() {
    let mut rng = fastrand::Rng::with_seed(1);
    let random = (1..=4).chain([4]).map(|length| {
        (0..length)
            .map(|_| rng.u8(1..=13).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    });
    for opening in random.chain(["1 3", "0 0 0 0 0 0 2 5"].map(str::to_owned)) {
        let outcome = judge(&contestant("opening").args(opening.split(' ')));
        assert!(outcome.out.lines().count() < 30, "{}", outcome.out);
        outcome.verdict("WA", &["N = 602", "<- she was free", " turns)\n"]);
    }
}

#[test]
fn a_player_that_mirrors_her_before_it_probes_is_accepted() {
    judge(&contestant("opening").args(["0", "0", "0", "p"]))
        .verdict("AC", &["a sample of the choices of her 4 free cards"]);
}

#[test]
fn a_player_whose_moves_vary_is_only_sampled() {
    let outcome = judge(&contestant("varies"));
    assert!(!outcome.out.contains("every choice"));
    outcome.verdict("AC", &["all 1606 runs", "only as a sample"]);
}

/// Connects the `interactor` subcommand to a solution that has the bug named `fault`, and returns
/// the last line of the interactor's report. Both ends of both pipes stay open, as they do under
/// the test runner `oj test-reactive`.
#[cfg(target_os = "linux")]
fn under_a_runner(fault: &str) -> String {
    let (cards, to_player) = std::io::pipe().unwrap();
    let (moves, to_interactor) = std::io::pipe().unwrap();
    let mut player = contestant(fault).command();
    let mut player = player
        .stdin(cards.try_clone().unwrap())
        .stdout(to_interactor.try_clone().unwrap())
        .spawn()
        .unwrap();
    let mut interactor = blackjack("interactor --n 600 --time-limit 0.2").command();
    let said = interactor
        .stdin(moves)
        .stdout(to_player)
        .output()
        .unwrap()
        .stderr;
    let _ = (player.kill(), player.wait());
    String::from_utf8(said)
        .unwrap()
        .lines()
        .last()
        .unwrap()
        .to_owned()
}

#[test]
#[cfg(target_os = "linux")]
fn the_interactor_agrees_with_the_judge() {
    check_in_parallel(["gloats", "stays", "no-flush", "zero"], |fault| {
        let options = ["--replay=600/random/0/", "--time-limit=0.2"];
        let judged = blackjack("").judge(&options, &contestant(fault)).out;
        assert_eq!(under_a_runner(fault), judged.lines().last().unwrap());
    });
    assert!(under_a_runner("split").starts_with("AC"));
    assert!(under_a_runner("crashes").ends_with("it stopped before -1, by a crash or an exit"));
}

#[test]
fn silence_and_staying_on_exceed_the_limit() {
    let short = &["--time-limit=0.2"][..];
    let cases = [
        // With the default time limit, the run ends because the judge stops waiting for a reply.
        ("no-flush", &[][..], BOTH_QUESTIONS),
        ("unrolled-no-flush", short, BOTH_QUESTIONS),
        ("reads-all", short, BOTH_QUESTIONS),
        ("reads-ahead", short, BOTH_QUESTIONS),
        ("no-line-end", short, "\"7 0\" has no line end"),
        ("stays", short, "after -1 it is still running"),
    ];
    check_in_parallel(cases, |(fault, limit, phrase)| {
        blackjack("")
            .judge(limit, &contestant(fault))
            .verdict("TLE", &[phrase]);
    });
}

#[test]
fn the_interactor_exits_0_for_a_win() {
    let outcome = blackjack("interactor --n 600 --free low --time-limit 30").run(winning_moves());
    assert_eq!(
        outcome.success().out,
        format!("12\n13\n{}-1\n", "1\n".repeat(41))
    );
}

#[test]
fn the_interactor_sends_minus_one_on_every_rejection() {
    let interactor = blackjack("interactor --n 644 --opening 5 --time-limit 30");
    interactor
        .run("14 0\n")
        .fails(1, "5\n-1\n", "the card 14 is out of range");
    interactor
        .run("1 -1\n")
        .fails(1, "5\n-1\n", "the forced card -1 is out of range");
    interactor
        .run("")
        .fails(1, "5\n-1\n", "it stopped before -1");
    interactor
        .run("1".repeat(1 << 20))
        .fails(1, "5\n-1\n", "floods");
    let waiting = blackjack("interactor --n 600 --time-limit 0.1").start();
    waiting
        .end()
        .fails(1, "12\n-1\n", "if not, was the output flushed, or is");
    let (_, closed) = std::io::pipe().unwrap();
    interactor
        .run_into("", closed)
        .fails(1, "", "it stopped before -1");
    blackjack("interactor --n 599")
        .run("")
        .fails(2, "", "N is from 600 to 670");
}

#[test]
fn a_free_card_can_imitate_a_forced_reply() {
    let mimic = blackjack("interactor --n 644 --opening 5 --free mimic --time-limit 30");
    mimic.run("9 0\n").fails(1, "5\n5\n-1\n", "N = 644");
}

#[test]
fn a_person_is_asked_again_after_a_slip_and_is_told_n() {
    let play = blackjack("play --n 600 --free low");
    let said = play.run(format!(
        "one\n14\n{}",
        winning_moves().replace("12 0", "12 3\n12")
    ));
    let said = said.success().out;
    assert_eq!(said.matches("Once more").count(), 3);
    assert!(said.ends_with("She plays 1. S = 601.\nThat is past N = 600. You win!\n"));
    let lost = play.run("1\n".repeat(50)).success().out;
    assert!(
        lost.ends_with("N = 600. You lose: no win was left from S = 587.\n"),
        "{lost}"
    );
    assert!(play.run("1\n").out.ends_with("N was 600.\n"));
}

#[test]
#[cfg(unix)]
fn a_person_may_give_up_but_a_pipe_must_not_end_early() {
    let play = blackjack("play --n 600");
    for keys in ["1\nq\n", "1\n\x04"] {
        let mut talk = play.start_on_terminal();
        talk.say(keys);
        assert!(
            talk.end()
                .success()
                .out
                .ends_with("You give up. N was 600.\n")
        );
    }
    assert_eq!(play.run("1\n").code, Some(1));
}

#[test]
#[cfg(unix)]
fn the_callers_shell_hides_no_missing_flush() {
    // Like Python, this solution flushes its output only if an environment variable is set.
    let script = r#"[ "$PYTHONUNBUFFERED$JAVA_TOOL_OPTIONS" ] && exec "$0" || exec "$0" no-flush"#;
    let python = Program::at("sh")
        .args(["-c", script])
        .args(contestant("").words());
    let with =
        |variable, program: &Program| Program::at("env").args([variable]).args(program.words());
    let options = ["--replay=600/random/0/", "--time-limit=0.2"];
    check_in_parallel(
        ["PYTHONUNBUFFERED=1", "JAVA_TOOL_OPTIONS=-Xss1g"],
        |variable| {
            with(variable, &blackjack(""))
                .judge(&options, &python)
                .verdict("TLE", &[BOTH_QUESTIONS]);
            blackjack("")
                .judge(&[options[0], "--time-limit=30"], &with(variable, &python))
                .verdict("AC", &[]);
        },
    );
}
