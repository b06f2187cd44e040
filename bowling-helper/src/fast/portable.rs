//! The fast path's two processor-specific steps, for any processor.

use super::{Answers, BLOCK, Decoded, Frames, MOST_BALLS, Numbers};
use crate::GIVEN_FRAMES;
use bowling_score::Game;

pub fn answer(text: &[u8], answers: &mut Answers, numbers: &mut Numbers) -> (usize, usize) {
    super::answer(text, answers, numbers, decode, frames)
}

/// It branches only to stop, since the lengths of numbers cannot be predicted.
fn decode(text: &[u8], numbers: &mut Numbers) -> Decoded {
    let (mut decoded, mut value, mut digits) = (Decoded::default(), 0, 0);
    for pair in text.windows(2).take(BLOCK) {
        let (byte, digit) = (pair[0], pair[0].wrapping_sub(b'0'));
        let is_blank = (byte == b' ') | (byte == b'\n') | (pair == b"\r\n");
        if !(is_blank | ((digit <= 9) & (digits < 3))) {
            break;
        }
        numbers[decoded.numbers] = value;
        decoded.numbers += usize::from(is_blank & (digits > 0));
        decoded.line_feeds += usize::from(byte == b'\n');
        decoded.bytes += 1;
        let kept = u16::from(is_blank).wrapping_sub(1);
        (value, digits) = ((10 * value + u16::from(digit)) & kept, (digits + 1) & kept);
    }
    decoded
}

fn frames(balls: &[u16; MOST_BALLS]) -> Option<Frames> {
    let mut game = Game::new();
    let mut pins = balls.iter();
    while game.frame() <= GIVEN_FRAMES {
        game = game.roll(u8::try_from(*pins.next()?).ok()?).ok()?;
    }
    let owed = game.owed().into_iter().map(usize::from).sum();
    Some(Frames {
        balls: MOST_BALLS - pins.len(),
        score: game.score(),
        owed,
    })
}
