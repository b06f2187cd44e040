//! Parsing and searching apart, and then each backend from bytes to bytes beside a plain solver.

use bowling_helper::internal::{Bowler, Case, answer_cases, random_cases};
use bowling_helper::{Outlook, first_win};
use bowling_score::{Game, Scorecard};
use common::internal::cli::spaced;
use common::internal::{Backend, FastPath};
use common::{Decoder, Reader};
use criterion::{Criterion, Throughput};
use std::collections::HashMap;
use std::hint::black_box;
use std::io::Write;

const CASES: usize = 100_000;

fn parse(text: &str) -> Vec<Case> {
    let mut reader = Reader::new(text.as_bytes());
    let mut cases = Vec::new();
    while let Ok(opponent) = reader.read() {
        let mut game = Game::new();
        while game.frame() <= 8 {
            game = game.roll(reader.read().unwrap()).unwrap();
        }
        cases.push(Case { opponent, game });
    }
    cases
}

/// What one writes first: `split_whitespace`, and answers remembered by what is owed and needed.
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

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let text: String = random_cases(1).take(CASES).collect();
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
    group.bench_function("chance", |b| {
        b.iter(|| Bowler::new(black_box(176.0)).final_scores(&Scorecard::default()))
    });
    group.finish();

    let mut wanted = Vec::new();
    let mut output = Vec::new();
    plain(&text, &mut wanted);
    let mut group = criterion.benchmark_group("helper/end-to-end");
    for (name, text, backend) in [
        ("split_whitespace", &text, None),
        ("fastest", &text, Some(Backend::Fastest)),
        ("general", &text, Some(Backend::General)),
        ("tabs", &text.replace(' ', "\t"), Some(Backend::Fastest)),
        ("crlf", &text.replace('\n', "\r\n"), Some(Backend::Fastest)),
    ] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |b| {
            b.iter(|| {
                output.clear();
                match backend {
                    Some(backend) => answer_cases(
                        Decoder::new(text.as_bytes()),
                        &mut output,
                        &mut FastPath::new(backend),
                    )
                    .unwrap(),
                    None => plain(text, &mut output),
                }
            });
            assert!(output == wanted);
        });
    }
    group.finish();
    criterion.final_summary();
}
