//! Proposes the flags for a table whose header is not known, by what its columns hold.

use super::cells::{Cells, SEPARATORS};
use super::choices::{letters, range_letters};
use super::words::{blind_score, is_absence, is_played, is_word};
use crate::card::Scorecard;
use crate::notation::lexer::{Lexer, items::number};
use crate::notation::line::inspect;
use crate::solver::game::{FRAMES, PERFECT_SCORE};
use common::internal::Encoding;
use common::internal::cli::{clip, printable, shell_word};
use common::joined;
use std::collections::HashSet;

/// Enough rows to tell a column by, and enough titles for a screen.
const MAX_ROWS: usize = 20;
const MAX_TITLES: usize = 30;

/// A column of scores has one at least this high. Lanes, weeks and handicaps seldom do.
const LEAST_HIGH_SCORE: u16 = 75;

/// The last row of titles, and the first rows of figures below it.
#[derive(Default)]
pub struct Sample {
    header: Option<(u64, Vec<u8>)>,
    rows: Vec<Vec<u8>>,
}

/// The cells of `row`, by the separator that makes the most of them.
fn split(row: &[u8]) -> Vec<Vec<u8>> {
    let all = SEPARATORS
        .into_iter()
        .rev()
        .filter_map(|separator| Cells::split(row, separator));
    all.max_by_key(Cells::count).map_or(Vec::new(), |cells| {
        cells.iter().map(<[u8]>::to_vec).collect()
    })
}

fn score(cell: &[u8]) -> Option<u16> {
    let lexer = Lexer::of(cell);
    number(lexer.items().texts().next()?).filter(|_| lexer.items().count() == 1)
}

fn is_marks(cell: &[u8]) -> bool {
    inspect(cell, |cell| cell.looks_like_game())
}

impl Sample {
    /// Takes the row in line `number`.
    pub fn add(&mut self, number: u64, row: &[u8]) {
        let cells = Vec::from_iter(split(row).into_iter().filter(|cell| !cell.is_empty()));
        if cells.len() < 2 {
            return;
        }
        if cells.iter().any(|cell| is_played(cell)) {
            self.rows
                .extend((self.rows.len() < MAX_ROWS).then(|| row.to_vec()));
        } else if self.rows.len() < 2 {
            *self = Self {
                header: Some((number, row.to_vec())),
                rows: Vec::new(),
            };
        }
    }

    /// Whether a row of titles is as wide as the first row of figures.
    pub fn has_header(&self) -> bool {
        let mut pair = self.header.iter().zip(&self.rows);
        pair.any(|((_, titles), row)| split(titles).len() == split(row).len())
    }

    /// The columns, and a whole command that would read them, if the rows look like a table's.
    pub fn hint(&self) -> Option<String> {
        let rows = Vec::from_iter(self.rows.iter().map(|row| split(row)));
        let width = rows.first()?.len();
        let header = self.header.as_ref().filter(|_| self.has_header());
        let titles = header.map_or(Vec::new(), |(_, row)| split(row));
        let mut flags = propose(&rows, width, &titles);
        if !flags
            .iter()
            .any(|flag| flag.starts_with("score=") || flag.starts_with("game="))
        {
            header?;
            flags.push("score=LETTER".to_owned());
        }
        let mut hint = match header {
            Some((line, _)) => {
                let listed = titles.iter().enumerate().take(MAX_TITLES);
                let listed = listed.map(|(column, title)| {
                    format!("{} {}", letters(column), clip(&printable(title), 16))
                });
                let list = joined(listed, ", ");
                format!(
                    "line {line} looks like a header, but names no known column of games or scores: {list}"
                )
            }
            None => "this looks like a table without a header".to_owned(),
        };
        hint += &format!(
            "\nhint: if these are the right columns, run\n  {}",
            command(&flags)
        );
        if header.is_some_and(|(_, row)| str::from_utf8(row).is_err()) {
            hint += &format!("\nhint: {}", Encoding::HINT);
        }
        Some(hint)
    }
}

