//! A reference scorer that follows the rule book frame by frame. It shares no code with the
//! library.

/// Returns the running total after each of the ten frames of a finished bowling game. `balls` has
/// the number of pins that each ball knocked down.
pub fn running(balls: &[u8]) -> Vec<u16> {
    let mut totals = Vec::new();
    let mut total = 0;
    let mut at = 0;
    for _frame in 0..10 {
        let is_strike = balls[at] == 10;
        let has_bonus = is_strike || balls[at] + balls[at + 1] == 10;
        let counted = &balls[at..at + if has_bonus { 3 } else { 2 }];
        total += counted.iter().map(|&pins| u16::from(pins)).sum::<u16>();
        totals.push(total);
        at += if is_strike { 1 } else { 2 };
    }
    totals
}
