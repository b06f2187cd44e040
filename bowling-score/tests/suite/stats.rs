//! Compares `stats` with a naive count, and tests the CSV output that is meant for spreadsheets.

use crate::naive;
use crate::written;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use tooling::cli::width;
use tooling::testing::{Program, seeded};

fn score(arguments: &str) -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-score")).args(arguments.split_whitespace())
}

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| {
            let mut object: Value = serde_json::from_str(line).unwrap();
            for key in ["single_pin_cost", "spare_cost"] {
                object[key] = json!(object[key].as_f64().map(|cost| format!("{cost:.7}")));
            }
            object
        })
        .collect()
}

/// A generated game: the bowler's name, the date, the pins of each ball by frame, and whether the
/// sheet records the balls (`true`) or only the final score.
type SavedGame = (&'static str, &'static str, Vec<Vec<u8>>, bool);

/// Groups the balls of a game by rack, which is one set of ten pins. A rack has one ball if that is
/// a strike or the game's last ball, and two otherwise.
fn racks(frames: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let mut racks: Vec<Vec<u8>> = Vec::new();
    for pins in frames.concat() {
        match racks.last_mut() {
            Some(rack) if rack.len() == 1 && rack[0] < 10 => rack.push(pins),
            _ => racks.push(vec![pins]),
        }
    }
    racks
}

/// Formats a game as a CSV row. Every first ball of 7 pins is marked as a split.
fn row((name, date, frames, has_balls): &SavedGame) -> String {
    let rack_marks = |rack: &Vec<u8>| {
        let marks = &written::marks(std::slice::from_ref(rack), "X/-")[0];
        if rack[0] == 7 {
            marks.replacen('7', "⑦", 1)
        } else {
            marks.clone()
        }
    };
    let mut marks = String::new();
    if *has_balls {
        marks.extend(racks(frames).iter().map(rack_marks));
    }
    format!(
        "{name},{date},{marks},{}\n",
        naive::running(&frames.concat())[9]
    )
}

/// Returns how many points a game would gain if the bowler made the spare after every first ball of
/// at least `least` pins. If that earns an extra ball in the tenth frame, the ball counts as
/// `first_ball` pins.
fn gain(frames: &[Vec<u8>], least: u8, first_ball: f64) -> f64 {
    let mut racks = racks(frames);
    for rack in racks
        .iter_mut()
        .filter(|rack| rack.len() == 2 && rack[0] >= least)
    {
        rack[1] = 10 - rack[0];
    }
    let earns_fill_ball = frames[9].len() == 2 && frames[9][0] >= least;
    racks.extend(earns_fill_ball.then(|| vec![0]));
    let before = f64::from(naive::running(&frames.concat())[9]);
    let after = f64::from(naive::running(&racks.concat())[9]);
    after - before + if earns_fill_ball { first_ball } else { 0.0 }
}

/// Computes, without the library, the JSON object that `stats` should print for one bowler's games.
fn expected_stats(games: &[&SavedGame]) -> Value {
    let scores: Vec<_> = games
        .iter()
        .map(|game| u64::from(naive::running(&game.2.concat())[9]))
        .collect();
    let is_series = |three: &[&SavedGame]| {
        three
            .iter()
            .all(|game| !game.1.is_empty() && game.1 == three[0].1)
    };
    let series = games
        .windows(3)
        .zip(scores.windows(3))
        .filter(|(three, _)| is_series(three));
    let racks: Vec<_> = games
        .iter()
        .filter(|game| game.3)
        .flat_map(|game| racks(&game.2))
        .collect();
    let count = |is_counted: fn(&[u8]) -> bool| {
        (!racks.is_empty()).then(|| racks.iter().filter(|rack| is_counted(rack)).count())
    };
    let pins = scores.iter().sum::<u64>();
    let first_pins = racks.iter().map(|rack| f64::from(rack[0])).sum::<f64>();
    let average = pins / games.len() as u64;
    let first_ball = first_pins / racks.len() as f64;
    let with_balls: Vec<_> = games
        .iter()
        .filter(|game| game.3)
        .map(|game| &game.2[..])
        .collect();
    let cost = |least: u8| {
        let gains = with_balls
            .iter()
            .map(|frames| gain(frames, least, first_ball));
        (!with_balls.is_empty()).then(|| gains.sum::<f64>() / with_balls.len() as f64)
    };
    json!({
        "single_pin_cost": cost(9), "spare_cost": cost(0),
        "name": games[0].0.trim(), "games": games.len(), "pins": pins, "average": average,
        "high_game": scores.iter().max(), "high_series": series.map(|(_, three)| three.iter().sum::<u64>()).max(),
        "handicap": 130_u64.saturating_sub(average) * 9 / 10,
        "strikes": count(|rack| rack == [10]), "strike_chances": count(|_| true),
        "spares": count(|rack| matches!(rack, [a, b] if a + b == 10)), "spare_chances": count(|rack| rack.len() == 2),
        "single_pins": count(|rack| rack == [9, 1]), "single_pin_chances": count(|rack| matches!(rack, [9, _])),
        "splits": count(|rack| rack[0] == 7), "splits_made": count(|rack| rack == [7, 3]),
        "first_ball": (!racks.is_empty()).then_some(first_ball),
    })
}

