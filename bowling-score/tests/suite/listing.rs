//! Tests `stats --rows`, which lists every input row and says whether its games were counted.

use crate::plans::score;
use crate::recaps::{self, Figures, figures};
use fastrand::Rng;
use serde_json::Value;
use std::fs;
use tooling::testing::rounds;

const SHEET: &str = "\
Name,Date,Game 1,Game 2,Game 3
Ann,2026-03-05,150,160,170
Bo,2026-03-05,121,133,b140
Otters,,271,293,310
";

fn listed(arguments: &[&str], text: impl AsRef<[u8]>) -> Vec<Value> {
    let out = score()
        .args(["stats", "--rows", "--json"])
        .args(arguments)
        .run(text)
        .out;
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Asserts that `stats --rows` lists each non-empty line of `text` exactly once, and that its
/// games, messages and exit code agree with those of plain `stats`.
fn check(text: &[u8]) {
    let shown = String::from_utf8_lossy(text);
    let stats = score().args(["stats", "--json"]).run(text);
    let listing = score().args(["stats", "--rows", "--json"]).run(text);
    let said = stats
        .err
        .split_inclusive('\n')
        .filter(|line| !line.contains("stats --rows"));
    assert_eq!(
        (listing.code, &listing.err),
        (stats.code, &said.collect()),
        "{shown}"
    );

    let mut lines = Vec::new();
    let mut counted = Figures::new();
    for row in listing.out.lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        lines.push(row["line"].as_u64().unwrap());
        let games = row["games"].as_array().unwrap();
        assert!(
            !games.is_empty() || row["left_out"].is_string(),
            "{row}\n{shown}"
        );
        for game in games {
            let (count, pins) = counted
                .entry(row["name"].as_str().unwrap_or("").to_owned())
                .or_default();
            *count += 1;
            *pins += game.as_u64().unwrap();
        }
    }
    // `stats` merges different spellings of a name, so it may have fewer bowlers than the listing.
    let wanted = figures(&stats.out);
    let total = |all: &Figures| {
        all.values()
            .fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
    };
    assert_eq!(total(&counted), total(&wanted), "{shown}");
    assert!(counted.len() > wanted.len() || counted == wanted, "{shown}");
    // A quoted cell may span several lines, and then rows and lines do not match.
    if !text.contains(&b'"') {
        let is_filled = |line: &str| line.contains(|c: char| !", ;\t".contains(c));
        let filled = (1..).zip(shown.lines()).filter(|(_, line)| is_filled(line));
        assert_eq!(
            lines,
            filled.map(|(number, _)| number).collect::<Vec<u64>>(),
            "{shown}"
        );
    }
}

#[test]
fn each_listed_sheet_is_accounted_for() {
    for file in fs::read_dir("tests/data/sheets").unwrap() {
        check(&fs::read(file.unwrap().path()).unwrap());
    }
}

#[test]
fn any_generated_sheet_is_accounted_for() {
    const ODD_LINES: [&str; 10] = [
        "",
        ",,,",
        "# a comment",
        "Week 9",
        "Name,Total\nAnn,4200\nBo,3900",
        "Name,Name,Score",
        "Bowler,Score",
        "Cy: X X X X X X X X X XXX",
        "Cy: X 7/",
        "Wer,Runde 1",
    ];
    for seed in 0..80 * u64::from(rounds()) {
        let mut rng = Rng::with_seed(seed);
        let mut lines = recaps::any_season(seed);
        for _ in 0..rng.usize(..5) {
            let index = rng.usize(..lines.len());
            if rng.bool() {
                lines.insert(index, ODD_LINES[rng.usize(..ODD_LINES.len())].to_owned());
            } else {
                let damage = ["", ",,", "x,", "ABS,", "0,", "999,"][rng.usize(..6)];
                lines[index] = lines[index].replacen(",1", &format!(",{damage}1"), 1);
            }
        }
        check(lines.join("\n").as_bytes());
    }
}

