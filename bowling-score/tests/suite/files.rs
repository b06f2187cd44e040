//! Tests how the real binary reads spreadsheets and other files.

use crate::hints::{all_flags, proposed_flags};
use tooling::testing::{Outcome, Program};

const SHEET: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES: &str = "X,7/,9-,X,-8,8/,-6,X,X,X81";
const HEADER: &str = "Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Total";

fn score(arguments: &str) -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score")).args(arguments.split_whitespace())
}

/// Asserts that a run of the program had the given `result`. That is either the scores that it must
/// print (as plain lines or in JSON), such as `150 160`, or `error ` followed by text that the
/// error message must contain.
#[track_caller]
fn expect(outcome: Outcome, result: &str) {
    if let Some(named) = result.strip_prefix("error ") {
        let err = outcome.err.to_lowercase();
        return Outcome { err, ..outcome }.fails(1, "", named);
    }
    let score = |line: &str| {
        let value: serde_json::Value = serde_json::from_str(line).unwrap();
        value.get("score").unwrap_or(&value).to_string()
    };
    assert_eq!(
        outcome
            .success()
            .out
            .lines()
            .map(score)
            .collect::<Vec<_>>()
            .join(" "),
        result
    );
}

/// Runs each file listed in `data/files.tsv`, and checks its scores or its error. The expected
/// results are model-labelled (written by a language model).
#[test]
fn each_listed_file_gets_its_result() {
    for row in include_str!("../data/files.tsv").lines().skip(1) {
        let [file, arguments, result, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four cells: {row}");
        };
        println!("{file}: {why}");
        let is_read = cfg!(feature = "workbooks") && file.ends_with(".xlsx");
        let result = if is_read { "167" } else { result };
        expect(
            score(arguments).run(std::fs::read(format!("tests/data/files/{file}")).unwrap()),
            result,
        );
    }
}

#[test]
fn each_listed_sheet_gets_its_figures_and_messages() {
    check_list(include_str!("../data/sheets.tsv"), "sheets");
}

#[cfg(feature = "workbooks")]
#[test]
fn each_listed_workbook_gets_its_figures_and_messages() {
    check_list(include_str!("../data/workbooks.tsv"), "workbooks");
}

/// Runs `stats --json` for each row of the tab-separated `list`, and checks the result. The
/// expected results are model-labelled (written by a language model).
///
/// A row has five cells: a file in `folder`, the arguments, each bowler's expected figures, the
/// expected message, and the reason for the case.
///
/// Two special words may replace the arguments. With `FOLLOW`, the test uses the flags that the
/// program itself suggests. With `ASKS`, the program must list the columns and suggest no flags.
fn check_list(list: &str, folder: &str) {
    for row in list.lines().skip(1) {
        let [file, arguments, figures, said, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not five cells: {row}");
        };
        println!("{file}: {why}");
        let text = std::fs::read(format!("tests/data/{folder}/{file}")).unwrap();
        let arguments = match arguments {
            "FOLLOW" => {
                let flags = all_flags(&score("stats --json").run(&text).err)
                    .into_iter()
                    .next();
                assert_eq!(flags.is_none(), figures == "error");
                flags.unwrap_or_default()
            }
            "ASKS" => {
                let said = score("stats --json").run(&text).err;
                assert!(
                    all_flags(&said).is_empty() && said.contains("\n  B "),
                    "{said}"
                );
                Vec::new()
            }
            _ => tooling::testing::words(arguments)
                .map(str::to_owned)
                .collect(),
        };
        let outcome = score("stats --json").args(arguments).run(&text);
        let err = outcome.err.to_lowercase();
        if figures == "error" {
            assert!(outcome.code == Some(1) && err.contains(said), "{err}");
            continue;
        }
        assert!(said != "nothing" || err.lines().count() == 1, "{err}");
        let (kind, words) = said.split_once(' ').unwrap_or(("note", ""));
        let message = err.split_once(&format!("{kind}:")).unwrap_or_default().1;
        assert!(
            said == "*"
                || (message.contains(words) && err.contains("warning:") == (kind == "warning")),
            "{err}"
        );
        if figures == "*" {
            continue;
        }
        let bowlers: Vec<_> = outcome
            .success()
            .out
            .lines()
            .map(|line| {
                let value: serde_json::Value = serde_json::from_str(line).unwrap();
                let name = value["name"].as_str().unwrap_or_default();
                format!(
                    "{name}={}/{}/{}/",
                    value["games"], value["pins"], value["high_series"]
                )
            })
            .collect();
        let wanted: Vec<_> = figures.split_terminator(';').collect();
        let agrees = |(bowler, wanted): (&String, &&str)| bowler.starts_with(&format!("{wanted}/"));
        assert!(
            bowlers.len() == wanted.len() && bowlers.iter().zip(&wanted).all(agrees),
            "{bowlers:?}"
        );
    }
}

