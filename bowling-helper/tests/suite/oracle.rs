//! Solves the problem by brute force, straight from the rules, as a reference for the tests. It
//! shares no code with the libraries.

/// Returns the 66 ways to bowl one of frames 1 to 9, as pin counts in lexicographic order.
pub fn frames() -> Vec<Vec<u8>> {
    let pairs = (0..10).flat_map(|a| (0..=10 - a).map(move |b| vec![a, b]));
    pairs.chain([vec![10]]).collect()
}

/// Returns the 15,906 ways to bowl frames 9 and 10, as pin counts in lexicographic order.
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

/// Returns the score of the game made of the balls in `start` followed by those in `finish`. Any
/// balls that the game still lacks count as misses.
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
