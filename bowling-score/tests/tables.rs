//! Games come back out of any table, and no row of any file vanishes.

mod naive;
mod written;

use bowling_score::internal::{Outcome, Purpose, Reason, Rows};
use common::Reader;
use common::internal::testing::{Trickle, seeded};
use proptest::prelude::*;
use proptest::sample::select;

/// Each column's name and cell for a game, in one of the layouts.
fn game_cells(layout: u8, frames: &[Vec<u8>]) -> Vec<(String, String)> {
    let marks = written::marks(frames, "X/-");
    let by_frame = |cell: &dyn Fn(usize, usize) -> Option<String>, filler: &str| {
        let slots = (0..10)
            .flat_map(|frame| [(frame, 0), (frame, 1)])
            .chain([(9, 2)]);
        let named = |(frame, ball)| {
            (
                format!("F{} B{}", frame + 1, ball + 1),
                cell(frame, ball).unwrap_or(filler.into()),
            )
        };
        slots.map(named).collect::<Vec<_>>()
    };
    let pins = |frame: usize, ball: usize| frames[frame].get(ball).map(u8::to_string);
    let numbered = |word: &str, cells: Vec<String>| {
        (1..)
            .zip(cells)
            .map(|(n, cell)| (format!("{word} {n}"), cell))
            .collect()
    };
    match layout {
        0 => by_frame(&pins, ""),
        1 => by_frame(&pins, "0"),
        2 => by_frame(
            &|frame, ball| marks[frame].chars().nth(ball).map(String::from),
            "",
        ),
        3 => numbered(
            "Roll",
            by_frame(&pins, "")
                .into_iter()
                .map(|(_, cell)| cell)
                .collect(),
        ),
        4 => numbered(
            "Ball",
            (0..21)
                .map(|n| frames.concat().get(n).map_or(String::new(), u8::to_string))
                .collect(),
        ),
        5 => numbered("Frame", marks),
        6 => vec![("Marks".into(), marks.join(", "))],
        _ => vec![("Balls".into(), written::marks(frames, "SP-").concat())],
    }
}

fn row(cells: impl Iterator<Item = String>, separator: char, quotes_all: bool) -> String {
    let quoted = |cell: String| match quotes_all || cell.contains([',', ';', '\t', '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    cells
        .map(quoted)
        .collect::<Vec<_>>()
        .join(&separator.to_string())
        + "\r\n"
}

/// Each row's line, and what became of it: a game's name, pins and score, a reason, or a fault.
type Fate = (u64, Result<(Vec<u8>, Vec<u8>, u16), Result<Reason, String>>);

fn fates(bytes: &[u8], size: usize) -> (Vec<Fate>, bool) {
    let (mut reader, mut all) = (Reader::new(Trickle { bytes, size }), Vec::new());
    let mut rows = Rows::new(None, Purpose::Card, &[]);
    loop {
        let line = reader.place().line;
        let fate = match rows.next(&mut reader) {
            Ok(Some(Outcome::Game)) => {
                let entry = rows.entry();
                Ok((
                    entry.name.clone(),
                    entry.card.iter().flat_map(|card| card.pins()).collect(),
                    entry.score,
                ))
            }
            // The LF of a CRLF that arrives late is a blank row of its own.
            Ok(Some(Outcome::Passed(Reason::Blank)))
                if reader.place().line == line && size == 1 =>
            {
                continue;
            }
            Ok(Some(Outcome::Passed(reason))) => Err(Ok(reason)),
            Ok(Some(Outcome::Fault(fault))) => Err(Err(fault.cause)),
            end => return (all, end.is_ok()),
        };
        all.push((line, fate));
    }
}

const NAME: &str = "GG|X|Team 1|#2 Mina|7/|김민아|=1\\+1|[a-zX0-9][ -~\t\né]{0,8}[a-z]";

/// Rows of every kind, each with whether it holds a game, sound or not.
const ROWS: [(&str, bool); 16] = [
    ("", false),
    (",,,", false),
    ("# Jun: X 7/", false),
    ("Tuesday league", false),
    ("Total,,317", false),
    ("Mina,X 7/ 9- X -8 8/ -6 X X X81,167", true),
    ("Mina,X 7/ 9- X -8 8/ -6 X X X81,176", true),
    ("Mina,X,7/,9-,X,-8,8/,-6,X,X,X81", true),
    ("Mina: X 7/ 9- X -8 8/ -6 X X X81", true),
    ("Mina: X 7/ 9q X", true),
    ("9-8P72S9P-9S-P9-SS8", true),
    ("#1 Fan,X 7/ 9-,", true),
    ("\"#2 Mina\",X 7/ 9-,", true),
    ("#WERT!,X 7/ 9-,", true),
    ("GG,X 7X,", true),
    ("Mina,10,10,10", true),
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn games_come_back_out_of_any_table(
        games in prop::collection::vec((written::games(), NAME, "[ -~\t\n]{0,12}"), 1..4),
        layout in 0..8_u8,
        separator in select(&[',', ';', '\t'][..]),
        quotes_all: bool,
        seed: u64,
    ) {
        let (mut text, mut wanted) = (String::new(), Vec::new());
        for (frames, name, note) in &games {
            let score = naive::running(&frames.concat())[9];
            let mut cells = game_cells(layout, frames);
            let others = [("bowler", name.as_str()), ("SCORE", &score.to_string()), ("Notes, etc.", note), ("Lane", "7"), ("Game", "1"), ("F1 B1 Split", "1")];
            cells.extend(others.map(|(title, cell)| (title.to_owned(), cell.to_owned())));
            fastrand::Rng::with_seed(seed).shuffle(&mut cells);
            if text.is_empty() {
                text = row(cells.iter().map(|(title, _)| title.clone()), separator, quotes_all);
            }
            text += &row(cells.into_iter().map(|(_, cell)| cell), separator, quotes_all);
            wanted.push(Ok((name.clone().into_bytes(), frames.concat(), score)));
        }
        let (fates, is_whole) = fates(text.as_bytes(), 1 << 20);
        prop_assert!(is_whole && fates.len() == 1 + wanted.len(), "{text}\n{fates:?}");
        for ((_, fate), wanted) in fates[1..].iter().zip(wanted) {
            // Numbered balls can be two games with one score, and a card then takes --notation.
            let is_refused = matches!(fate, Err(Err(cause)) if cause.contains("two readings"));
            prop_assert!(*fate == wanted || (is_refused && matches!(layout, 3 | 4)), "{text}\n{fate:?}");
        }
    }

    #[test]
    fn every_row_is_answered_reported_or_passed_over_for_a_reason(
        header in select(&["", "Name,Score", "Name,Frames,Total", "Name,Frames,Total,Notes"][..]),
        rows in prop::collection::vec(select(&ROWS[..]), 1..8),
        end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let rows = [&[(header, false)], &rows[..]].concat();
        let text: String = rows.iter().map(|(row, _)| format!("{row}{end}")).collect();
        let (whole, _) = fates(text.as_bytes(), 1 << 20);
        prop_assert!(whole.iter().map(|(line, _)| *line).eq(1..=rows.len() as u64), "{text}\n{whole:?}");
        for ((row, holds_game), (_, fate)) in rows.iter().zip(&whole) {
            prop_assert!(!(*holds_game && matches!(fate, Err(Ok(_)))), "{header}\n{row}\n{fate:?}");
        }
        prop_assert_eq!(fates(text.as_bytes(), 1).0, whole);
    }
}
