//! Formats a game as a text table, with a row for each turn.

use crate::game::opponent::{Table, Turn};
use magic_blackjack::internal::ROUND;

/// The header row of the table that shows a game's turns.
pub const HEADER_ROW: &str = "turn  she    S  (N-S)%14  you    S  (N-S)%14";

/// Formats one row of the table of turns: the opponent's card, and the player's reply if there was
/// one. `index` counts the rows from 0.
pub fn row(table: &Table, index: usize) -> String {
    let mut text = format!("{:>4}", index + 1);
    for turn in table.turns()[2 * index..].iter().take(2) {
        let Turn {
            card, forced, sum, ..
        } = *turn;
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

/// Formats a game as a table that shows only the turns that decided it. A run of other turns is
/// collapsed into a line such as `… (12 turns)`. Notes mark the turns in which the opponent had a
/// free choice, and the first move after which the player could no longer win.
pub fn decisive_turns(table: &Table) -> String {
    let turns = table.turns();
    let count = table.turns().len().div_ceil(2);
    let lost = table.first_lost_turn().map(|turn| turn / 2);
    let brainwash = turns
        .iter()
        .position(|turn| turn.forced.is_some())
        .map(|turn| turn / 2);
    // A brainwash fails because of the last card that she chose freely before it.
    let last_free = brainwash.and_then(|turn| (0..=turn).rfind(|&turn| turns[2 * turn].was_free));
    let is_decisive = |index: usize| {
        let is_near = |turn: Option<usize>| turn.is_some_and(|turn| turn.abs_diff(index) <= 1);
        index < 3 || index + 2 >= count || [lost, brainwash, last_free].into_iter().any(is_near)
    };
    let mut text = HEADER_ROW.to_owned();
    let mut next = 0;
    while next < count {
        let index = next;
        let folded = (index..count)
            .take_while(|&later| !is_decisive(later))
            .count();
        next += folded.max(1);
        if folded > 1 {
            text += &format!("\n   …  ({folded} turns)");
        } else {
            let mut marks = Vec::new();
            if turns[2 * index].was_free {
                marks.push("she was free");
            }
            if lost == Some(index) {
                marks.push("no win was left after this");
            }
            let arrow = if marks.is_empty() { "" } else { "  <- " };
            text += &format!(
                "\n{:width$}{arrow}{}",
                row(table, index),
                marks.join("; "),
                width = HEADER_ROW.len()
            );
        }
    }
    text
}
