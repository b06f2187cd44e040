//! Turns each mark into pins, and looks ahead from each frame for its bonus.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mut pins: Vec<u32> = Vec::new();
    for mark in line.trim().chars() {
        pins.push(match mark {
            'S' => 10,
            'P' => 10 - pins[pins.len() - 1],
            _ => mark.to_digit(10).unwrap_or(0),
        });
    }
    let sum = |at: usize, balls: usize| pins.iter().skip(at).take(balls).sum::<u32>();
    let mut score = 0;
    let mut at = 0;
    for _frame in 0..10 {
        let own = if sum(at, 1) == 10 { 1 } else { 2 };
        // A strike counts two more balls and a spare one more, so both count three in all.
        let counted = if sum(at, own) == 10 { 3 } else { 2 };
        score += sum(at, counted);
        at += own;
    }
    println!("{score}");
}
