//! Generates legal games and formats them as marks, without using the library.

use proptest::prelude::*;

/// Returns a proptest strategy for finished bowling games, each as ten frames with the pins of
/// every ball. Strikes, spares and misses are made especially likely.
pub fn games() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let throw = prop_oneof![Just(10), Just(0), 0..=10_u8, 0..=5_u8];
    prop::collection::vec([throw.clone(), throw.clone(), throw], 10).prop_map(|throws| {
        let frame = |(index, [a, b, c]): (usize, [u8; 3])| match (index == 9, a) {
            (false, 10) => vec![10],
            (true, 10) if b == 10 => vec![10, 10, c],
            (true, 10) => vec![10, b, c.min(10 - b)],
            (true, _) if a + b >= 10 => vec![a, 10 - a, c],
            _ => vec![a, b.min(10 - a)],
        };
        throws.into_iter().enumerate().map(frame).collect()
    })
}

/// Formats each frame of a game as score sheet marks, such as `7/`. `symbols` has the three
/// characters for a strike, a spare and a miss, such as `X/-`.
pub fn marks(frames: &[Vec<u8>], symbols: &str) -> Vec<String> {
    let write = |frame: &Vec<u8>| {
        let mut text = String::new();
        let mut first = None;
        for &pins in frame {
            text += &match (first, pins) {
                (None, 10) => symbols[..1].to_owned(),
                (Some(first), _) if first + pins == 10 => symbols[1..2].to_owned(),
                (_, 0) => symbols[2..].to_owned(),
                _ => pins.to_string(),
            };
            first = (first.is_none() && pins < 10).then_some(pins);
        }
        text
    };
    frames.iter().map(write).collect()
}
