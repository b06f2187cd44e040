//! Tests that a game written in any notation is either parsed as the same game or rejected.

use crate::written;
use bowling_score::internal::{card_of, from_arguments, heading_note, sheet_marks, typed_line};
use bowling_score::{Notation, Scorecard};
use proptest::prelude::*;
use tooling::testing::{Program, seeded};

fn score() -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
}

/// Runs the program on each test case in the tab-separated `rows`. A case has an input line, the
/// expected score (or `error` and text from the message), and the reason for the case. The expected
/// results are model-labelled (written by a language model).
fn check_rows(rows: &str) {
    for row in rows.lines().skip(1) {
        let [line, result, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three cells: {row}");
        };
        println!("{line}: {why}");
        let outcome = score().run(format!("{}\n", line.replace("\\t", "\t")));
        match result.strip_prefix("error ") {
            Some(frame) if frame.starts_with("frame") => outcome.fails(1, "", &format!("{frame}:")),
            Some(named) => outcome.fails(1, "", named),
            None => outcome.prints(&format!("{result}\n")),
        }
    }
}

#[test]
fn typed_games() {
    check_rows(include_str!("../data/typed-games.tsv"));
}

#[test]
fn rows_from_spreadsheets() {
    check_rows(include_str!("../data/spreadsheet-rows.tsv"));
}

#[test]
fn a_forced_notation_settles_two_readings() {
    for (line, notation, wanted) in [
        ("7-, 62, 9-, 45, 8-, 71, 9-, 36, 8-, S71", "contest", "93\n"),
        ("7-, 62, 9-, 45, 8-, 71, 9-, 36, 8-, S71", "sheet", "83\n"),
        ("7,2,8,1,9,0,6,3,7,2,8,1,9,0,10,0,8,1,9,0", "pins", "99\n"),
        (
            "7,2,8,1,9,0,6,3,7,2,8,1,9,0,10,0,8,1,9,0",
            "columns",
            "100\n",
        ),
        ("9/S72S9/-9S-/9-SS8", "contest", "163\n"),
        ("9-8/72S9/-9S-/9-SS8", "contest", "150\n"),
        ("XXXXXXXXXXXX", "contest", "error"),
        ("SSSSSSSSSSSS", "pins", "error"),
    ] {
        let outcome = score().args(["--notation", notation]).run(line);
        match wanted {
            "error" => outcome.fails(1, "", "frame"),
            _ => outcome.prints(wanted),
        }
    }
}

#[test]
fn headings_are_distinguished_from_games() {
    let is_heading = |text: &[u8]| heading_note(1, text).is_some();
    for heading in [
        "Tuesday league, week 3",
        "Lane,7",
        "Lane: 7",
        "Name,1,2,3,4,5,6,7,8,9,10",
        "Name;Frame 1;Frame 2;Frame 3;Frame 4;Frame 5;Frame 6;Frame 7;Frame 8;Frame 9;Frame 10",
        "Date: 2024-03-05",
        "Mina's games, 5.3.24 19:30, lanes 7-8",
        "=== 화요일 리그 2024 ===",
        "sep=;",
    ] {
        assert!(is_heading(heading.as_bytes()), "{heading}");
    }
    assert!(is_heading(b"R\xE9sultats \x96 \xB1\xE8\xB9\xCE"));
    for game in [
        "Mina: X",
        "Mina: 7 2",
        "Mina,7/,9-",
        "Mina 7/ 9-",
        "Mina,--,--",
        "Mina,7,2,8,1",
        "9o,X,7/",
        "l50",
        "XXXXXXXXXXXZ",
        "------------------SSq",
        "2024-03-05",
    ] {
        assert!(!is_heading(game.as_bytes()), "{game}");
    }
}

