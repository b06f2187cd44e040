//! A game as a table of its turns.

use crate::opponent::{Table, Turn};
use magic_blackjack::internal::ROUND;

/// The titles of the columns.
pub const HEADING: &str = "turn  she    S  (N-S)%14  you    S  (N-S)%14";

/// The turn at `index`, counted from 0: her card, and the player's move if it was made.
pub fn row(table: &Table, index: usize) -> String {
    let mut text = format!("{:>4}", index + 1);
    for &Turn { card, forced, sum } in table.turns()[2 * index..].iter().take(2) {
        let played = match forced {
            Some(forced) => format!("{card} {forced}"),
            None => card.to_string(),
        };
        let rest = table
            .n()
            .checked_sub(sum)
            .map_or("over".into(), |gap| (gap % ROUND).to_string());
        text += &format!("{played:>5}  {sum:>3}  {rest:>8}");
    }
    text
}

/// Every turn, with a mark on the first after which no win was left.
pub fn whole(table: &Table) -> String {
    let lost = table.first_lost_turn().map(|turn| turn / 2);
    let mut text = HEADING.to_owned();
    for index in 0..table.turns().len().div_ceil(2) {
        let mark = if lost == Some(index) {
            "  <- no win was left after this"
        } else {
            ""
        };
        text += &format!("\n{}{mark}", row(table, index));
    }
    text
}
