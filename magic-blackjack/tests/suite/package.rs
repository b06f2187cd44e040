//! Tests the validators and the submissions of the problem package, without a contest system.
#![cfg(unix)]

use tooling::testing::{Build, Program, Written};

#[test]
fn the_package_takes_only_the_problem_and_tells_right_from_wrong() {
    let package = Written::by(
        &Program::at(env!("CARGO_BIN_EXE_magic-blackjack")),
        Build::Quick,
    );
    assert!(package.is_valid("600\n1 13\n"));
    for input in [
        "599\n1\n",
        "600\n",
        "600\n14\n",
        "602\n0 1\n",
        "600 1\n",
        "600\n01\n",
        "600\n1",
    ] {
        assert!(!package.is_valid(input), "{input:?}");
    }

    let interactor = package.build("output_validators/interactor");
    let on = |input: &std::path::Path| {
        interactor.args([input, &input.with_extension("ans"), &package.path("")])
    };
    let wins = |solution: &Program, input: &std::path::Path| {
        let (cards, to_player) = std::io::pipe().unwrap();
        let (moves, to_interactor) = std::io::pipe().unwrap();
        let mut player = solution
            .command()
            .stdin(cards)
            .stdout(to_interactor)
            .spawn()
            .unwrap();
        let code = on(input)
            .command()
            .stdin(moves)
            .stdout(to_player)
            .status()
            .unwrap()
            .code();
        assert!(player.wait().unwrap().success() && matches!(code, Some(42 | 43)));
        code == Some(42)
    };
    package.check_submissions(wins);
    let contestant =
        Program::contestant(env!("CARGO_TARGET_TMPDIR"), "magic-blackjack", Build::Quick);
    let mut openings = vec![
        vec![1, 2, 3, 4, 5],
        vec![6, 7, 8, 9, 10],
        vec![13, 12, 11, 10, 9],
        vec![10, 12, 1, 3, 5, 7],
        vec![1, 2, 1, 2, 1],
        vec![4, 9, 9, 9],
    ];
    openings.extend((1..=13).flat_map(|card| [vec![card], vec![card; 20]]));
    let inputs: Vec<_> = package.inputs().collect();
    for opening in openings {
        let player = contestant
            .args(["opening"])
            .args(opening.iter().map(u8::to_string));
        // Only a test that predicts the player's first card can beat it. Skipping the others saves
        // thousands of runs.
        let guess = format!("\n{} ", 14 - opening[0]);
        let mut guesses = inputs
            .iter()
            .filter(|input| std::fs::read_to_string(input).unwrap().contains(&guess));
        assert!(guesses.any(|input| !wins(&player, input)), "{opening:?}");
    }
    // This would hang if the interactor waited for a player that it has rejected.
    assert!(!wins(
        &contestant.args(["deaf"]),
        &package.path("data/sample/001.in")
    ));

    let read = |name| std::fs::read_to_string(package.path(name)).unwrap();
    let sample = on(&package.path("data/sample/001.in"));
    let shown = read("data/sample/001.interaction");
    let [cards, moves] = ['<', '>'].map(|sign| {
        shown
            .split_inclusive('\n')
            .filter_map(|line| line.strip_prefix(sign))
            .collect::<String>()
    });
    sample.run(&moves).fails(43, &cards, "");
    for (moves, why) in [
        (moves, "a second brainwash"),
        (
            format!("1 0\n1 1\n12 0\n{}bye", "10 0\n".repeat(41)),
            "wrote more after -1",
        ),
        ("14 0".to_owned(), "out of range"),
        ("1".to_owned(), "no answer"),
    ] {
        assert_eq!(sample.run(moves).code, Some(43));
        assert!(read("judgemessage.txt").contains(why));
    }
}

#[test]
fn an_interrupt_leaves_no_folder_behind() {
    // If the signal comes too late, the package is already complete, so this may take a few tries.
    let was_interrupted = || {
        let folder = tempfile::tempdir().unwrap();
        let entries = || folder.path().read_dir().unwrap().count();
        let package = Program::at(env!("CARGO_BIN_EXE_magic-blackjack")).args(["package", "cards"]);
        let mut writer = package.in_folder(folder.path()).command().spawn().unwrap();
        while entries() == 0 && writer.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        Program::at("sh")
            .args(["-c", &format!("kill -INT {}", writer.id())])
            .run("");
        let status = writer.wait().unwrap();
        assert_eq!(entries(), usize::from(status.success()));
        status.code() == Some(130)
    };
    assert!((0..50).any(|_| was_interrupted()));
}