/// Writes a game in every supported notation and layout. Each item is the notation, the line, and
/// whether the parser may reject the line as ambiguous. Bit i of `splits` asks for frame i to be
/// marked as a split.
fn in_every_notation(frames: &[Vec<u8>], splits: u16) -> Vec<(Notation, String, bool)> {
    let numbers = |balls: Vec<u8>| balls.iter().map(u8::to_string).collect::<Vec<_>>();
    let pins = numbers(frames.concat());
    let padded = |(index, frame): (usize, &Vec<u8>)| match frame[..] {
        [10] if index < 9 => vec![10, 0],
        _ => frame.clone(),
    };
    let columns = numbers(frames.iter().enumerate().flat_map(padded).collect());
    let contest = written::marks(frames, "SP-");
    let sheet = written::marks(frames, "X/-");
    let mark_split = |(index, frame): (usize, &String)| match frames[index][0] {
        1..=8 if splits >> index & 1 == 1 => format!("S{frame}"),
        _ => frame.clone(),
    };
    let split: Vec<_> = sheet.iter().enumerate().map(mark_split).collect();
    let balls_apart: Vec<_> = sheet.concat().chars().map(String::from).collect();
    vec![
        (Notation::Contest, contest.concat(), false),
        (Notation::Contest, contest.join(" ").to_lowercase(), true),
        (Notation::Sheet, sheet.concat(), false),
        (Notation::Sheet, format!("Mina,{}", sheet.join(",")), false),
        (Notation::Sheet, balls_apart.join(" "), false),
        (
            Notation::Sheet,
            written::marks(frames, "X/G").join("|"),
            false,
        ),
        (Notation::Sheet, split.join(" "), true),
        (
            Notation::Pins,
            format!("Lane 3: {} # note", pins.join(" ")),
            false,
        ),
        (Notation::Pins, format!("[{}]", pins.join(", ")), true),
        (Notation::Columns, columns.join(";"), true),
        (
            Notation::Columns,
            format!("김민아\t{}\t\t", columns.join("\t")),
            true,
        ),
    ]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_game_never_reads_as_another(frames in written::games(), splits: u16, sparse: u16) {
        for (notation, line, may_be_refused) in in_every_notation(&frames, splits & sparse) {
            let forced = Scorecard::parse(&line, Some(notation)).unwrap();
            prop_assert_eq!(
                forced.pins().collect::<Vec<_>>(),
                frames.concat(),
                "{}",
                line
            );
            match Scorecard::parse(&line, None) {
                Ok(card) => prop_assert_eq!(card, forced, "{}", line),
                Err(error) => prop_assert!(
                    may_be_refused && error.to_string().contains("--notation"),
                    "{line}: {error}"
                ),
            }
        }
    }

    #[test]
    fn an_unfinished_game_never_reads_as_another(
        frames in written::games(),
        bowled in 1..10_usize,
    ) {
        let frames = &frames[..bowled];
        // The columns notation is recognized by a row's length, which an unfinished game lacks.
        for (_, line, _) in in_every_notation(frames, 0)
            .iter()
            .filter(|w| w.0 != Notation::Columns)
        {
            match Scorecard::parse(line, None) {
                Ok(card) => {
                    prop_assert_eq!(card.pins().collect::<Vec<_>>(), frames.concat(), "{}", line)
                }
                Err(error) => prop_assert!(
                    error.to_string().contains("looks like a date"),
                    "{line}: {error}"
                ),
            }
        }
    }

    /// Checks that a `name: marks` argument is parsed back to the same name and game, even if the
    /// game has few balls or none. A match in progress is stored in this form from its start.
    #[test]
    fn an_argument_keeps_its_name_however_short_its_game(
        name in "Team #2|#1 Fan|#Mina|C#|Kim, Mina|Lane 7|GG|X|Team A: Jun|김민아",
        frames in written::games(),
        bowled in 0..6_usize,
    ) {
        let card = card_of(frames.concat().into_iter().take(bowled));
        let read = from_arguments(
            &[String::from_utf8(typed_line(name.as_bytes(), &card))
                .unwrap()
                .into()],
            None,
        )
        .unwrap();
        prop_assert_eq!(read, (name.into_bytes(), card));
    }

    #[test]
    fn any_line_reads_back_as_the_same_game_or_gives_a_printable_error(
        line in "([-0-9XSPF/,;:|#\"' \t⑧a-c김]|.){0,30}|(Zoë:)?((X|[0-5F][-/0-4]|⑧1)[ ,|]?){0,11}"
    ) {
        match Scorecard::parse(&line, None) {
            Ok(card) => {
                for (notation, written) in [
                    (Notation::Sheet, sheet_marks(&card, 0)),
                    (Notation::Pins, tooling::cli::spaced(card.pins())),
                ] {
                    let again = Scorecard::parse(&written, Some(notation)).unwrap();
                    prop_assert!(
                        again.pins().eq(card.pins()) && again.game() == card.game(),
                        "{}",
                        line
                    );
                }
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
