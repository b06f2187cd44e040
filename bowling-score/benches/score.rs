//! Parsing and scoring apart, and then each backend from bytes to bytes beside a plain solver.

use bowling_score::internal::{Scorer, Settings, contest_marks, random, sheet_marks};
use bowling_score::{Game, Scorecard, score_marks};
use common::internal::{Backend, FastPath, cli::spaced};
use criterion::{Criterion, Throughput};
use std::hint::black_box;
use std::io::Write;

const GAMES: usize = 100_000;

/// What one writes first: it trusts its input.
fn plain(text: &str, output: &mut Vec<u8>) {
    for marks in text.split_whitespace() {
        let mut pins: Vec<u32> = Vec::new();
        for mark in marks.chars() {
            pins.push(match mark {
                'S' => 10,
                'P' => 10 - pins[pins.len() - 1],
                _ => mark.to_digit(10).unwrap_or(0),
            });
        }
        let mut score = 0;
        let mut rest = &pins[..];
        for _frame in 0..10 {
            score += rest[0] + rest[1] + if rest[0] + rest[1] >= 10 { rest[2] } else { 0 };
            rest = &rest[if rest[0] == 10 { 1 } else { 2 }..];
        }
        writeln!(output, "{score}").unwrap();
    }
}

/// A row with a cell for each ball.
fn table_row(card: &Scorecard) -> String {
    let mut cells = vec![String::new(); 21];
    for (index, frame) in card.frames().iter().enumerate() {
        for (cell, ball) in cells[2 * index..].iter_mut().zip(frame) {
            *cell = ball.pins.to_string();
        }
    }
    format!("Mina,2026-03-05,{}", cells.join(","))
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let cards: Vec<_> = random::games(1).take(GAMES).collect();
    let written = |write: fn(&Scorecard) -> String| {
        cards
            .iter()
            .map(|card| write(card) + "\n")
            .collect::<String>()
    };
    let contest = written(contest_marks);

    let mut group = criterion.benchmark_group("score/steps");
    group.throughput(Throughput::Elements(GAMES as u64));
    group.bench_function("parse", |b| {
        b.iter(|| {
            contest
                .lines()
                .for_each(|line| drop(black_box(Scorecard::parse(line, None))))
        });
    });
    group.bench_function("solve", |b| {
        let score = |card: &Scorecard| {
            card.pins()
                .try_fold(Game::new(), Game::roll)
                .unwrap()
                .score()
        };
        b.iter(|| black_box(&cards).iter().map(score).max());
    });
    group.bench_function("score_marks", |b| {
        b.iter(|| {
            black_box(&contest)
                .lines()
                .map(|line| score_marks(line.as_bytes()).unwrap())
                .max()
        });
    });
    group.finish();

    let balls = (1..=10).map(|frame| format!("F{frame} B1,F{frame} B2,"));
    let header = format!("Name,Date,{}F10 B3\n", balls.collect::<String>());
    let mut wanted = Vec::new();
    let mut output = Vec::new();
    plain(&contest, &mut wanted);
    let mut group = criterion.benchmark_group("score/end-to-end");
    for (name, text, backend) in [
        ("split_whitespace", &contest, None),
        ("fastest", &contest, Some(Backend::Fastest)),
        ("portable", &contest, Some(Backend::Portable)),
        ("general", &contest, Some(Backend::General)),
        (
            "crlf",
            &contest.replace('\n', "\r\n"),
            Some(Backend::Fastest),
        ),
        (
            "names",
            &written(|card| format!("Mina: {}", contest_marks(card))),
            Some(Backend::Fastest),
        ),
        (
            "sheet",
            &written(|card| sheet_marks(card, 0)),
            Some(Backend::Fastest),
        ),
        (
            "pins",
            &written(|card| spaced(card.pins())),
            Some(Backend::Fastest),
        ),
        (
            "table",
            &(header + &written(table_row)),
            Some(Backend::Fastest),
        ),
    ] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |b| {
            b.iter(|| {
                output.clear();
                match backend {
                    Some(backend) => {
                        let fast_path = &mut FastPath::new(backend);
                        drop(
                            Settings::default()
                                .read(
                                    text.as_bytes(),
                                    &mut output,
                                    &mut Scorer { is_quiet: true },
                                    fast_path,
                                )
                                .unwrap(),
                        );
                    }
                    None => plain(text, &mut output),
                }
            });
            assert!(output == wanted);
        });
    }
    group.finish();
    growth(&mut criterion);
    criterion.final_summary();
}

/// A sheet with its weeks across. Every third sum is wrong, so that each is looked into.
fn weeks_across(rows: usize, weeks: usize) -> String {
    let mut sheet = format!("Name{}\n", ",Lane,G1,G2,G3,Series".repeat(weeks));
    for row in 0..rows {
        sheet += &format!("Bowler {}", row % 50);
        for week in 0..weeks {
            let game = 100 + (7 * row + 13 * week) % 150;
            let slip = usize::from((row + week) % 3 == 0);
            sheet += &format!(",{},{game},150,160,{}", 2 + week % 20, game + 310 + slip);
        }
        sheet += "\n";
    }
    sheet
}

/// Ten times the columns, and ten times the rows, should each take ten times as long.
fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("score/growth");
    group.sample_size(10);
    for (rows, weeks) in [(1000, 30), (1000, 300), (10_000, 30)] {
        let sheet = weeks_across(rows, weeks);
        group.bench_function(format!("{rows} rows, {weeks} weeks"), |b| {
            b.iter(|| {
                let fast_path = &mut FastPath::new(Backend::Fastest);
                let scorer = &mut Scorer { is_quiet: true };
                Settings::default()
                    .read(sheet.as_bytes(), &mut Vec::new(), scorer, fast_path)
                    .unwrap()
            });
        });
    }
    group.finish();
}
