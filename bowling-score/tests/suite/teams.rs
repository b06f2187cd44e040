//! Tests on seeded sheets of families and teams. A row of team totals must not be counted as a
//! bowler, and a bowler must never be skipped as a row of totals without a warning.

use crate::plans::read;
use fastrand::Rng;
use std::ops::RangeInclusive;
use tooling::testing::rounds;

const CHILD: RangeInclusive<u32> = 55..=85;
const ADULT: RangeInclusive<u32> = 115..=165;

/// A builder for a CSV score sheet. It also records each game that was really bowled, in the format
/// that [`read`] outputs.
struct Sheet {
    rng: Rng,
    games: usize,
    text: String,
    bowled: Vec<String>,
}

impl Sheet {
    fn new(seed: u64, games: usize) -> Self {
        let titles: String = (1..=games).map(|game| format!(",Game {game}")).collect();
        Self {
            rng: Rng::with_seed(seed),
            games,
            text: format!("Week,Name{titles}\n"),
            bowled: Vec::new(),
        }
    }

    fn write(&mut self, week: usize, name: &str, scores: &[u32]) {
        self.text += &format!("{week},{name},{}\n", common::joined(scores, ","));
    }

    fn bowl(&mut self, week: usize, name: &str, form: RangeInclusive<u32>) -> Vec<u32> {
        let scores: Vec<_> = (0..self.games)
            .map(|_| self.rng.u32(form.clone()))
            .collect();
        self.write(week, name, &scores);
        self.bowled
            .extend(scores.iter().map(|score| format!("{name}||{score}|None")));
        scores
    }

    /// Runs the reader on the sheet. Returns the games that it counted, and its warnings about rows
    /// of totals.
    fn read(&self) -> (Vec<String>, Vec<String>) {
        let (games, mut told) = read(self.text.as_bytes(), self.text.len());
        // Among this many random sheets, some have three equal scores by chance.
        told.retain(|message| !message.starts_with("note") && !message.contains("are equal"));
        (games.lines().map(str::to_owned).collect(), told)
    }
}

fn add(sums: &mut [u32], scores: &[u32]) {
    sums.iter_mut()
        .zip(scores)
        .for_each(|(sum, score)| *sum += score);
}

/// Generates a sheet of children's teams, with a row of totals below each team. If `slip` is given,
/// the row of totals with that index has one total that is 10 too high.
fn league(seed: u64, games: usize, slip: Option<usize>) -> Sheet {
    let mut sheet = Sheet::new(seed, games);
    let mut footers = 0;
    for week in 1..=sheet.rng.usize(2..12) {
        for team in ["Otters", "Badgers", "Herons"] {
            // In the second week a team may have only one bowler. The reader knows the team's name
            // by then, unless the team's first row of totals had the wrong total.
            let is_alone = week == 2 && slip != Some(footers - 3.min(footers)) && sheet.rng.bool();
            let members = if is_alone { 1 } else { sheet.rng.usize(2..=3) };
            let mut sums = vec![0; games];
            for member in 1..=members {
                add(
                    &mut sums,
                    &sheet.bowl(week, &format!("{team} kid {member}"), CHILD),
                );
            }
            if slip == Some(footers) {
                sums[sheet.rng.usize(..games)] += 10;
            }
            sheet.write(week, team, &sums);
            footers += 1;
        }
    }
    sheet
}

#[test]
fn a_parent_whose_games_are_a_sum_by_chance_is_never_left_out_in_silence() {
    let mut chances = 0;
    for seed in 0..600 * u64::from(rounds()) {
        let mut sheet = Sheet::new(seed, 2);
        let mut lucky_weeks = 0;
        let weeks = sheet.rng.usize(1..20);
        for week in 1..=weeks {
            let mut sums = sheet.bowl(week, "Ivy", CHILD);
            add(&mut sums, &sheet.bowl(week, "Max", CHILD));
            // Dad's scores are drawn close to the children's totals, so that they often match by
            // chance.
            let close = sums[0].min(sums[1])..=sums[0].max(sums[1]);
            lucky_weeks += usize::from(sheet.bowl(week, "Dad", close) == sums);
            sheet.bowl(week, "Mum", ADULT);
        }
        // If Dad matches the totals in every one of several weeks, nothing can tell him from a
        // team.
        if lucky_weeks == weeks && weeks > 1 {
            continue;
        }
        let has_chance = lucky_weeks > 0;
        let (counted, warnings) = sheet.read();
        assert_eq!(
            has_chance,
            !warnings.is_empty(),
            "{}{warnings:?}",
            sheet.text
        );
        assert!(
            counted == sheet.bowled || warnings.iter().any(|warning| warning.contains("skipped")),
            "{}",
            sheet.text
        );
        chances += usize::from(has_chance);
    }
    assert!(chances > 50, "{chances}");
}

#[test]
fn a_sound_league_has_its_bowlers_and_no_warning() {
    for seed in 0..200 * u64::from(rounds()) {
        let sheet = league(seed, 2 + seed as usize % 3, None);
        assert_eq!(
            sheet.read(),
            (sheet.bowled.clone(), Vec::new()),
            "{}",
            sheet.text
        );
    }
}

#[test]
fn a_slip_in_one_sum_gets_a_warning_and_changes_no_other_row() {
    for seed in 0..200 * u64::from(rounds()) {
        let games = 3 + seed as usize % 2;
        let sheet = league(seed, games, Some(seed as usize % 6));
        let (mut counted, warnings) = sheet.read();
        let all = counted.len();
        counted.retain(|game| game.contains("kid"));
        assert_eq!(counted, sheet.bowled, "{}", sheet.text);
        assert!(
            all <= counted.len() + games && warnings.len() == 1,
            "{}{warnings:?}",
            sheet.text
        );
    }
}
