//! Probes with a card that leaves her bound, brainwashes, and then answers each card with its partner.

fn main() {
    for (turn, line) in (1..).zip(std::io::stdin().lines()) {
        let hers: i32 = line.unwrap().trim().parse().unwrap();
        if hers == -1 {
            break;
        }
        let probes = 1;
        let (card, forced) = match turn - probes {
            // Her first card may have been a free one. Unless ours makes 14 with it, her next is not.
            ..=0 => (if hers == 13 { 2 } else { 1 }, 0),
            // 1 + 1 + 12 is 14, so the position that she has just taken is now ours.
            1 => (1, 1),
            2 => (12, 0),
            _ => (14 - hers, 0),
        };
        println!("{card} {forced}");
    }
}
