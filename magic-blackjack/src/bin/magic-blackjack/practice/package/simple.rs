//! Leaves her no free choice, brainwashes her, and then answers each card with 14 minus that card.

/// Returns our reply to her card `hers`: our own card, and the card that we force on her or 0.
fn reply(turn: u32, hers: i32) -> (i32, i32) {
    match turn {
        // Her first card may have been a free choice. If it does not add up to 14 with ours, her
        // second card cannot be free: it must make N - S a multiple of 14.
        1 => (if hers == 13 { 2 } else { 1 }, 0),
        // Our 1, her forced 1 and our 12 add up to 14, so now we leave the multiple of 14.
        2 => (1, 1),
        3 => (12, 0),
        // Each round adds 14 until S is N, and then her next card loses.
        _ => (14 - hers, 0),
    }
}

fn main() {
    for turn in 1.. {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let hers: i32 = line.trim().parse().unwrap();
        if hers == -1 {
            break;
        }
        let (card, forced) = reply(turn, hers);
        // She waits for this line, and `println!` flushes it.
        println!("{card} {forced}");
    }
}
