//! Benchmarks for bowling-score. They time the short solver, the full program and a plain version,
//! from input bytes to output bytes, on the same seeded games.

use crate::timing::{group, row};
use bowling_score::Scorecard;
use bowling_score::internal::{Scorer, Settings, contest_marks, random, sheet_marks, solve};
use criterion::Criterion;
use std::hint::black_box;
use std::io::Write;
use tooling::{Backend, FastPath, cli::spaced};

const GAMES: usize = 20_000;

/// Scores the games the way a contestant's first attempt would, without checking the input. It is
/// the baseline of the benchmark.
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

/// Formats a game as a CSV row with a name, a date and a cell for each of the 21 possible balls.
fn table_row(card: &Scorecard) -> String {
    let mut cells = vec![String::new(); 21];
    for (index, frame) in card.frames().iter().enumerate() {
        for (cell, ball) in cells[2 * index..].iter_mut().zip(frame) {
            *cell = ball.pins.to_string();
        }
    }
    format!("Mina,2026-03-05,{}", cells.join(","))
}

/// Scores the games in `text` with the same code that the `bowling-score` binary runs.
fn program(text: &str, backend: Backend, output: &mut Vec<u8>) {
    let scorer = &mut Scorer { is_quiet: true };
    let fast_path = &mut FastPath::new(backend);
    let input = black_box(text).as_bytes();
    let _report = Settings::default()
        .read(input, output, scorer, fast_path)
        .unwrap();
}

pub fn run(criterion: &mut Criterion) {
    let cards: Vec<_> = random::games(1).take(GAMES).collect();
    let written = |write: fn(&Scorecard) -> String| -> String {
        cards.iter().map(|card| write(card) + "\n").collect()
    };
    let contest = written(contest_marks);
    let mut wanted = Vec::new();
    plain(&contest, &mut wanted);

    let mut rows = group(criterion, "bowling-score", GAMES, "games");
    row(&mut rows, "plain version", &wanted, |output| {
        plain(black_box(&contest), output)
    });
    row(&mut rows, "solve, as submitted", &wanted, |output| {
        solve(black_box(contest.as_bytes()), output).unwrap();
    });
    for (name, backend) in [
        ("program", Backend::Fastest),
        ("program without AVX2", Backend::Portable),
        ("program without its fast path", Backend::General),
    ] {
        row(&mut rows, name, &wanted, |output| {
            program(&contest, backend, output)
        });
    }
    rows.finish();

    let balls = (1..=10).map(|frame| format!("F{frame} B1,F{frame} B2,"));
    let header = format!("Name,Date,{}F10 B3\n", balls.collect::<String>());
    let mut rows = group(criterion, "bowling-score's program", GAMES, "games");
    for (name, text) in [
        ("as sheet marks", written(|card| sheet_marks(card, 0))),
        ("as pins", written(|card| spaced(card.pins()))),
        ("as a table of balls", header + &written(table_row)),
    ] {
        row(&mut rows, name, &wanted, |output| {
            program(&text, Backend::Fastest, output)
        });
    }
    rows.finish();
    growth(criterion);
}

/// Generates a CSV sheet in which each row has a group of columns for every week: a lane, three
/// games and their sum. Every third sum is wrong, so that the code that examines wrong sums is
/// timed too.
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

/// Benchmarks how reading a sheet scales with its size. It compares a small sheet with one of ten
/// times as many columns, and one of ten times as many rows.
fn growth(criterion: &mut Criterion) {
    for (rows, weeks) in [(200, 10), (200, 100), (2000, 10)] {
        let sheet = weeks_across(rows, weeks);
        let mut group = group(
            criterion,
            "bowling-score's program",
            3 * rows * weeks,
            "scores",
        );
        // The widest sheet is too slow for the usual number of samples.
        group.sample_size(10);
        group.bench_function(format!("in {rows} rows of {weeks} weeks"), |bencher| {
            bencher.iter(|| program(&sheet, Backend::Fastest, &mut Vec::new()));
        });
    }
}
