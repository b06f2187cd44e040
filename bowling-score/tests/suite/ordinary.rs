//! Tests common features of real league sheets: dates in many formats, summary rows, and names or
//! dates that are written once for several rows.

use crate::plans::score;
use crate::recaps::{Figures, figures};
use chrono::{Datelike, Days, NaiveDate};
use common::joined;
use fastrand::Rng;
use tooling::testing::rounds;

/// The date formats to test. `Y` is a four-digit year and `y` a two-digit year. `M` and `D` are the
/// month and the day with two digits, and `m` and `d` have no leading zero. `B` is the month's
/// name, `b` its first four letters, `A` the weekday, and `o` the day with a suffix, such as `3rd`.
const SPELLINGS: [&str; 14] = [
    "y.M.D",
    "y/M/D",
    "D.M.y",
    "d.m.Y",
    "D/M/y",
    "D/M/Y",
    "m/d/y",
    "M/D/Y",
    "D-M-y",
    "d b Y",
    "B o, Y",
    "A d B Y",
    "YMD",
    "Y-M-DT19:30:00-05:00",
];

fn spelled(day: NaiveDate, spelling: &str) -> String {
    let month = chrono::Month::try_from(day.month() as u8).unwrap().name();
    let suffix = match day.day() {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    let part = |letter| match letter {
        'Y' => day.year().to_string(),
        'y' => format!("{:02}", day.year() % 100),
        'M' => format!("{:02}", day.month()),
        'm' => day.month().to_string(),
        'D' => format!("{:02}", day.day()),
        'd' => day.day().to_string(),
        'o' => format!("{}{suffix}", day.day()),
        'B' => month.to_owned(),
        'b' => month.chars().take(4).collect(),
        'A' => ["Mon", "Tues", "Wed", "Thurs", "Friday", "Sat", "Sun"][day.weekday() as usize]
            .to_owned(),
        other => other.to_string(),
    };
    spelling.chars().map(part).collect()
}

fn game(rng: &mut Rng) -> u64 {
    110 + rng.u64(..=45) + rng.u64(..=45)
}

#[test]
fn a_weekly_season_has_the_figures_of_iso_dates_in_any_spelling() {
    for seed in 0..6 * u64::from(rounds()) {
        let rng = &mut Rng::with_seed(seed);
        let start = NaiveDate::from_ymd_opt(2018, 1, 1).unwrap() + Days::new(rng.u64(..4000));
        let days: Vec<_> = (0..rng.u64(5..40))
            .map(|week| start + Days::new(7 * week))
            .collect();
        let middle = days[days.len() / 2];
        let mut rows: Vec<_> = days
            .into_iter()
            .map(|day| (day, joined([(); 3].map(|()| game(rng)), ",")))
            .collect();
        // After the shuffle, only the dates can show which games were the latest.
        rng.shuffle(&mut rows);
        let shown = |spelling: &str| {
            let rows = rows
                .iter()
                .map(|(day, games)| format!("\"{}\",Ann,{games}\n", spelled(*day, spelling)));
            let sheet = format!("Date,Name,G1,G2,G3\n{}", rows.collect::<String>());
            // `--where` reads eight digits as a number rather than a date, so add dashes.
            let own_bound = format!(
                "Date<{}",
                spelled(middle, &spelling.replace("YMD", "Y-M-D"))
            );
            let run = |flags: [&str; 2]| {
                score()
                    .args(["stats"])
                    .args(flags)
                    .run(&sheet)
                    .success()
                    .out
            };
            let bowler = run(["--bowler", "Ann"]);
            // Drop the text in parentheses, which quotes the dates in the sheet's own format.
            let bowler: Vec<_> = bowler
                .lines()
                .map(|line| line.split('(').next().unwrap().to_owned())
                .collect();
            (
                bowler,
                run(["--where", &format!("Date>={middle}")]),
                run(["--where", &own_bound]),
            )
        };
        let wanted = shown("Y-M-D");
        for spelling in SPELLINGS {
            assert_eq!(shown(spelling), wanted, "{spelling}, seed {seed}");
        }
    }
}

fn count(truth: &mut Figures, name: &str, games: &[u64]) {
    let (count, pins) = truth.entry(name.to_owned()).or_default();
    *count += games.len() as u64;
    *pins += games.iter().sum::<u64>();
}

/// Generates one bowler's personal log, with three games in each row and sometimes summary rows
/// (best, worst, mean) at the end. Returns the CSV text, and the true number of games and pins.
fn own_log(rng: &mut Rng) -> (String, Figures) {
    let nights: Vec<_> = (0..rng.usize(3..28))
        .map(|_| [(); 3].map(|()| game(rng)))
        .collect();
    let has_dates = rng.bool();
    let mut text = format!("{},G1,G2,G3\n", if has_dates { "Date" } else { "Lane" });
    let mut truth = Figures::new();
    for (day, games) in (1..).zip(&nights) {
        let first = if has_dates {
            format!("2026-03-{day:02}")
        } else {
            day.to_string()
        };
        text += &format!("{first},{}\n", joined(games, ","));
        count(&mut truth, "", games);
    }
    let column = |game: usize| nights.iter().map(move |games| games[game] as f64);
    let summaries = [
        (
            "Best",
            [0, 1, 2].map(|game| column(game).fold(0.0, f64::max)),
        ),
        ("", [0, 1, 2].map(|game| column(game).fold(300.0, f64::min))),
        (
            "Schnitt",
            [0, 1, 2].map(|game| column(game).sum::<f64>() / nights.len() as f64),
        ),
    ];
    for (label, values) in summaries {
        if rng.bool() {
            text += &format!("{label},{}\n", joined(values, ","));
        }
    }
    (text, truth)
}

/// Generates a league sheet with a block of consecutive rows for each bowler. A bowler's name is on
/// every row of the block, on all but one, or only on the first. Returns the CSV text, and each
/// bowler's true number of games and pins.
fn blocks(rng: &mut Rng) -> (String, Figures) {
    let is_once = rng.bool();
    let weeks = rng.usize(3..10);
    let forgotten = rng.usize(..8 * weeks);
    let mut text = "Bowler,Week,G1,G2,G3\n".to_owned();
    let mut truth = Figures::new();
    for (bowler, name) in ["Ann", "Bo", "Cy", "Di"].into_iter().enumerate() {
        for week in 0..weeks {
            let games = [(); 3].map(|()| game(rng));
            let is_slip = !is_once && bowler * weeks + week == forgotten;
            let written = if is_slip || (is_once && week > 0) {
                ""
            } else {
                name
            };
            text += &format!("{written},{},{}\n", week + 1, joined(games, ","));
            count(&mut truth, if is_slip { "" } else { name }, &games);
        }
    }
    (text, truth)
}

#[test]
fn no_game_is_taken_for_a_summary_or_given_to_the_wrong_bowler() {
    let mut harmed = Vec::new();
    for seed in 0..100 * u64::from(rounds()) {
        for sheet in [own_log, blocks] {
            let (text, truth) = sheet(&mut Rng::with_seed(seed));
            if figures(&score().args(["stats", "--json"]).run(&text).out) != truth {
                harmed.push(text);
            }
        }
    }
    assert!(
        harmed.is_empty(),
        "{} sheets, such as\n{}",
        harmed.len(),
        harmed[0]
    );
}

#[test]
fn what_card_has_saved_takes_no_name_or_date_from_above() {
    let folder = tempfile::tempdir().unwrap();
    let dated = folder.path().join("dated.csv");
    std::fs::write(
        &dated,
        "Name,Date,Score\nAnn,2026-03-05,150\nAnn,2026-03-05,160\n",
    )
    .unwrap();
    let card = score().args([
        "card",
        "--csv",
        "--file",
        dated.to_str().unwrap(),
        "--file",
        "-",
    ]);
    let saved = card.run("Ann: XXXXXXXXXXXX\n").success().out;
    let stats = score().args(["stats", "--json"]).run(saved).success().out;
    assert!(
        stats.contains(r#""games":3"#) && stats.contains(r#""high_series":null"#),
        "{stats}"
    );
}

#[test]
fn bowlers_are_sorted_with_the_highest_first_and_ties_in_the_files_order() {
    let sheet = "Name,G1,G2,G3\nFay,150,,\nÉmile,100,200,150\nbo,190,170,\nAnn,160,161,162\n";
    for (by, names) in [
        ("average", "bo Ann Fay Émile"),
        ("high", "Émile bo Ann Fay"),
        ("series", "Ann Émile Fay bo"),
        ("games", "Émile Ann bo Fay"),
        ("name", "Ann bo Émile Fay"),
    ] {
        for form in [None, Some("--csv")] {
            let out = score()
                .args(["stats", "--sort", by])
                .args(form)
                .run(sheet)
                .success()
                .out;
            let firsts = out
                .lines()
                .skip(1)
                .map(|line| line.split([',', ' ']).next().unwrap());
            assert_eq!(joined(firsts, " "), names);
        }
    }
}

#[test]
fn a_bowler_without_balls_or_a_name_gets_no_empty_lines_or_quotes() {
    let out = score()
        .args(["stats", "--bowler", "Ann"])
        .run("Name,Score\nAnn,150\n")
        .success()
        .out;
    assert!(!out.contains(" -\n"), "{out}");
    let said = score().args(["stats"]).run("G1,G2,G3\n150,150,150\n").err;
    assert!(said.contains("(line 2): 150 150 150\n"), "{said}");
}
