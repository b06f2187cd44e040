//! Benchmarks for magic-blackjack. They time the short solver, the full program and a plain
//! version, from input bytes to output bytes. Each sets up its reader once, plays the same games
//! from it, and flushes after every turn.

use crate::timing::{group, row};
use common::Reader;
use criterion::Criterion;
use magic_blackjack::internal::{play_game, solve};
use std::hint::black_box;
use std::io::{BufRead, Write};

const GAMES: usize = 1000;

/// Plays one game the way a contestant's first attempt would, without checking the opponent's
/// cards. It is the baseline of the benchmark.
fn plain(input: impl BufRead, output: &mut Vec<u8>) {
    let cards = input
        .lines()
        .map(|line| line.unwrap().trim().parse::<i32>().unwrap());
    for (turn, hers) in cards.take_while(|&card| card != -1).enumerate() {
        let (a, b) = [(1 + hers / 13, 0), (1, 1), (12, 0), (14 - hers, 0)][turn.min(3)];
        writeln!(output, "{a} {b}").unwrap();
        output.flush().unwrap();
    }
}

/// Returns the opponent's cards for one game, as input text.
///
/// The game's hidden number is 663. The cards of the first three turns add up to 33. Then come 45
/// rounds, in each of which her random card and our reply add up to 14.
fn her_cards(rng: &mut fastrand::Rng) -> String {
    let free: String = (0..45).map(|_| format!("{}\n", rng.u16(1..=13))).collect();
    format!("5\n13\n1\n{free}-1\n")
}

pub fn run(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(1);
    let text: String = (0..GAMES).map(|_| her_cards(&mut rng)).collect();
    let plain_games = |output: &mut Vec<u8>| {
        let mut input = black_box(text.as_bytes());
        (0..GAMES).for_each(|_| plain(&mut input, output));
    };
    let mut wanted = Vec::new();
    plain_games(&mut wanted);

    let mut rows = group(criterion, "magic-blackjack", GAMES, "games");
    row(&mut rows, "plain version", &wanted, plain_games);
    row(&mut rows, "solve, as submitted", &wanted, |output| {
        let mut input = black_box(text.as_bytes());
        (0..GAMES).for_each(|_| solve(&mut input, &mut *output).unwrap());
    });
    row(
        &mut rows,
        "program, which checks her cards",
        &wanted,
        |output| {
            let mut reader = Reader::tied(black_box(text.as_bytes()), output);
            (0..GAMES).for_each(|_| play_game(&mut reader).unwrap());
        },
    );
    rows.finish();
}
