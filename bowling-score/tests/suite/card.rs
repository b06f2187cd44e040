//! Tests the `card` subcommand by running the real binary.

use tooling::cli::width;
use tooling::testing::Program;

fn card() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score")).args(["card"])
}

fn frames(arguments: &[&str]) -> String {
    let json = card().args(arguments).run("").success().out;
    serde_json::from_str::<serde_json::Value>(&json).unwrap()["frames"].to_string()
}

#[test]
fn json_of_an_unfinished_game() {
    card().args(["--json", "X 7/ 9"]).run("").prints(
        "{\"name\":null,\"frames\":[[10],[7,3],[9]],\
         \"running\":[20,39,null,null,null,null,null,null,null,null],\
         \"score\":48,\"max\":269,\"complete\":false,\"strikes\":1,\"spares\":1,\
         \"date\":null,\"splits\":0,\"split_frames\":[]}\n",
    );
}

#[test]
fn a_game_may_start_with_a_dash_and_be_unquoted() {
    assert_eq!(frames(&["-8", "X", "--json"]), "[[0,8],[10]]");
    assert_eq!(
        frames(&["--json", "--", "-/", "--", "-"]),
        "[[0,0],[0,10],[0,0],[0]]"
    );
    assert_eq!(frames(&["--json", "--", "-8 X"]), "[[0,8],[10]]");
    for (game, wanted) in [
        ("9–", "[[0,0],[9,0]]"),
        ("⑧/", "[[0,0],[8,2]]"),
        ("-8X", "[[0,8],[10]]"),
        ("A:9", "[[9]]"),
    ] {
        assert_eq!(frames(&["--json", "--", game]), wanted);
    }
    assert_eq!(frames(&["--xx", "--json"]), "[[0,0],[10],[10]]");
    assert_eq!(
        frames(&["--notation", "columns", "10,0,7", "--json"]),
        "[[10],[7]]"
    );
    card().args(["X", "--jsno"]).run("").fails(2, "", "--json");
}

#[test]
fn a_row_with_cells_still_empty_has_two_readings() {
    let row = format!("10,0,7,2{}", ",".repeat(17));
    card().args([row]).run("").fails(1, "", "--notation");
}

#[test]
fn the_card_shows_splits_fouls_and_fill_balls() {
    let drawn = card()
        .args(["S7/ F9 -- -- -- -- -- -- -- X3/"])
        .run("")
        .success()
        .out;
    let lines: Vec<_> = drawn.lines().collect();
    assert!(lines[3].starts_with("│(7) / │ F  9 │ -  - │") && lines[3].ends_with("│ X  3  / │"));
    assert!(lines[4].starts_with("│   10 │   19 │") && lines[4].ends_with("│      39 │"));
    assert_eq!(lines[6], "Score 39. 1 strike, 2 spares, 8 open frames.");
}

#[test]
fn a_count_in_brackets_is_a_split_where_one_can_stand() {
    let drawn = card().args(["X (8)/ 1(8) (9)-"]).run("").success().out;
    assert!(drawn.contains("│    X │(8) / │ 1  8 │ 9  - │"), "{drawn}");
}

#[test]
fn a_long_argument_of_colons_is_refused() {
    // The test would time out if the parser searched the argument again at each colon.
    card()
        .args([":a".repeat(60_000)])
        .run("")
        .fails(1, "", "frame 1");
}

#[test]
fn averages_count_finished_games_by_name() {
    let games =
        "김민아: XXXXXXXXXXXX\nTom,X,7/\n\"김민아\",X,X,X,X,X,X,X,X,X,XX9\n9-9-9-9-9-9-9-9-9-9-\n";
    let table = "\n\nName       Games  Average  High\n\
                 김민아         2      299   300\n\
                 (no name)      1       90    90\n";
    let drawn = card().run(games).success().out;
    assert!(drawn.ends_with(table), "{drawn}");
    assert_eq!(
        card()
            .args(["--json"])
            .run(games)
            .success()
            .out
            .lines()
            .count(),
        4
    );
}

