//! One whole game: parsing and the strategy apart, and from bytes to bytes beside a plain solver.

use common::Reader;
use criterion::{Criterion, Throughput};
use magic_blackjack::internal::play_game;
use magic_blackjack::{Card, Strategy};
use std::hint::black_box;
use std::io::Write;

/// What one writes first: it does not check her cards.
fn plain(text: &str, output: &mut Vec<u8>) {
    let cards = text
        .split_whitespace()
        .map(|word| word.parse::<i32>().unwrap());
    for (turn, hers) in cards.take_while(|&card| card != -1).enumerate() {
        let (a, b) = [(1 + hers / 13, 0), (1, 1), (12, 0), (14 - hers, 0)][turn.min(3)];
        writeln!(output, "{a} {b}").unwrap();
    }
}

fn ours(text: &str, output: &mut Vec<u8>) {
    play_game(&mut Reader::tied(text.as_bytes(), output)).unwrap();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    // N is 663: three turns make 33, and 45 free cards with their partners make the rest.
    let mut rng = fastrand::Rng::with_seed(1);
    let values = [5, 13, 1]
        .into_iter()
        .chain((0..45).map(|_| rng.u16(1..=13)));
    let cards: Vec<_> = values.filter_map(Card::new).collect();
    let text = cards
        .iter()
        .map(|card| format!("{card}\n"))
        .collect::<String>()
        + "-1\n";

    let mut group = criterion.benchmark_group("blackjack");
    group.throughput(Throughput::Elements(cards.len() as u64));
    group.bench_function("parse", |b| {
        b.iter(|| {
            let mut reader = Reader::new(black_box(text.as_bytes()));
            std::iter::from_fn(|| reader.read().ok().and_then(Card::new)).count()
        });
    });
    group.bench_function("solve", |b| {
        b.iter(|| {
            let mut strategy = Strategy::new();
            black_box(&cards)
                .iter()
                .map(|&card| strategy.reply(card).unwrap().card.value())
                .sum::<u16>()
        });
    });
    let mut wanted = Vec::new();
    let mut output = Vec::new();
    plain(&text, &mut wanted);
    for (name, play) in [
        ("end-to-end", ours as fn(&str, &mut Vec<u8>)),
        ("split_whitespace", plain),
    ] {
        group.bench_function(name, |b| {
            b.iter(|| {
                output.clear();
                play(black_box(&text), &mut output);
            });
            assert_eq!(output, wanted);
        });
    }
    group.finish();
    criterion.final_summary();
}