#[test]
fn the_flags_that_an_unknown_header_gets_read_the_file() {
    for (text, wanted) in [
        ("Liga 2026,,\nDatum,Namn,Serie\n3/5,Åsa,150\n3/5,Bo,95".to_owned(), "Åsa,1,150,"),
        ("Tag;Bahn;Wer ist's;Spiel 1;Spiel 2;Summe\n5.3.26;7;Ann;150;ABS;150\n5.3.26;8;Bo;170;180;350".into(), "Bo,2,350,"),
        (format!("Mina,{SHEET},167\nJun,{SHEET},167"), "Jun,1,167,"),
        ("Ann,185,203,177\nBo,120,130,140".into(), "Ann,3,565,"),
        (format!("Spieler;Spiel;Würfe\nMina;11;{SHEET}"), "Mina,1,167,"),
        (format!("Wer,Bahn,W1,W2,W3,W4,W5,W6,W7,W8,W9,W10\nMina,A7,{FRAMES}"), "Mina,1,167,"),
    ] {
        let refusal = score("stats --csv").run(&text).err;
        let outcome = score("stats --csv").args(proposed_flags(&refusal)).run(&text).success();
        assert!(outcome.out.contains(wanted) && !outcome.err.contains("warning"), "{refusal}\n{}{}", outcome.out, outcome.err);
    }
}

#[test]
fn json_is_refused_once_and_a_warning_comes_last() {
    for json in [
        "[\n {\n  \"name\": \"Ann\",\n  \"score\": 95\n }\n]",
        &r#"[{"a":1},"#.repeat(999),
    ] {
        let outcome = score("stats").run(json);
        assert_eq!(
            outcome.err.matches("error: line").count(),
            1,
            "{}",
            outcome.err
        );
        outcome.fails(1, "", "this is JSON");
    }
    expect(
        score("").run("[\n[10,10,10,10,10,10,10,10,10,10,10,10]\n]"),
        "300",
    );
    let both = Program::at("sh").args([
        "-c",
        "$0 stats --csv 2>&1",
        env!("CARGO_BIN_EXE_bowling-score"),
    ]);
    let said = both
        .run("Name,Score\nAnn,100\nBo 150\nCy;120\n")
        .success()
        .out;
    let warning = "warning: too few cells to hold the games in 2 rows (lines 3, 4): Bo 150\nhint: ";
    assert!(said.find("Ann,1,100").unwrap() < said.find(warning).unwrap());
}

