//! The three forms of a card: drawn, JSON and CSV.

use bowling_score::internal::{Entry, Tally, draw};
use bowling_score::{FRAMES, Note, Scorecard};
use common::internal::cli::{self, counted, json_text, text_cell};
use std::io;

/// The boxes, and under them a line with the score and the counts.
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
    let tally = Tally::of(card);
    let strikes = counted(tally.strikes, "strike");
    let spares = counted(tally.spares, "spare");
    let open = counted(tally.open_frames, "open frame");
    let counts = format!("{strikes}, {spares}, {open}.");
    let gap = if score.len() + 2 + counts.len() > cli::columns() {
        '\n'
    } else {
        ' '
    };
    format!("{score}.{gap}{counts}")
}

/// Writes one line of JSON. All but the name and the date is small numbers, which are quickest laid out directly.
pub fn write_json(entry: &Entry<'_>, card: &Scorecard, line: &mut Vec<u8>) -> io::Result<()> {
    let game = card.game();
    let tally = Tally::of(card);
    line.extend(b"{\"name\":");
    push_json(&json_text(entry.name), line)?;
    line.extend(b",\"frames\":[");
    let mut frame = 0;
    for ball in card.balls() {
        match std::mem::replace(&mut frame, ball.before.frame()) {
            0 => line.push(b'['),
            last if last == frame => line.push(b','),
            _ => line.extend(b"],["),
        }
        push_number(ball.pins.into(), line);
    }
    line.extend(if frame > 0 {
        &b"]],\"running\":"[..]
    } else {
        b"],\"running\":"
    });
    for (index, total) in card.running().into_iter().enumerate() {
        line.push(if index == 0 { b'[' } else { b',' });
        match total {
            Some(total) => push_number(total, line),
            None => line.extend(b"null"),
        }
    }
    let complete = if game.is_over() {
        ",\"complete\":true,\"strikes\":"
    } else {
        ",\"complete\":false,\"strikes\":"
    };
    let numbers = [
        game.score(),
        game.best_score(),
        tally.strikes as u16,
        tally.spares as u16,
    ];
    for (key, number) in ["],\"score\":", ",\"max\":", complete, ",\"spares\":"]
        .into_iter()
        .zip(numbers)
    {
        line.extend(key.as_bytes());
        push_number(number, line);
    }
    line.extend(b",\"date\":");
    push_json(&json_text(entry.date), line)?;
    line.extend(b",\"splits\":");
    push_number(tally.splits as u16, line);
    line.extend(b",\"split_frames\":");
    let splits = card.balls().filter(|ball| ball.note == Some(Note::Split));
    let frames = splits
        .take(tally.splits as usize)
        .map(|ball| ball.before.frame());
    push_json(&frames.collect::<Vec<_>>(), line)?;
    line.extend(b"}\n");
    Ok(())
}

/// Adds a number below 1,000.
#[inline]
fn push_number(number: u16, line: &mut Vec<u8>) {
    let zeros = usize::from(number < 100) + usize::from(number < 10);
    let digits = [number / 100, number / 10 % 10, number % 10, 0].map(|digit| b'0' + digit as u8);
    line.extend((u32::from_le_bytes(digits) >> (8 * zeros)).to_le_bytes());
    line.truncate(line.len() - 1 - zeros);
}

/// The header of [`csv_row`].
pub fn csv_header() -> String {
    let balls = (1..=FRAMES).map(|frame| format!("F{frame} B1,F{frame} B2,"));
    format!(
        "Name,Date,{}F{FRAMES} B3,Score\n",
        balls.collect::<String>()
    )
}

/// A row with a cell for each ball. They are numbers, since a spreadsheet takes `7/` and `-8` for
/// other things. A split is `S` and its pins, and a foul `F`.
pub fn csv_row(entry: &Entry<'_>) -> String {
    let mut cells = vec![String::new(); 2 * usize::from(FRAMES) + 1];
    for (index, frame) in entry
        .card()
        .into_iter()
        .flat_map(Scorecard::frames)
        .enumerate()
    {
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

/// Adds `value` as JSON, without a line end.
fn push_json(value: &impl serde::Serialize, line: &mut Vec<u8>) -> io::Result<()> {
    cli::write_json(line, value)?;
    line.pop();
    Ok(())
}
