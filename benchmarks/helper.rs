//! Benchmarks for bowling-helper. They time the short solver, the full program and a plain version,
//! from input bytes to output bytes, on the same seeded cases.

use crate::timing::{group, row};
use bowling_helper::first_win;
use bowling_helper::internal::{answer_cases, random_cases, solve};
use bowling_score::Game;
use common::Decoder;
use criterion::Criterion;
use std::collections::HashMap;
use std::hint::black_box;
use std::io::Write;
use tooling::cli::spaced;
use tooling::{Backend, FastPath};

const CASES: usize = 20_000;

/// Solves the cases the way a contestant's first attempt would, as the baseline of the benchmark.
/// It parses with `split_whitespace`, and caches each answer by the bonuses still pending after
/// frame 8 and the points needed to win.
fn plain(text: &str, output: &mut Vec<u8>) {
    let mut numbers = text
        .split_whitespace()
        .map(|word| word.parse::<u16>().unwrap());
    let mut known = HashMap::new();
    let mut count = 0;
    while let Some(opponent) = numbers.next() {
        let mut game = Game::new();
        while game.frame() <= 8 {
            game = game.roll(numbers.next().unwrap() as u8).unwrap();
        }
        let needed = (opponent + 1).saturating_sub(game.score());
        let answer = known
            .entry((game.owed(), needed))
            .or_insert_with(|| first_win(game, opponent).map_or("impossible".to_owned(), spaced));
        count += 1;
        writeln!(output, "Case {count}: {answer}").unwrap();
    }
}

/// Answers the cases in `text` with the same code that the `bowling-helper` binary runs.
fn program(text: &str, backend: Backend, output: &mut Vec<u8>) {
    let input = Decoder::new(black_box(text).as_bytes());
    answer_cases(input, output, &mut FastPath::new(backend)).unwrap();
}

pub fn run(criterion: &mut Criterion) {
    let text: String = random_cases(1).take(CASES).collect();
    let mut wanted = Vec::new();
    plain(&text, &mut wanted);

    let mut rows = group(criterion, "bowling-helper", CASES, "cases");
    row(&mut rows, "plain version", &wanted, |output| {
        plain(black_box(&text), output)
    });
    row(&mut rows, "solve, as submitted", &wanted, |output| {
        solve(black_box(text.as_bytes()), output).unwrap();
    });
    for (name, backend) in [
        ("program", Backend::Fastest),
        ("program without its fast path", Backend::General),
    ] {
        row(&mut rows, name, &wanted, |output| {
            program(&text, backend, output)
        });
    }
    rows.finish();
}