#[test]
fn the_three_forms_show_the_same_rows() {
    let rows = score().args(["stats", "--rows"]);
    assert_eq!(
        rows.run(SHEET).success().out,
        "\
Line  Name    Date        Counted      Left out
   1                                   header
   2  Ann     2026-03-05  150 160 170
   3  Bo      2026-03-05  121 133      blind: b140
   4  Otters              -            footer: the sum of lines 2 and 3
"
    );
    assert_eq!(
        rows.args(["--csv", "--bowler", "bo"])
            .run(SHEET)
            .success()
            .out,
        "file,sheet,line,name,date,score,left_out,warning\n,,3,Bo,'2026-03-05,121,blind,\n,,3,Bo,'2026-03-05,133,blind,\n"
    );
    assert_eq!(
        rows.args(["--json", "--where", "Name=Ann"])
            .run(SHEET)
            .success()
            .out
            .lines()
            .nth(2)
            .unwrap(),
        r#"{"file":null,"sheet":null,"line":3,"name":"Bo","date":"2026-03-05","games":[],"left_out":"where","warning":null}"#
    );
}

#[test]
fn typed_games_are_listed_too() {
    let games = format!(
        "League\n{}Vacant: XXXXXXXXXXXX\nBo: X 7/\nBo: X Q\n",
        "Ann: XXXXXXXXXXXX\n".repeat(40)
    );
    check(games.as_bytes());
    let mut reasons: Vec<_> = listed(&[], games)
        .iter()
        .map(|row| row["left_out"].to_string())
        .collect();
    reasons.dedup();
    assert_eq!(
        reasons.join(" "),
        r#""heading" null "blind" "unfinished" "fault""#
    );
}

#[test]
fn a_bowler_has_the_rows_that_her_figures_have() {
    let sheet = format!(
        "Name,Score\n{}Pat,120\nSue Park,ABS\n",
        "Pat Doyle,150\n".repeat(5000)
    );
    assert_eq!(listed(&["--bowler", "Pat"], &sheet).len(), 1);
    assert_eq!(listed(&["--bowler", "Pat Doyle"], &sheet).len(), 5000);
    assert_eq!(listed(&["--bowler", "Sue"], &sheet)[0]["left_out"], "blind");
}

#[test]
fn names_stay_text() {
    let sheet = "Name,Score\n=1+1,150\nA\x1B[2J,160\n";
    let text = score().args(["stats", "--rows"]).run(sheet).out;
    let csv = score().args(["stats", "--rows", "--csv"]).run(sheet).out;
    assert!(csv.contains(",'=1+1,") && !(text + &csv).contains('\x1B'));
}

#[test]
fn one_message_on_rows_that_are_left_out_points_to_the_listing() {
    let pointers = |text| {
        score()
            .args(["stats"])
            .run(text)
            .err
            .matches("stats --rows")
            .count()
    };
    assert_eq!(pointers(SHEET), 1);
    assert_eq!(pointers("Name,Score\nAnn,150\n"), 0);
}

#[test]
fn the_rows_that_a_warning_names_are_marked() {
    let sheet = "Name,G1,G2,G3,Series\nAnn,150,160,170,480\nBo,19,133,140,463\nCy,101,102,103,306\nAnn,150,160,170,480\n";
    let rows = listed(&[], sheet);
    let warnings: Vec<_> = rows.iter().map(|row| row["warning"].as_str()).collect();
    let twice = Some("a bowler has the same games twice");
    assert_eq!(
        warnings,
        [
            None,
            twice,
            Some("the games do not add up to their sum"),
            None,
            twice
        ]
    );
    let text = score().args(["stats", "--rows"]).run(sheet).out;
    assert!(text.lines().next().unwrap().ends_with("Warning"), "{text}");
}

#[test]
#[cfg(unix)]
fn a_temporary_file_that_cannot_be_written_is_named_by_its_folder() {
    let sheet = format!("Name,Score\n{}", "Ann,150\n".repeat(9000));
    let shell = tooling::testing::Program::at("sh").args([
        "-c",
        "TMPDIR=/no/such/folder $0 stats --rows --json --bowler Ann",
        env!("CARGO_BIN_EXE_bowling-score"),
    ]);
    shell
        .run(sheet)
        .fails(1, "", "a temporary file in /no/such/folder");
}