/// A `ROLE=NAME` for each column that looks like one.
fn propose(rows: &[Vec<Vec<u8>>], width: usize, titles: &[Vec<u8>]) -> Vec<String> {
    let cells = |column: usize| {
        rows.iter()
            .filter_map(move |row| row.get(column))
            .filter(|cell| !cell.is_empty())
    };
    let all = |column: usize, fits: &dyn Fn(&[u8]) -> bool| {
        cells(column).next().is_some() && cells(column).all(|cell| fits(cell))
    };
    let named = |role: &str, column: usize| {
        let is_usable = |title: &&Vec<u8>| {
            titles.iter().filter(|other| other == title).count() == 1
                && title.iter().any(u8::is_ascii_alphabetic)
                && printable(title).as_bytes() == *title
        };
        format!(
            "{role}={}",
            titles
                .get(column)
                .filter(is_usable)
                .map_or(letters(column), printable)
        )
    };
    let is_date = |cell: &[u8]| {
        cell.len() > 2
            && cell[0].is_ascii_digit()
            && score(cell).is_none()
            && cell[1..cell.len() - 1]
                .iter()
                .any(|byte| b"/-.".contains(byte))
    };
    let is_game = |cell: &[u8]| {
        Scorecard::parse(&String::from_utf8_lossy(cell), None)
            .is_ok_and(|card| card.game().is_over())
    };
    let is_score = |cell: &[u8]| {
        score(cell).map_or(
            cell == b"-" || is_absence(cell) || blind_score(cell).is_some(),
            |score| score <= PERFECT_SCORE,
        )
    };

    let names = (0..width).rev().filter(|&column| all(column, &is_word));
    let name = names.max_by_key(|&column| HashSet::<_>::from_iter(cells(column)).len());
    let date = (0..width).find(|&column| all(column, &is_date) && !all(column, &is_game));
    let mut flags = Vec::from_iter(name.map(|column| named("name", column)));
    flags.extend(date.map(|column| named("date", column)));
    flags.extend(
        (0..width)
            .find(|&column| all(column, &is_game))
            .map(|column| named("game", column)),
    );

    let is_frame = |&column: &usize| {
        Some(column) != date
            && cells(column).all(|cell| {
                is_marks(cell) && cell.len() <= 4 && score(cell).is_none_or(|score| score < 100)
            })
    };
    let is_scores = |&column: &usize| {
        all(column, &is_score) && cells(column).any(|cell| score(cell) >= Some(LEAST_HIGH_SCORE))
    };
    let columns = Vec::from_iter(0..width);
    let longest_run = |fits: &dyn Fn(&usize) -> bool| {
        let runs = columns
            .chunk_by(|a, b| fits(a) && fits(b))
            .filter(|run| fits(&run[0]));
        runs.rev().max_by_key(|run| run.len())
    };
    flags.extend(
        match (
            longest_run(&is_frame).filter(|run| run.len() >= FRAMES.into()),
            longest_run(&is_scores),
        ) {
            (Some(&[first, .., last]), _) => Some(format!("game={}", range_letters(first, last))),
            (_, Some(&[column])) => Some(named("score", column)),
            (_, Some(&[first, .., last])) => Some(format!("score={}", range_letters(first, last))),
            _ => None,
        },
    );
    flags
}

/// This program's command line, with these `--column` flags in place of any that it has.
fn command(flags: &[String]) -> String {
    let mut words = Vec::new();
    let mut arguments = std::env::args_os();
    while let Some(argument) = arguments.next() {
        match argument.as_encoded_bytes() {
            b"--column" => drop(arguments.next()),
            word if word.starts_with(b"--column=") => {}
            word => words.push(shell_word(word)),
        }
    }
    words.extend(
        flags
            .iter()
            .map(|flag| format!("--column {}", shell_word(flag.as_bytes()))),
    );
    words.join(" ")
}
