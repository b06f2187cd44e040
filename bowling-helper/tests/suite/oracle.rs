//! The problem by brute force, as the rule book tells it. It shares no code with the libraries.

/// The 66 ways to bowl one of frames 1 to 9, in lexicographic order.
pub fn frames() -> Vec<Vec<u8>> {
    let pairs = (0..10).flat_map(|a| (0..=10 - a).map(move |b| vec![a, b]));
    pairs.chain([vec![10]]).collect()
}

/// The 15,906 ways to bowl frames 9 and 10, in lexicographic order.
pub fn finishes() -> Vec<Vec<u8>> {
    let mut tenths = Vec::new();
    for frame in frames() {
        let fills: Vec<Vec<u8>> = match frame[..] {
            [10] => {
                let after = |a| (0..=if a == 10 { 10 } else { 10 - a }).map(move |b| vec![a, b]);
                (0..=10).flat_map(after).collect()
            }
            [a, b] if a + b == 10 => (0..=10).map(|fill| vec![fill]).collect(),
            _ => vec![vec![]],
        };
        tenths.extend(fills.iter().map(|fill| [&frame[..], fill].concat()));
    }
    let after = |ninth: Vec<u8>| tenths.iter().map(move |tenth| [&ninth[..], tenth].concat());
    frames().into_iter().flat_map(after).collect()
}

/// The score of the game that has the balls `start` and then `finish`, and misses after them.
pub fn score(start: &[u8], finish: &[u8]) -> u16 {
    let mut balls = [0; 23];
    for (slot, &pins) in balls.iter_mut().zip(start.iter().chain(finish)) {
        *slot = u16::from(pins);
    }
    let mut total = 0;
    let mut at = 0;
    for _frame in 0..10 {
        let two = balls[at] + balls[at + 1];
        total += if two >= 10 { two + balls[at + 2] } else { two };
        at += if balls[at] == 10 { 1 } else { 2 };
    }
    total
}
