//! Tests the reader's plan, which is its decision on how to read a table. The result must not
//! depend on how the input is split into chunks, and a mistyped score must not be explained away.

use crate::generator::{Layout, Season};
use crate::record;
use bowling_score::internal::{Purpose, Settings};
use fastrand::Rng;
use proptest::prelude::*;
use std::fs;
use tooling::testing::{Program, Trickle, seeded};
use tooling::{Backend, FastPath};

pub fn score() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
}

/// Reads `text` in chunks of `size` bytes. Returns a line for each game that was found, and the
/// messages that the user would see.
pub fn read(text: &[u8], size: usize) -> (String, Vec<String>) {
    let input = Trickle { bytes: text, size };
    let mut games = Vec::new();
    let fast_path = &mut FastPath::new(Backend::Fastest);
    let told = record::read(
        &Settings::default(),
        Purpose::Stats,
        input,
        &mut games,
        fast_path,
    );
    (String::from_utf8(games).unwrap(), told)
}

fn text_of(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| row.join(",") + "\n").collect()
}

fn cells(row: &str) -> Vec<String> {
    row.split(',').map(str::to_owned).collect()
}

/// The index of the first game's column (`G1`) in the sheets that `league` generates.
const FIRST_GAME: usize = 4;

/// Generates the cells of a league sheet with a row for each bowler. A row's total is the sum of
/// its three games plus `times` times its handicap. The week, lane and rank are unrelated random
/// numbers.
fn league(bowlers: usize, times: u32, rng: &mut Rng) -> Vec<Vec<String>> {
    let mut rows = vec![cells("Name,Week,Lane,Hdcp,G1,G2,G3,Total,Rank")];
    for bowler in 0..bowlers {
        let [week, lane, handicap, rank] = [(); 4].map(|()| rng.u32(1..=40));
        let [a, b, c] = [(); 3].map(|()| rng.u32(100..=250));
        let total = a + b + c + times * handicap;
        rows.push(cells(&format!(
            "Bowler {bowler},{week},{lane},{handicap},{a},{b},{c},{total},{rank}"
        )));
    }
    rows
}