#[test]
fn names_in_another_encoding_stay_apart() {
    let drawn = card()
        .run(b"Zo\xEB: XXXXXXXXXXXX\nZo\xE9: XXXXXXXXXXX9\n")
        .success()
        .out;
    assert!(drawn.contains("Zo\\xeb      1      300") && drawn.contains("Zo\\xe9      1      299"));
}

#[test]
fn the_table_of_averages_is_bounded() {
    let games: String = (0..5002)
        .map(|n| format!("No. {n}: XXXXXXXXXXXX\n"))
        .collect();
    let drawn = card().run(games).success().out;
    assert!(drawn.ends_with("it leaves out 2 games of further names.\n"));
}

#[test]
fn names_stay_within_80_columns_and_never_steer_the_terminal() {
    let games = format!("\x1B[31m\u{9B}\u{202E}{}: XXXXXXXXXXXX\n", "김".repeat(60)).repeat(2);
    let drawn = card().run(&games).success().out;
    assert!(drawn.lines().all(|line| width(line) <= 80));
    let json = card().args(["--json"]).run(&games).success().out;
    assert!(json.starts_with(r#"{"name":"\u001b[31m\u009b\u202e김"#));
    assert!(!(drawn + &json).contains(['\x1B', '\u{9B}', '\u{202E}']));
}

#[test]
fn a_narrow_terminal_gets_a_narrow_card() {
    let narrow = Program::at("env").args(["COLUMNS=60", env!("CARGO_BIN_EXE_bowling-score")]);
    let said = narrow
        .args(["card", "X 7/ 9- X -8 S8/ F6 X X X8"])
        .run("")
        .success()
        .out;
    assert!(
        said.lines().all(|line| line.chars().count() <= 60) && said.contains("│S8 /│ F 6│   X│"),
        "{said}"
    );
}

#[test]
fn a_frame_typed_with_a_dash_is_refused_in_every_frame() {
    let program = Program::at(env!("CARGO_BIN_EXE_bowling-score"));
    let card = |game: &str| program.args(["card", game]).run("");
    for frame in 1..=10 {
        let game = format!("{}8-1 7", "X ".repeat(frame - 1));
        let message = format!("frame {frame}: a dash is a miss, so write the frame 8-1 as 81");
        card(&game).fails(1, "", &message);
    }
    for (typed, spelling) in [
        ("9-0", "9-"),
        ("1-0", "1-"),
        ("7-3", "73"),
        ("7-/", "7/"),
        ("G-7", "G7"),
        ("S7-2", "S72"),
        ("10-0", "X"),
        ("0-10", "0/"),
    ] {
        card(&format!("X {typed}")).fails(1, "", &format!("{typed} as {spelling}\n"));
        card(&format!("X {spelling}")).success();
    }
    card("7-/").fails(1, "", "7-/ as 7/");
    // These have only one reading, in which the dash is a miss.
    for (joined, apart) in [
        ("9-0", "9- 0"),
        ("X 9-8", "X 9- 8"),
        ("X(7)2-5", "X (7)2 -5"),
    ] {
        card(joined).prints(&card(apart).success().out);
    }
    // Complete games reach the scanner (the fast path) first, so check that it refuses this too.
    let games = "X X X X X X X X 9- 81\n".repeat(40) + "X X X X X X X X 9-0 1\n";
    program
        .run(games)
        .fails(1, &"246\n".repeat(40), "9-0 as 9-");
}

#[test]
fn dates_splits_dashes_and_odd_names() {
    let card = |arguments: &[&str], input| {
        Program::at(env!("CARGO_BIN_EXE_bowling-score"))
            .args(["card"])
            .args(arguments)
            .run(input)
    };
    let said = card(&["--json"], "Name,Date,Balls\nAnn,3/5,X S8/ 9- S72\n")
        .success()
        .out;
    assert!(
        said.ends_with(",\"date\":\"3/5\",\"splits\":2,\"split_frames\":[2,4]}\n"),
        "{said}"
    );
    for arguments in [&["--", "-Al-: X"][..], &["-Al-: X"], &["--", "-Al-:", "X"]] {
        assert!(card(arguments, "").success().out.starts_with("-Al-\n"));
    }
}
