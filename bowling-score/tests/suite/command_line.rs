//! Tests the real binary on the published samples, and its handling of files, errors and exit
//! codes.

use tooling::testing::{Program, utf16};

fn score() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
}

const PERFECT: &str = "SSSSSSSSSSSS\n";

#[test]
fn the_published_samples() {
    score().run("9-8P72S9P-9S-P9-SS8\n").prints("150\n");
    score().run(PERFECT).prints("300\n");
}

#[test]
fn the_worked_games() {
    let pins = "4 3 6 2 4 2 8 1 4 5 6 2 7 2 9 0 0 5 6 3\n\
                4 6 6 2 4 2 8 1 10 6 2 7 2 9 0 0 5 6 3\n\
                4 6 6 2 4 2 8 1 10 10 7 2 9 0 0 5 6 3\n\
                4 6 6 2 4 2 8 1 10 10 7 2 9 0 0 5 6 4 7\n\
                10 10 10 10 10 10 10 10 10 10 10 10\n";
    let marks = "436242814562729--563\n4P624281S62729--563\n4P624281SS729--563\n\
                 4P624281SS729--56P7\nSSSSSSSSSSSS\n";
    for games in [pins, marks] {
        score().run(games).prints("79\n97\n117\n125\n300\n");
    }
}

#[test]
fn files_as_they_are_saved() {
    let text =
        "# league\nX 7/ 9\u{2212} X -8 8/ -6 X X X81\n\n,,,\nＳＳＳＳＳＳＳＳＳＳＳＳ\u{3000}";
    for saved in [
        text.into(),
        format!("\u{FEFF}{text}\r\n\x1A").into_bytes(),
        text.replace("\n\n", "\n\n\u{FEFF}").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace(' ', "\u{A0}").into_bytes(),
        utf16(&text.replace('\n', "\r\n")),
        [text.as_bytes(), b" # caf\xE9"].concat(),
    ] {
        score().run(saved).prints("167\n300\n");
    }
    let named = [b"Zo\xEB,", &text.as_bytes()[9..]].concat();
    assert_eq!(score().run(named).success().out, "167\n300\n");
    score()
        .args(["--encoding", "utf-16le"])
        .run(&utf16(PERFECT)[2..])
        .prints("300\n");
    score().run(&utf16(PERFECT)[2..]).fails(1, "", "--encoding");
}

#[test]
fn only_headings_above_the_first_game_are_skipped() {
    let outcome = score().run(format!("Tuesday league\n{PERFECT}Wednesday league\n"));
    assert!(
        outcome
            .err
            .starts_with("note: skipped the heading in line 1: Tuesday league\n")
    );
    outcome.fails(1, "300\n", "line 3, column 1, frame 1");
    score()
        .run(format!("{PERFECT}Wednesday,,,"))
        .fails(1, "300\n", "no balls follow the name");
}

#[test]
fn an_error_points_at_its_place_and_keeps_the_answers() {
    let outcome = score().run(format!("{PERFECT}김민아\x1B[2J: X 7X\n{PERFECT}"));
    let message = "error: line 2, column 13, frame 2: a strike mark on a second ball\n  \
                   김민아\\u{1b}[2J: X 7X\n                      ^\nhint: write / for a spare\n";
    assert_eq!(outcome.err, message);
    outcome.fails(1, "300\n", "");
}

#[test]
fn no_game_and_an_overlong_line_are_errors() {
    for input in ["", "\n\n", "# nothing\n", "Tuesday league\n"] {
        score().run(input).fails(1, "", "the input holds no game");
    }
    let long = format!("{PERFECT}{}", "1".repeat(5000));
    score().run(long).fails(
        1,
        "300\n",
        "line 2, column 1: the line is longer than 4096 bytes",
    );
}

#[test]
fn an_answer_comes_as_soon_as_its_line_is_typed() {
    for (first, second) in [
        (PERFECT.into(), b"XXXXXXXXXXX9\r".to_vec()),
        (utf16(PERFECT), utf16("XXXXXXXXXXX9\r")[2..].to_vec()),
    ] {
        let mut talk = score().start();
        talk.say(first);
        assert_eq!(talk.hear(), "300\n");
        talk.say(second);
        assert_eq!(talk.hear(), "299\n");
    }
}

#[test]
fn arguments() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PERFECT).unwrap();
    score().args([file.path()]).run("").prints("300\n");
    score().args(["-"]).run(PERFECT).prints("300\n");
    score()
        .args(["missing.txt"])
        .run("")
        .fails(1, "", "cannot open missing.txt");
    score()
        .args(["--nonsense"])
        .run("")
        .fails(2, "", "--nonsense");
    score()
        .args(["card"])
        .args([file.path()])
        .run("")
        .fails(2, "", "--file");
    for game in [&["X7/9-"][..], &["-8", "X"], &["Mina:", "X", "7/"]] {
        score()
            .args(game)
            .run("")
            .fails(2, "", "bowling-score card GAME");
    }
    assert!(
        score()
            .args(["--help"])
            .run("")
            .success()
            .out
            .contains("Example")
    );
    let version = format!("bowling-score {}\n", env!("CARGO_PKG_VERSION"));
    score().args(["--version"]).run("").prints(&version);
}

#[test]
fn a_closed_pipe_is_quiet() {
    for arguments in [&[][..], &["card"], &["card", "X"]] {
        let (_, closed) = std::io::pipe().unwrap();
        score().args(arguments).run_into(PERFECT, closed).prints("");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [&[][..], &["card"], &["card", "X"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let outcome = score().args(arguments).run_into(PERFECT, full);
        outcome.fails(1, "", "cannot write the output: No space left");
    }
}

#[test]
fn help_lists_the_options_for_tables_apart() {
    let help = Program::at(env!("CARGO_BIN_EXE_bowling-score")).args(["--help"]);
    let help = help.run("").success().out;
    let (general, for_tables) = help.split_once("Options for tables:").unwrap();
    for flag in ["--column", "--where", "--sheet", "--all-sheets"] {
        assert!(
            for_tables.contains(flag) && !general.contains(flag),
            "{flag}"
        );
    }
    assert!(general.contains("--keep-going"));
}

#[test]
#[cfg(unix)]
fn output_that_is_written_only_in_part_is_an_error() {
    let long_name = format!("{}: X", "n".repeat(400));
    let games = "SSSSSSSSSSSS\n".repeat(200);
    for arguments in [
        &[][..],
        &["card", "X"],
        &["card", "--json", &long_name],
        &["card", "--csv", &long_name],
        &["--help"],
        &["card"],
    ] {
        // `ulimit -f 1` limits the output file to one block of 512 bytes.
        let limited =
            Program::at("sh").args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]);
        let file = tempfile::tempfile().unwrap();
        let outcome = limited
            .args(score().words())
            .args(arguments)
            .run_into(&games, file);
        outcome.fails(1, "", "cannot write the output");
    }
}