#[test]
fn each_listed_sheet_gives_one_result_however_it_arrives() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sheets");
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read(&path).unwrap();
        for size in [1, 7] {
            assert_eq!(
                read(&text, size),
                read(&text, text.len()),
                "{}",
                path.display()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_sheet_gives_one_result_however_it_arrives(
        seed: u64,
        size in 1..200_usize,
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut rows = league(rng.usize(1..100), rng.u32(..2), &mut rng);
        for _ in 0..rng.usize(..4) {
            let row = rng.usize(1..rows.len());
            let damage = ["", "19", "ABS", "#REF!", "1,2"][rng.usize(..5)];
            rows[row][rng.usize(..9)] = damage.to_owned();
        }
        let text = text_of(&rows) + &Season::new(Layout::Stages, 2, 0, &mut rng).text_from(0);
        prop_assert_eq!(
            read(text.as_bytes(), size),
            read(text.as_bytes(), text.len())
        );
    }

    #[test]
    fn one_changed_game_is_named_by_its_line(
        seed: u64,
        times in prop::sample::select(&[0, 1, 3][..]),
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut rows = league(rng.usize(3..80), times, &mut rng);
        let row = rng.usize(1..rows.len());
        // The game is changed by the value of another cell in its row, so the reader could mistake
        // that cell for a handicap that explains the total.
        let other: i32 = rows[row][[1, 2, 3, 8][rng.usize(..4)]].parse().unwrap();
        let game = &mut rows[row][FIRST_GAME + rng.usize(..3)];
        let slip = if rng.bool() { other } else { -other };
        *game = (game.parse::<i32>().unwrap() + slip).to_string();

        let text = text_of(&rows);
        let (_, told) = read(text.as_bytes(), text.len());
        let warning = format!(
            "warning: the games do not add up to their sum in 1 row (line {})",
            row + 1
        );
        prop_assert!(
            told.iter().any(|message| message.starts_with(&warning)),
            "{text}\n{told:?}"
        );
    }
}

#[test]
fn where_compares_numbers_and_dates() {
    let sheet =
        "Name,Week,Date,Score\nAnn,2,9/10/2018,101\nAnn,9.5,10/9/2018,102\nAnn,10,soon,103\n";
    let kept = |condition| score().args(["--where", condition]).run(sheet);
    assert_eq!(kept("Week<10").success().out, "101\n102\n");
    assert_eq!(kept("Week <= 2").success().out, "101\n");
    assert_eq!(kept("Week>2").success().out, "102\n103\n");
    assert_eq!(kept("Week>=10").success().out, "103\n");
    kept("Week<two").fails(2, "", "write a number, or a date");

    let by_date = score()
        .args(["stats", "--where", "Date>=2018-10-01"])
        .run(sheet)
        .success();
    assert!(by_date.out.contains("102") && !by_date.out.contains("101"));
    assert!(by_date.err.contains("reads \"9/10/2018\" as 2018-09-10"));
    assert!(by_date.err.contains(
        "warning: --where found no value to compare, and left out the games in 1 row (line 4)"
    ));
}

#[test]
fn where_tells_thousands_from_fractions_by_the_column() {
    for (cells, condition, kept) in [
        (["1.200", "950"], "N>50", "101\n102\n"),
        (["1.200", "2.300"], "N>1500", "102\n"),
        (["1.600", "950"], "N>1.500", "101\n"),
        (["8.125", "9.500"], "N<9", "101\n"),
        (["8.125", "8.25"], "N>8.125", "102\n"),
    ] {
        let sheet = format!("Name,N,Score\nAnn,{},101\nAnn,{},102\n", cells[0], cells[1]);
        assert_eq!(
            score()
                .args(["--where", condition])
                .run(sheet)
                .success()
                .out,
            kept
        );
    }
}

#[test]
fn the_last_games_go_by_the_order_that_the_dates_show() {
    let last_games = |dates: &[&str]| {
        let rows: String = dates
            .iter()
            .map(|date| format!("Ann,{date},150\n"))
            .collect();
        score()
            .args(["stats", "--bowler", "Ann"])
            .run(format!("Name,Date,Score\n{rows}"))
            .success()
    };
    let month_first = last_games(&["10/9/2018", "9/10/2018", "9/17/2018"]);
    assert!(month_first.out.contains("(9/10/2018 to 10/9/2018)"));
    let day_first = last_games(&["9.10.2018", "10.9.2018"]);
    assert!(day_first.out.contains("(10.9.2018 to 9.10.2018)"));
    let either = last_games(&["9/10/2018", "9/3/2018"]);
    assert!(either.out.contains("(9/3/2018 to 9/10/2018)") && !either.err.contains("do not show"));
    let open = last_games(&["10/9/2018", "9/10/2018"]);
    assert!(open.out.contains("(10/9/2018 to 9/10/2018, lines 2 to 3)"));
    assert!(
        open.err
            .contains("note: the dates do not show whether the day or the month")
    );
}

#[test]
fn a_typed_vacancy_is_in_no_average() {
    let games = "Ann: XXXXXXXXXXXX\nVacant: XXXXXXXXXXXX\n".repeat(40);
    let outcome = score().args(["stats"]).run(games).success();
    assert!(!outcome.out.contains("Vacant"), "{}", outcome.out);
    assert!(outcome.err.contains("left out 40 games that nobody bowled"));
}

#[test]
fn a_game_in_the_arguments_takes_no_flag_of_a_table() {
    for flag in ["--sheet", "--where", "--column"] {
        score()
            .args(["card", "X", "7/", flag, "name=A"])
            .run("")
            .fails(2, "", "cannot be used with");
    }
}

#[test]
fn bare_numbers_as_titles_wait_for_the_whole_table_in_every_command() {
    let row = "Ann,2026-03-05,Owls,150,160,170,180,190,150,160,170,180,190\n";
    let sheet = format!("Name,Date,Team,1,2,3,4,5,6,7,8,9,10\n{}", row.repeat(5));
    for command in ["stats", "card", "--keep-going"] {
        let outcome = score().args([command]).run(&sheet);
        assert!(
            outcome.err.contains("--column score=D:M"),
            "{}",
            outcome.err
        );
        outcome.fails(1, "", "but hold scores");
    }
}

#[test]
fn a_day_is_kept_at_any_hour_and_in_any_spelling() {
    let kept = |dates: &[&str], condition| {
        let rows: String = (101..)
            .zip(dates)
            .map(|(score, date)| format!("\"{date}\",Ann,{score}\n"))
            .collect();
        score()
            .args(["--where", condition])
            .run(format!("Date,Name,Score\n{rows}"))
            .success()
    };
    let spelled = [
        "5-Mar-26",
        "March 5, 2026",
        "Thu 3/5/2026 7 PM",
        "3/12/2026",
        "2026-03-05 final",
    ];
    assert_eq!(
        kept(&spelled, "Date=2026-03-05").out,
        "101\n102\n103\n105\n"
    );
    assert_eq!(kept(&spelled, "Date!=2026-03-05").out, "104\n");
    assert_eq!(kept(&spelled, "Date=2026-03-05 19:00").out, "103\n");
    assert_eq!(kept(&spelled, "Date=2026-03-05 final").out, "105\n");
    assert_eq!(kept(&spelled, "Date=3/12/2026").out, "104\n");
    assert_eq!(
        kept(&["26.03.05", "26.03.12"], "Date=2026-03-05").out,
        "101\n"
    );
    let one_day = kept(&["05.03.26"], "Date=2026-03-05");
    assert!(one_day.err.contains("reads \"05.03.26\" as 2026-03-05"));
}

#[test]
fn the_last_games_are_told_apart_across_files() {
    // Both games are in line 2 of their files. Their order depends on whether the day or the month
    // comes first.
    let folder = tempfile::tempdir().unwrap();
    for (file, date) in [("a.csv", "10/9/2018"), ("b.csv", "9/10/2018")] {
        fs::write(
            folder.path().join(file),
            format!("Name,Date,Score\nAnn,{date},150\n"),
        )
        .unwrap();
    }
    let stats = score().args(["stats", "--bowler", "Ann", "a.csv", "b.csv"]);
    let said = stats.in_folder(folder.path()).run("").success().err;
    assert!(said.contains("the dates do not show"), "{said}");
}

#[test]
fn the_same_games_twice_are_refused_in_any_arrangement() {
    for sheet in [
        "Name,Hdcp,G1,G2,G1,G2\nAnn,40,150,160,190,200\n",
        "Name,G1,G1,G2,G2\nAnn,150,190,163,203\nBo,121,181,140,200\nCy,170,200,135,165\nDi,155,190,141,176\n",
    ] {
        score()
            .args(["stats"])
            .run(sheet)
            .fails(1, "", "may have a handicap");
    }
}

#[test]
fn the_note_on_a_header_counts_the_columns_of_several_series() {
    let sheet = "Name,Game 1,Game 2,Game 3,Game 1,Game 2,Game 3\nAnn,150,160,170,121,190,144\n";
    let said = score().run(sheet).success().err;
    assert!(
        said.ends_with("6 scores in the columns B:D, E:G\n"),
        "{said}"
    );
}

#[test]
fn below_the_first_4_mib_a_score_in_an_empty_column_gets_one_warning() {
    let rows = format!("Ann,150,160,,{}\n", "-".repeat(60_000)).repeat(75);
    let sheet = format!("Name,G1,G2,Extra,Notes\n{rows}Bo,121,133,140,\nBo,122,134,141,\n");
    let said = score().args(["stats"]).run(sheet).success().err;
    assert!(
        said.contains("further down, which are not read (lines 77, 78): \"Extra\""),
        "{said}"
    );
}