#[test]
fn odd_tables_and_lines() {
    let by_frame = (1..=10)
        .map(|frame| format!("{frame}a,{frame}b,"))
        .collect::<String>()
        + "10c";
    let repeated = "Ball 1,Ball 2,".repeat(10) + "Ball 3";

    let open = "9,0,".repeat(10);
    for (arguments, text, result) in [
        // Headers
        ("", format!("Game 1\nName;Balls\nGG;{SHEET}"), "167"),
        (
            "",
            "\"Bowler\nname\",\"Final\nscore\"\nGG,151".into(),
            "151",
        ),
        (
            "",
            "Name,Score\nGG,90\n\nScore,Date,Name\n91,today,GG".into(),
            "90 91",
        ),
        (
            "",
            "Game,Score\nGame 1,151\nGame 2,\nTotal,151".into(),
            "151",
        ),
        (
            "",
            "Name,Bowler,Score\na,b,1".into(),
            "error --column name=",
        ),
        ("", "Name,Scratch,Score\na,150,180".into(), "150"),
        (
            "--column score=Pins",
            "Name,Score\na,150".into(),
            "error \"pins\"",
        ),
        (
            "",
            format!("Spieler;Spiel;Würfe\nMina;1;{SHEET}"),
            "error line 1 looks like a header",
        ),
        ("", "Wer;W1;W2;W3\nMina;X;7/;9-".into(), "error --column"),
        ("", "Game,Frame,Score\n1,1,20".into(), "error whole game"),
        ("card --json", "Marks,X,7/\nG1,9-,X".into(), "30 20"),
        ("", "Who,Result\nMina,167".into(), "error --column"),
        ("", "Ann\tX\nBo\t9".into(), "error whole game"),
        // A header row above typed games
        (
            "card --json",
            "Name,Score\n\"Kim, Mina\"\tX 7/".into(),
            "30",
        ),
        (
            "",
            "Name,Balls\nMina,10,7,3,19".into(),
            "error under \"balls\"",
        ),
        (
            "card",
            "Name,Score,Balls\nMina,81,X,7/".into(),
            "error the recorded score is 81",
        ),
        (
            "",
            format!("Name,Score\nMina: {SHEET}\n# none\nJun,{FRAMES}\nAnn,90"),
            "167 167 90",
        ),
        ("", format!("Name,Score\nMina: {SHEET}q"), "error line 2"),
        (
            "card --json",
            format!("Name,1,2,3,4,5,6,7,8,9,10\n{FRAMES}\nMina,10,7,3"),
            "167 30",
        ),
        ("", "Game 2,Game 1\n152,151".into(), "152 151"),
        ("", format!("Marks\nTuesday league\n{SHEET}"), "167"),
        (
            "",
            format!("Name,Score\nDate,2024-03-05\n\nLeague,Tuesday\nMina,{FRAMES}"),
            "167",
        ),
        (
            "",
            format!("Name,Score\nTuesday,league,week 3\nMina,{FRAMES}"),
            "167",
        ),
        (
            "",
            "Name,Score\nMina,sick\nJun,95".into(),
            "error \"sick\" is not a score",
        ),
        (
            "",
            format!("Name,Balls\nMina,{SHEET}\n# dry lanes, week 3\nGG,{SHEET}"),
            "167 167",
        ),
        (
            "",
            "Name,Score\n#2 Mina,l50".into(),
            "error \"l50\" is not a score",
        ),
        (
            "",
            format!("Name,1,2,3,4,5,6,7,8,9,10\nTotal,{SHEET}"),
            "167",
        ),
        ("", format!("Frame,Score\nWeek 3\nMina: {SHEET}"), "167"),
        ("", format!("Name,Score,Total\nMina,{FRAMES}"), "167"),
        (
            "card",
            "Frame,Ball 1,Ball 2\n1,7,2".into(),
            "error whole game",
        ),
        (
            "",
            "Name,Game,Balls\nMina:,1,9,0,10,5,5,8,2,9,0,9,0,9,1,9,1,6,4,8,0".into(),
            "145",
        ),
        (
            "",
            format!("Name,Balls\nMina,{SHEET}\nJun: {FRAMES}\n{SHEET}"),
            "167 167 167",
        ),
        (
            "stats --json",
            format!("2026\n,1,,2,\n3/5/2026\n{HEADER}\nMina,{FRAMES},1"),
            "error line 5",
        ),
        // Games that nobody bowled, and flags
        (
            "",
            "Name,G1,G2,G3\nAnn,0,ABS,b140\nVacant,120,,".into(),
            "0 120",
        ),
        (
            "",
            format!("{HEADER}\nAnn,ABS,,,,,,,,,,\nBo,{FRAMES},-"),
            "167",
        ),
        ("--column game=B:K", format!("Ann,{FRAMES},3"), "167"),
        (
            "--column score=B",
            "League\nWer;Was\nBo;l50\nAnn;150".into(),
            "error line 3",
        ),
        (
            "--column score=B:C",
            "Namn,1,2\nAnn,150,160\nNamn,1,2\nBo,90,80".into(),
            "150 160 90 80",
        ),
        (
            "--where C!=owls --where name=ANN",
            "Name,Score,Team\nAnn,1,Owls\nAnn,2,Foxes\nBo,x,Foxes".into(),
            "2",
        ),
        ("--where Team=1", SHEET.into(), "error \"team\""),
        ("--column score=B", "Wer;Was\nBo;ABS\nAnn;150".into(), "150"),
        // Cells
        (
            "",
            format!("{HEADER}\nMina,20,39,48,66,74,84,90,120,148,167,"),
            "error running totals",
        ),
        (
            "--column score=F10",
            format!("{HEADER}\nMina,20,39,48,66,74,84,90,120,148,167,"),
            "167",
        ),
        (
            "",
            format!("Name,{by_frame}\nMina,{open}\nTotal,19,12"),
            "90",
        ),
        (
            "",
            format!("{by_frame}\n{open}0\n{}X,X,X", ",X,".repeat(9)),
            "90 300",
        ),
        (
            "",
            format!(
                "{repeated}\n{}",
                open.replacen("9,0", "s8,/", 1).replace("9,0", "9.0, F ")
            ),
            "100",
        ),
        (
            "",
            format!("{by_frame}\n10,5,{}", &open[4..]),
            "error under \"1b\", frame 1",
        ),
        (
            "",
            format!("{by_frame}\n9,,{}", &open[4..]),
            "error an empty cell",
        ),
        (
            "",
            format!("{by_frame}\n72,0,{}", &open[4..]),
            "error \"72\" is not a ball",
        ),
        (
            "",
            format!("{HEADER}\nMina,X,7/,9-,X,-8,8/,-6,X,X,X81,176"),
            "error is 176, but the balls make 167",
        ),
        (
            "",
            format!("Date,{HEADER}\n,Mina,X,7/9-,,X,-8,8/,-6,X,X,X81,"),
            "error under \"f2\"",
        ),
        (
            "",
            format!("Date,{HEADER}\n,Mina,X,7/,,9-,X,-8,8/,-6,X,XX81,"),
            "error under \"f3\"",
        ),
        (
            "",
            format!("{HEADER}\n#REF!,{FRAMES},167"),
            "error under \"name\"",
        ),
        (
            "",
            "Name,Score\nKim, Mina,150".into(),
            "error put quotes around",
        ),
        (
            "",
            "Name,Lane,Score\nMina,7,301".into(),
            "error 301 is not a score",
        ),
        (
            "",
            "Name,Hdcp,Total\nMina,31,198".into(),
            "error may include the handicap",
        ),
        (
            "",
            format!("Name,Balls,Hdcp,Total\nMina,{SHEET},31,199"),
            "error 199",
        ),
        (
            "",
            "Name,Score,Notes\nMina,150,\"dry\nJun,160,".into(),
            "error never closed",
        ),
        (
            "",
            format!("Name,Score,Notes\nMina,150,{}", "x".repeat(70_000)),
            "error longer than 65536",
        ),
        // Typed lines
        ("", "1,2,3,4,5,-,6,-,7,-,8,-,9,-,10,-,-,-,-".into(), "55"),
        ("", "\tX|7/|9-|X|-8|8/|-6|X|X|X81".into(), "167"),
        (
            "",
            format!("########\n#TODO\n#Jun,{FRAMES}\n#1 note: dry lanes\n{SHEET}\t#NICE"),
            "167",
        ),
        ("", format!("####,{FRAMES}"), "error spreadsheet's error"),
        ("", format!("#ЗНАЧ!\n{SHEET}"), "error spreadsheet's error"),
        (
            "",
            format!("Team #2,{FRAMES} # was: 150\nC#: {SHEET}"),
            "167 167",
        ),
        (
            "card --json",
            "10 7 3 Total: 30".into(),
            "error a total follows",
        ),
        (
            "",
            format!("2024 3 5: {SHEET}\nWeek 1, 3/5, lanes 7-8: XXXXXXXXXXXX"),
            "167 300",
        ),
        ("card", format!("X 7/ 9- Jun: {SHEET}"), "error frame 4"),
        (
            "card",
            format!("10 7 3 9 0 10 0 8 Jun: {SHEET}"),
            "error line 1",
        ),
        ("", "#2 Mina: XXXXXXXXXXXXq".into(), "error column 22"),
        ("", "\"#2 Mina\",187".into(), "error seem to hold scores"),
        ("", format!("#1 lane: 7\n\"# dry, oily\",,\n{SHEET}"), "167"),
        ("", "5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5".into(), "150"),
        ("", "X(7)/9-X-8(8)/-6XXX81".into(), "167"),
        ("", "S,9-,9-,9-,9-,9-,9-,9-,9-,S72".into(), "110"),
    ] {
        println!("{arguments} {text:.200}");
        expect(score(arguments).run(text), result);
    }
}
#[test]
fn one_note_names_the_columns_and_a_fault_names_its_cell() {
    let outcome = score("").run(format!(
        "{HEADER},Notes\nMina,{FRAMES},167,\"a\nb\"\nJun,X,7X"
    ));
    let message = "note: the header in line 1 gives name \"Name\", frames \"F1\" to \"F10\", score \"Total\"\n\
                   error: line 4, column 7, under \"F2\", frame 2: a strike mark on a second ball\n  \
                   Jun,X,7X\n        ^\nhint: write / for a spare\n";
    assert_eq!(
        (outcome.out.as_str(), outcome.err.as_str()),
        ("167\n", message)
    );
}