fn seasons(names: &'static [&'static str]) -> impl Strategy<Value = Vec<SavedGame>> {
    let dates = select(&["3/5/26", "3/5/26", "3/5/26", "March 12"][..]);
    prop::collection::vec(
        (
            select(names),
            dates,
            written::games(),
            prop::bool::weighted(0.8),
        ),
        1..40,
    )
}

fn table(games: &[SavedGame]) -> String {
    "Name,Date,Frames,Score\n".to_owned() + &games.iter().map(row).collect::<String>()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn statistics_agree_with_a_naive_count(games in seasons(&["Zoë", " ZOË ", "Jun", "김민아"])) {
        let key = |game: &SavedGame| game.0.trim().to_lowercase();
        let firsts = games
            .iter()
            .enumerate()
            .filter(|(index, game)| !games[..*index].iter().any(|other| key(other) == key(game)));
        let wanted = firsts.map(|(_, first)| {
            expected_stats(
                &games
                    .iter()
                    .filter(|game| key(game) == key(first))
                    .collect::<Vec<_>>(),
            )
            .to_string()
        });
        let given = score("stats --json --base 130 --percent 90")
            .run(table(&games))
            .success()
            .out;
        prop_assert_eq!(
            objects(&given),
            objects(&wanted.collect::<Vec<_>>().join("\n"))
        );
    }

    #[test]
    fn cards_as_csv_read_back_as_the_same_games(
        games in seasons(&["=1+1", "'t Hart", "\"Kim, \"\"Ace\"\"\nMina\"", "", "GG"]),
    ) {
        let text = table(&games) + "Ann,,F9 X S8,\n";
        let csv = score("card --csv").run(&text).success().out;
        for command in ["card", "card --csv", "stats --json"] {
            prop_assert_eq!(
                score(command).run(&csv).success().out,
                score(command).run(&text).success().out
            );
        }
    }
}

#[test]
fn no_cell_turns_into_a_formula_or_a_date() {
    let text = "Name,Date,Score\n=1+1,3/5,150\n@x,May 5,150\nTRUE,x,150\nMina\x1B[2J,x,150\n";
    let csv = score("card --csv").run(text).success().out;
    let starts: Vec<_> = csv
        .lines()
        .skip(1)
        .map(|line| line.split(",,").next().unwrap())
        .collect();
    assert_eq!(
        starts,
        ["'=1+1,'3/5", "'@x,'May 5", "'TRUE,x", "'Mina\\u{1b}[2J,x"]
    );
    let csv = score("stats --csv").run(text).success().out;
    assert!(
        csv.starts_with("name,games,pins,average,") && csv.contains("\n'=1+1,1,150,150,150,,,"),
        "{csv}"
    );
}

#[test]
fn faults_and_unfinished_games_are_left_out() {
    let outcome = score("stats --json")
        .run("Lane: 7\nWeek 3\nAnn: XXXXXXXXXXXX\nAnn: X 7X\nAnn: X 7/\nann: XXXXXXXXXXX9\n");
    assert!(
        outcome.err.contains("error: line 4, ")
            && outcome.err.contains("left out 1 unfinished game (line")
    );
    assert_eq!(
        (outcome.code, &objects(&outcome.out)[0]["average"]),
        (Some(1), &json!(299))
    );
    score("stats --bowler Bo")
        .run("Ann: XXXXXXXXXXXX")
        .fails(1, "", "\"Bo\" has no finished game");
    score("stats --percent 90").run("").fails(2, "", "--base");
}

#[test]
fn a_row_of_three_scores_is_a_series() {
    let said = score("stats --json")
        .run("Game 1,Game 2,Game 3\n100,101,202\n203,,104\n")
        .success()
        .out;
    assert_eq!(objects(&said)[0]["high_series"], 403);
}

