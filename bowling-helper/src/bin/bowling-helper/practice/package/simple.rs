//! Tries every finish in order, and takes the first that wins.

/// The score of a game, or `None` if it needs more balls.
fn score(balls: &[u32]) -> Option<u32> {
    let mut total = 0;
    let mut rest = balls;
    for _frame in 0..10 {
        let own_balls = if *rest.first()? == 10 { 1 } else { 2 };
        let own_pins: u32 = rest.get(..own_balls)?.iter().sum();
        // A strike counts two more balls and a spare one more, so both count three in all.
        let counted_balls = if own_pins == 10 { 3 } else { 2 };
        total += rest.get(..counted_balls)?.iter().sum::<u32>();
        rest = &rest[own_balls..];
    }
    Some(total)
}

/// Appends the first winning finish to `balls`, and returns whether there is one. `first` is the
/// pins of the first ball at the current rack, if that ball has been bowled.
fn wins(balls: &mut Vec<u32>, first: Option<u32>, opponent: u32) -> bool {
    if let Some(total) = score(balls) {
        return total > opponent;
    }
    for pins in 0..=10 - first.unwrap_or(0) {
        balls.push(pins);
        let rack_goes_on = first.is_none() && pins < 10;
        if wins(balls, rack_goes_on.then_some(pins), opponent) {
            return true;
        }
        balls.pop();
    }
    false
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    // A negative number does not parse, and so ends the numbers.
    let mut numbers = input.split_whitespace().map_while(|word| word.parse().ok());
    for case in 1.. {
        let Some(opponent) = numbers.next() else {
            break;
        };
        let mut balls: Vec<u32> = Vec::new();
        for _frame in 0..8 {
            balls.extend(numbers.next());
            if balls[balls.len() - 1] < 10 {
                balls.extend(numbers.next());
            }
        }
        let given = balls.len();
        if wins(&mut balls, None, opponent) {
            let finish: Vec<_> = balls[given..].iter().map(u32::to_string).collect();
            println!("Case {case}: {}", finish.join(" "));
        } else {
            println!("Case {case}: impossible");
        }
    }
}
