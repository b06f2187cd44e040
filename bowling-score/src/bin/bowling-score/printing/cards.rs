//! Formats one scorecard as a drawing, as JSON or as a CSV row.

use bowling_score::internal::{Counts, Entry, draw};
use bowling_score::{FRAMES, Note, Scorecard};
use std::borrow::Cow;
use tooling::cli::{self, counted, json_text, text_cell};

/// Returns `card` drawn as a grid of boxes, followed by its score and its counts of strikes, spares
/// and open frames.
pub fn drawn(name: &[u8], card: &Scorecard) -> String {
    format!("{}\n{}\n", draw(name, card), footer(card))
}

fn footer(card: &Scorecard) -> String {
    let score = card.game().score();
    let best = card.game().best_score();
    let score = if card.game().is_over() {
        format!("Score {score}")
    } else {
        format!("{score} so far, best possible {best}")
    };
    let counts = Counts::of(card);
    let strikes = counted(counts.strikes, "strike");
    let spares = counted(counts.spares, "spare");
    let open = counted(counts.open_frames, "open frame");
    let counts = format!("{strikes}, {spares}, {open}.");
    let gap = if score.len() + 2 + counts.len() > cli::columns() {
        '\n'
    } else {
        ' '
    };
    format!("{score}.{gap}{counts}")
}

/// The JSON object that `card --json` prints for one game. The fields are printed in this order.
#[derive(serde::Serialize)]
pub struct Json<'a> {
    name: Option<Cow<'a, str>>,
    #[serde(serialize_with = "pins_by_frame")]
    frames: &'a Scorecard,
    running: [Option<u16>; FRAMES as usize],
    score: u16,
    max: u16,
    complete: bool,
    strikes: u8,
    spares: u8,
    date: Option<Cow<'a, str>>,
    splits: u8,
    split_frames: Vec<u8>,
}

impl<'a> Json<'a> {
    pub fn of(entry: &Entry<'a>, card: &'a Scorecard) -> Self {
        let counts = Counts::of(card);
        let splits = card.balls().filter(|ball| ball.note == Some(Note::Split));
        Self {
            name: json_text(entry.name),
            frames: card,
            running: card.running(),
            score: card.game().score(),
            max: card.game().best_score(),
            complete: card.game().is_over(),
            strikes: counts.strikes,
            spares: counts.spares,
            date: json_text(entry.date),
            splits: counts.splits,
            split_frames: splits.map(|ball| ball.before.frame()).collect(),
        }
    }
}

/// Serializes `card` as a list of frames, each of which is a list of pin counts.
fn pins_by_frame<S: serde::Serializer>(card: &Scorecard, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(card.pins_by_frame())
}

/// Returns the header row for the CSV rows that [`csv_row`] formats.
pub fn csv_header() -> String {
    let balls = (1..=FRAMES).map(|frame| format!("F{frame} B1,F{frame} B2,"));
    format!(
        "Name,Date,{}F{FRAMES} B3,Score\n",
        balls.collect::<String>()
    )
}

/// Formats one game as a CSV row with its name, date, a cell for each ball, and its score.
///
/// Balls are written as pin counts, because a spreadsheet would misinterpret marks such as `7/` and
/// `-8`. A split is written as `S` and its pins, and a foul as `F`.
pub fn csv_row(entry: &Entry<'_>) -> String {
    let mut cells = vec![String::new(); 2 * usize::from(FRAMES) + 1];
    let frames = entry.card().map(Scorecard::frames).unwrap_or_default();
    for (index, frame) in frames.into_iter().enumerate() {
        for (cell, ball) in cells[2 * index..].iter_mut().zip(frame) {
            *cell = match ball.note {
                Some(Note::Split) => format!("S{}", ball.pins),
                Some(Note::Foul) => "F".to_owned(),
                _ => ball.pins.to_string(),
            };
        }
    }
    let score = if entry.is_finished() {
        entry.score.to_string()
    } else {
        String::new()
    };
    format!(
        "{},{},{},{score}\n",
        text_cell(entry.name),
        text_cell(entry.date),
        cells.join(",")
    )
}