#[test]
fn every_view_fits_80_columns() {
    let name = "김".repeat(60);
    let games = format!("{name}: XXXXXXXXXXXX\n{name}: 9-9-9-9-9-9-9-9-9-9-\n").repeat(100);
    for view in [
        "stats --base 220".to_owned(),
        format!("stats --bowler {name}"),
    ] {
        let said = score(&view).run(&games).success().out;
        assert!(
            said.contains("195") && said.lines().all(|line| width(line) <= 80),
            "{said}"
        );
    }
}

#[test]
fn one_bowler_by_a_first_name_with_the_last_games_by_date() {
    let rows = (1..=20)
        .rev()
        .map(|day| format!("Mina Park,2026-3-{day},{}\n", 100 + day));
    let sheet = format!(
        "Name,Date,Score\n{}Jun Lee,,90\nJun Ito,,91\n",
        rows.collect::<String>()
    );
    let said = score("stats --bowler MINA").run(&sheet).success().out;
    for line in [
        "Mina Park\n",
        "114 over 12 games (2026-3-9 to 2026-3-20)\n",
        "104 over 8 games (2026-3-1 to 2026-3-8)\n",
        "  101 to 120\n",
    ] {
        assert!(said.contains(line), "{said}");
    }
    let said = score("stats --bowler mina")
        .run(sheet.replace("2026-3-", "3/"))
        .success()
        .out;
    assert!(
        said.contains("106 over 12 games (3/12 to 3/1, lines 10 to 21)\n"),
        "{said}"
    );
    score("stats --bowler jun")
        .run(&sheet)
        .fails(1, "", "could be \"Jun Lee\" or \"Jun Ito\"");
    let typed = score("stats --bowler Bo")
        .run("Bo: XXXXXXXXXXXX\n".repeat(50))
        .success()
        .out;
    assert!(typed.contains("(lines 39 to 50)"), "{typed}");
}

#[test]
fn a_bowler_who_is_not_there_gets_a_list_of_those_who_are() {
    let outcome = score("stats --bowler Cy").run("Name,Score\nAnn,150\nBo,160\nAnn,170\n");
    outcome.fails(1, "", "there are games of \"Ann\", \"Bo\"\n");
}

#[test]
fn the_table_has_no_column_that_is_empty_for_everybody() {
    let said = score("stats --base 220 --percent 90%")
        .run("Name,Score\nAnn,150\n")
        .success()
        .out;
    let cells: Vec<_> = said.split_whitespace().collect();
    assert_eq!(
        cells[..11].join(" "),
        "Name Games Avg Hdcp High Scores Ann 1 150 63 150"
    );
}

#[test]
fn twenty_faults_are_shown_and_the_rest_counted() {
    let text = format!("Name,Score\nAnn,150\n{}", "Bo,l50\n".repeat(25));
    let said = score("stats").run(&text).err;
    assert_eq!(said.matches("is not a score").count(), 20);
    assert!(
        said.ends_with("25 faults, of which the first 20 are shown\n"),
        "{said}"
    );
    assert_eq!(
        score("--keep-going")
            .run(text)
            .err
            .matches("is not a score")
            .count(),
        25
    );
}

#[test]
fn each_cause_is_reported_once_for_all_files() {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = (1..=12).map(|week| format!("week{week}.csv")).collect();
    for (week, file) in files.iter().enumerate() {
        let text = format!(
            "Tuesday league\nName,Avg,G1,G2,Series\nAnn,150,{},160,999\nTotal,,1,2,3\n",
            100 + week
        );
        std::fs::write(folder.path().join(file), text).unwrap();
    }
    let said = score("stats")
        .args(files)
        .in_folder(folder.path())
        .run("")
        .success()
        .err;
    assert_eq!(said.lines().count(), 6, "{said}");
    assert!(
        said.contains("in 12 rows (week1.csv: line 4; week2.csv: line 4; week3.csv: line 4, …)"),
        "{said}"
    );
}

#[test]
fn any_word_finds_a_bowler_and_a_first_name_comes_first() {
    let sheet = "Name,Score\n\"Doyle, Pat\",150\nLee Park,160\nBo Lee,170\nSue Park,180\n";
    for (wanted, found) in [
        ("Pat", "Doyle, Pat"),
        ("doyle", "Doyle, Pat"),
        ("Lee", "Lee Park"),
    ] {
        let said = score("stats --bowler")
            .args([wanted])
            .run(sheet)
            .success()
            .out;
        assert!(said.starts_with(found), "{said}");
    }
    score("stats --bowler Park")
        .run(sheet)
        .fails(1, "", "could be \"Lee Park\" or \"Sue Park\"");
}
