//! Generates sheets whose titles mean nothing to the program, and pastes the hint for each unread.

use crate::hints::all_flags;
use crate::plans::score;
use crate::recaps::{Figures, figures};
use common::internal::testing::rounds;
use fastrand::Rng;
use std::collections::BTreeMap;

const NAMES: [&str; 6] = ["Anke", "Bodo", "Carla", "Dirk", "Elke", "Fritz"];

/// What a column of numbers holds.
#[derive(Clone, Copy)]
enum Holds {
    Game(usize),
    Handicap,
    WithHandicap(usize),
    Sum,
    SumWithHandicap,
    Mean,
}

impl Holds {
    fn title(self, are_games_numbered: bool) -> String {
        match self {
            Self::Game(game) if are_games_numbered => format!("Spiel {}", game + 1),
            Self::Game(game) => ["Eins", "Zwei", "Drei", "Vier"][game].to_owned(),
            Self::Handicap => "90% Vorgabe".to_owned(),
            Self::WithHandicap(game) => format!("Brutto {}", game + 1),
            Self::Sum => "Netto".to_owned(),
            Self::SumWithHandicap => "Gesamt".to_owned(),
            Self::Mean => "Schnitt".to_owned(),
        }
    }

    fn value(self, games: &[u64], handicap: u64) -> u64 {
        let sum: u64 = games.iter().sum();
        let count = games.len() as u64;
        match self {
            Self::Game(game) => games[game],
            Self::Handicap => handicap,
            Self::WithHandicap(game) => games[game] + handicap,
            Self::Sum => sum,
            Self::SumWithHandicap => sum + count * handicap,
            Self::Mean => (sum + count / 2) / count,
        }
    }
}

/// Returns the columns for so many `games`, and some that a secretary makes of them.
fn columns(games: usize, rng: &mut Rng) -> Vec<Holds> {
    let mut columns = Vec::new();
    columns.extend(rng.bool().then_some(Holds::Handicap));
    let scratch = (0..games).map(Holds::Game);
    match rng.u8(..4) {
        0 => columns.extend(scratch.chain((0..games).map(Holds::WithHandicap))),
        1 => columns
            .extend((0..games).flat_map(|game| [Holds::Game(game), Holds::WithHandicap(game)])),
        _ => columns.extend(scratch),
    }
    columns.extend(
        [Holds::Sum, Holds::SumWithHandicap, Holds::Mean]
            .into_iter()
            .filter(|_| rng.bool()),
    );
    columns
}

/// Returns a score of a bowler with this `average`.
fn game(average: u64, rng: &mut Rng) -> u64 {
    average - 40 + rng.u64(..=40) + rng.u64(..=40)
}

fn count(truth: &mut Figures, name: &str, score: u64) {
    let (games, pins) = truth.entry(name.to_owned()).or_default();
    *games += 1;
    *pins += score;
}

/// Returns a sheet with a row for each bowler and week, and its true games.
fn league(rng: &mut Rng) -> (String, Figures) {
    let games = rng.usize(2..=4);
    let columns = columns(games, rng);
    let mut text = String::new();
    if let titles @ 0..4 = rng.u8(..5) {
        let titles = columns
            .iter()
            .map(|column| format!(",{}", column.title(titles > 0)));
        text = format!("Wer{}\n", titles.collect::<String>());
    }
    let averages: Vec<_> = (0..rng.usize(3..=NAMES.len()))
        .map(|_| rng.u64(110..=190))
        .collect();
    let has_team_rows = rng.bool();
    let mut truth = Figures::new();
    for _week in 0..rng.usize(1..=6) {
        let mut team = vec![0; columns.len()];
        for (name, &average) in NAMES.into_iter().zip(&averages) {
            let scores: Vec<_> = (0..games).map(|_| game(average, rng)).collect();
            scores
                .iter()
                .for_each(|&score| count(&mut truth, name, score));
            text += name;
            for (column, sum) in columns.iter().zip(&mut team) {
                let value = column.value(&scores, (220 - average) * 9 / 10);
                *sum += value;
                text += &format!(",{value}");
            }
            text += "\n";
        }
        if has_team_rows {
            text += &format!("Mannschaft,{}\n", common::joined(team, ","));
        }
    }
    (text, truth)
}

/// Returns a sheet with a column for each bowler, and perhaps one for their sum, and its true games.
fn friends(rng: &mut Rng) -> (String, Figures) {
    let names = &NAMES[..rng.usize(2..=NAMES.len())];
    let averages: Vec<_> = names.iter().map(|_| rng.u64(90..=190)).collect();
    let has_sum = rng.bool();
    let mut text = format!(
        "Tag,{}{}\n",
        names.join(","),
        if has_sum { ",Alle" } else { "" }
    );
    let mut truth = Figures::new();
    for row in 0..rng.usize(4..=30) {
        text += &format!("2026-03-{:02}", 1 + row / 3);
        let mut sum = 0;
        for (name, &average) in names.iter().zip(&averages) {
            text += ",";
            if rng.u8(..8) > 0 {
                let score = game(average, rng);
                count(&mut truth, name, score);
                sum += score;
                text += &score.to_string();
            }
        }
        if has_sum {
            text += &format!(",{sum}");
        }
        text += "\n";
    }
    (text, truth)
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Followed {
    Exact,
    Warned,
    NoFlags,
}

#[test]
fn a_hint_gives_the_true_games_or_a_warning_or_no_flags() {
    let stats = score().args(["stats", "--json"]);
    let sheets = 200 * u64::from(rounds());
    let mut tally = BTreeMap::<_, u64>::new();
    for seed in 0..sheets {
        let rng = &mut Rng::with_seed(seed);
        let (text, truth) = if seed % 4 == 0 {
            friends(rng)
        } else {
            league(rng)
        };
        let said = stats.run(&text).err;
        let followed = match all_flags(&said).first() {
            None => Followed::NoFlags,
            Some(flags) => match stats.args(flags).run(&text).success() {
                outcome if figures(&outcome.out) == truth => Followed::Exact,
                outcome if outcome.err.contains("warning:") => Followed::Warned,
                outcome => panic!("seed {seed}:\n{text}\n{said}\n{}", outcome.err),
            },
        };
        *tally.entry(followed).or_default() += 1;
    }
    println!("{tally:?}");
    assert!(2 * tally[&Followed::Exact] > sheets, "{tally:?}");
}
