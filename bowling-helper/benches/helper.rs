//! Parsing and searching apart, and then each route from bytes to bytes beside a plain solver.

use bowling_helper::commands::solve::answer_cases;
use bowling_helper::{Batch, Case, Outlook, Step, first_win, random};
use bowling_score::Game;
use common::{Reader, Route};
use criterion::{Criterion, Throughput};
use std::collections::HashMap;
use std::hint::black_box;
use std::io::Write;

const CASES: usize = 100_000;

fn parse(text: &str) -> Vec<Case> {
    let (mut reader, mut batch, mut cases) =
        (Reader::new(text.as_bytes()), Batch::default(), Vec::new());
    while let Ok(number) = reader.int() {
        if let Step::Complete(case) = batch.take(number).unwrap() {
            cases.push(case);
            batch = Batch::default();
        }
    }
    cases
}

/// What one writes first: `split_whitespace`, and answers remembered by what is owed and needed.
fn plain(text: &str, output: &mut Vec<u8>) {
    let mut numbers = text
        .split_whitespace()
        .map(|word| word.parse::<u16>().unwrap());
    let (mut known, mut count) = (HashMap::new(), 0);
    while let Some(opponent) = numbers.next() {
        let mut game = Game::new();
        while game.frame() <= 8 {
            game = game.roll(numbers.next().unwrap() as u8).unwrap();
        }
        let needed = (opponent + 1).saturating_sub(game.score());
        let answer = known.entry((game.owed(), needed)).or_insert_with(|| {
            first_win(game, opponent).map_or("impossible".to_owned(), bowling_score::spaced)
        });
        count += 1;
        writeln!(output, "Case {count}: {answer}").unwrap();
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let text: String = random::cases(1).take(CASES).collect();
    let cases = parse(&text);

    let mut group = criterion.benchmark_group("helper/steps");
    group.throughput(Throughput::Elements(CASES as u64));
    group.bench_function("parse", |b| b.iter(|| parse(black_box(&text))));
    group.bench_function("solve", |b| {
        let finish = |case: &Case| first_win(case.game, case.opponent);
        b.iter(|| {
            black_box(&cases)
                .iter()
                .filter_map(finish)
                .flatten()
                .count()
        });
    });
    group.throughput(Throughput::Elements(1));
    group.bench_function("need", |b| {
        b.iter(|| Outlook::new(black_box(Game::new()), 200))
    });
    group.finish();

    let (mut wanted, mut output) = (Vec::new(), Vec::new());
    plain(&text, &mut wanted);
    let mut group = criterion.benchmark_group("helper/end-to-end");
    for (name, text, route) in [
        ("split_whitespace", &text, None),
        ("fastest", &text, Some(Route::Fastest)),
        ("portable", &text, Some(Route::Portable)),
        ("general", &text, Some(Route::General)),
        ("crlf", &text.replace('\n', "\r\n"), Some(Route::Fastest)),
    ] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |b| {
            b.iter(|| {
                output.clear();
                match route {
                    Some(route) => answer_cases(text.as_bytes(), &mut output, route).unwrap(),
                    None => plain(text, &mut output),
                }
            });
            assert!(output == wanted);
        });
    }
    group.finish();
    criterion.final_summary();
}
