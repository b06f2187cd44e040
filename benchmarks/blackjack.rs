//! The solver, the program and a plain version, from bytes to bytes. Each sets up its input once, and
//! plays the same games from it, with a flush for each turn.

use crate::timing::{group, row};
use common::Reader;
use criterion::Criterion;
use magic_blackjack::internal::{play_game, solve};
use std::hint::black_box;
use std::io::{BufRead, Write};

const GAMES: usize = 1000;

/// What one writes first: it does not check her cards.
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

/// Her side of a game. N is 663: three turns make 33, and 45 free cards with their partners make the rest.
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
