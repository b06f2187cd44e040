//! Lines in the plainest forms of sheet marks and of pins, which can have only one reading.
//!
//! The general reader splits a line, looks for a name, a comment and stray columns, and tries each
//! notation that fits. These forms leave no room for any of that, so one pass will do. It
//! branches only to stop, since no processor can predict a strike.

use super::Taken;
use crate::notation::Notation;
use crate::notation::detect::FULL_ROW;
use crate::positions::{GRAPH, NO_MARK, Position, SPARE, STRIKE};
use crate::solver::game::PINS;
use common::internal::text::is_separator;
use std::hint::select_unpredictable;

const SEPARATOR: u8 = NO_MARK + 1;

/// Each byte's code, as a mark on a sheet.
static COLUMNS: [u8; 256] = {
    let (mut columns, mut byte) = ([NO_MARK; 256], 0_u8);
    while byte.is_ascii() {
        columns[byte as usize] = match byte {
            b'0'..=b'9' => byte - b'0',
            b'-' => 0,
            b'X' | b'x' => STRIKE,
            b'/' => SPARE,
            _ if is_separator(byte as char) => SEPARATOR,
            _ => NO_MARK,
        };
        byte += 1;
    }
    columns
};

/// Scores the lines at the start of `text` that are in `notation`, or for `None` in either.
pub fn score(notation: Option<Notation>, text: &[u8], scores: &mut [u8]) -> Taken {
    let mut taken = Taken::default();
    loop {
        let rest = &text[taken.bytes..];
        let read = match notation {
            None => sheet(rest).or_else(|| pins(rest)),
            Some(Notation::Sheet) => sheet(rest),
            Some(Notation::Pins) => pins(rest),
            Some(Notation::Contest | Notation::Columns) => None,
        };
        let Some((score, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = read else {
            return taken;
        };
        taken.write(score, scores);
        (taken.bytes, taken.lines) = (text.len() - after.len(), taken.lines + 1);
    }
}

/// The score of a game in sheet marks, and the text after it. One separator stands between each
/// two frames, or none at all.
fn sheet(text: &[u8]) -> Option<(u16, &[u8])> {
    let &[_, second, third] = text.first_chunk()?;
    let is_apart = separates(second) | separates(third);
    let (graph, mut position, mut score, mut at) = (&*GRAPH, Position::START, 0, 0);
    while !graph.game(position).is_over() {
        let pair @ [mark, next] = *text.get(at..)?.first_chunk()?;
        let step = graph.step(position, COLUMNS[usize::from(mark)])?;
        let ends_frame = graph.game(step.next).frame() > graph.game(position).frame();
        position = step.next;
        let has_gap = is_apart & ends_frame;
        // `10` could be a strike.
        if (has_gap & !separates(next)) | (pair == *b"10") {
            return None;
        }
        (score, at) = (
            score + u16::from(step.points),
            at + 1 + usize::from(has_gap),
        );
    }
    Some((score, &text[at..]))
}

/// The score of a game in numbers, and the text after it. One separator stands between each two.
fn pins(text: &[u8]) -> Option<(u16, &[u8])> {
    let (graph, mut position, mut score, mut at) = (&*GRAPH, Position::START, 0, 0);
    let (mut balls, mut has_ten_then_zero) = (0, false);
    loop {
        let [first, second, _, fourth] = *text.get(at..)?.first_chunk()?;
        let is_ten = [first, second] == *b"10";
        let digit = first.is_ascii_digit().then(|| first - b'0')?;
        let step = graph.step(position, select_unpredictable(is_ten, PINS, digit))?;
        position = step.next;
        (score, at) = (score + u16::from(step.points), at + 1 + usize::from(is_ten));
        (balls, has_ten_then_zero) = (balls + 1, has_ten_then_zero | (is_ten & (fourth == b'0')));
        if graph.game(position).is_over() {
            // As columns, such a row could be another game.
            let is_doubtful = (balls >= FULL_ROW) & has_ten_then_zero;
            return (!is_doubtful).then_some((score, &text[at..]));
        }
        if !separates(text[at]) {
            return None;
        }
        at += 1;
    }
}

fn separates(byte: u8) -> bool {
    COLUMNS[usize::from(byte)] == SEPARATOR
}