#[test]
fn several_files_stop_at_a_fault_or_keep_going() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.csv", "missing", "b.txt"].map(|name| folder.path().join(name));
    std::fs::write(
        &files[0],
        format!("{HEADER}\nMina,{FRAMES},1\nJun,{FRAMES},167\n"),
    )
    .unwrap();
    std::fs::write(
        &files[2],
        format!("{}\nX 7X\nXXXXXXXXXXXX", "1".repeat(200_000)),
    )
    .unwrap();
    score("").args(&files).run("").fails(1, "", "a.csv: line 2");
    let outcome = score("--keep-going").args(&files).run("");
    for fault in [
        "a.csv: line 2, ",
        "cannot open ",
        "b.txt: line 1, ",
        "b.txt: line 2, ",
    ] {
        assert!(outcome.err.contains(fault), "{}", outcome.err);
    }
    outcome.fails(1, "167\n300\n", "4 faults");
    let cards = score("card --json --keep-going --file")
        .args(&files)
        .run("");
    assert_eq!((cards.code, cards.out.lines().count()), (Some(1), 2));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    // `이름,점수` and `김,150` in CP949.
    let korean = b"\xC0\xCC\xB8\xA7,\xC1\xA1\xBC\xF6\n\xB1\xE8,150\n";
    expect(score("--encoding CP949").run(korean), "150");
    expect(score("").run(korean), "error no known title");
    assert!(score("").run(korean).err.contains("--encoding"));
    let western = b"Zo\xEB: X\nZo\xEB: X\n";
    assert_eq!(
        score("card")
            .run(western)
            .success()
            .err
            .matches("--encoding")
            .count(),
        1
    );
    let named = score("card --encoding windows-1252").run(western).success();
    assert!(named.out.starts_with("Zoë\n") && named.err.is_empty());
    score("--encoding klingon")
        .run("")
        .fails(2, "", "such as cp949");
}

#[test]
fn a_slip_gets_no_hint_about_other_columns() {
    for line in [
        "Mina,10,7,3,19,0,10,0,8,8,2,0,6,10,10,10,8,1",
        "Mina,X,7/,75,X,-8,8/,-6,X,X,X81",
    ] {
        let outcome = score("").run(line);
        assert!(!outcome.err.contains("hint"), "{}", outcome.err);
        outcome.fails(1, "", "frame 3");
    }
}

#[test]
fn a_usage_error_escapes_what_it_echoes() {
    for arguments in [&["--\x1B]0;x\x07"][..], &["--notation", "\u{9B}2J"]] {
        let outcome = score("").args(arguments).run("");
        assert!(!outcome.err.contains(['\x1B', '\x07', '\u{9B}']));
        outcome.fails(2, "", "\\u{");
    }
}
