//! The fast path's two processor-specific steps, for any processor.

use super::{Answers, BLOCK, Decoded, Frames, MAX_BALLS, Numbers};
use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::Game;
use std::array;

pub fn answer(text: &[u8], answers: &mut Answers, numbers: &mut Numbers) -> (usize, usize) {
    super::answer(text, answers, numbers, decode, frames)
}

/// Bytes that are looked at together.
const SPAN: usize = 32;

/// A span with the three bytes before it and the one after.
type Window = [u8; 3 + SPAN + 1];

/// A number is read at the blank after it, from the three bytes before. Nothing branches on a byte,
/// since the lengths of numbers cannot be predicted.
fn decode(text: &[u8], numbers: &mut Numbers) -> Decoded {
    let (mut decoded, mut window): (_, Window) = (Decoded::default(), [b' '; _]);
    for bytes in text.windows(SPAN + 1).step_by(SPAN).take(BLOCK / SPAN) {
        window.copy_within(SPAN..SPAN + 3, 0);
        window[3..].copy_from_slice(bytes);
        let (mut values, mut ends, mut is_plain, mut feeds) = ([0; SPAN], [false; SPAN], true, 0);
        // The compiler turns this loop into vector code.
        for at in 0..SPAN {
            let [hundreds, tens, ones, byte, next] = array::from_fn(|n| window[at + n]);
            let is_digit = |byte: u8| byte >= b'0';
            let worth = |byte: u8| u16::from(byte.saturating_sub(b'0'));
            let is_blank = (byte == b' ') | (byte == b'\n') | ((byte == b'\r') & (next == b'\n'));
            let is_fourth = is_digit(hundreds.min(tens).min(ones));
            is_plain &= is_blank | (byte.is_ascii_digit() & !is_fourth);
            feeds += u8::from(byte == b'\n');
            ends[at] = is_blank & is_digit(ones);
            let hundreds = if is_digit(tens) { hundreds } else { 0 };
            values[at] = 100 * worth(hundreds) + 10 * worth(tens) + worth(ones);
        }
        if !is_plain {
            break;
        }
        let (slots, mut count) = (&mut numbers[decoded.numbers..][..SPAN], 0);
        for (value, is_end) in values.into_iter().zip(ends) {
            slots[count % SPAN] = value;
            count += usize::from(is_end);
        }
        decoded.numbers += count;
        decoded.line_feeds += usize::from(feeds);
        decoded.bytes += SPAN;
    }
    decoded
}

fn frames(balls: &[u16; MAX_BALLS]) -> Option<Frames> {
    let mut game = Game::new();
    let mut pins = balls.iter();
    while game.frame() <= GIVEN_FRAMES {
        game = game.roll(u8::try_from(*pins.next()?).ok()?).ok()?;
    }
    let owed = game.owed().into_iter().map(usize::from).sum();
    Some(Frames {
        balls: MAX_BALLS - pins.len(),
        score: game.score(),
        owed,
    })
}
