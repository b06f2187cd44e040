//! Runs one game against a player's program, checks that it follows the protocol, and explains a
//! loss.

use crate::game::opponent::{Table, Turn};
use magic_blackjack::Card;
use magic_blackjack::internal::GAME_OVER;

/// A connection to the program that plays against the opponent, usually through a pair of pipes.
pub trait Player {
    /// The error returned when a number cannot be sent to the player's program, or no reply arrives
    /// from it.
    type NoReply;

    /// Sends a number to the player's program, on a line of its own.
    fn send(&mut self, number: i64) -> Result<(), Self::NoReply>;

    /// Reads the next whitespace-separated word that the player's program has written.
    fn read_word(&mut self) -> Result<Vec<u8>, Self::NoReply>;
}

/// The reason why the player's program lost a game.
pub enum Loss<NoReply> {
    /// The player broke a rule, or made the sum exceed the hidden number. The string explains
    /// which.
    Rule(String),
    /// The player's program did not send both numbers of its move. The fields are the opponent's
    /// latest card, the first number if the program sent one, and the connection's error.
    Unanswered(Card, Option<i64>, NoReply),
}

/// Plays the game against `player` to its end, and returns `Ok` if the player wins. Whatever the
/// outcome, it then sends `-1`, which means "game over". `choose` picks the opponent's card
/// whenever the rules let her play any card.
pub fn referee<P: Player>(
    table: &mut Table,
    mut choose: impl FnMut(&[Turn]) -> Card,
    player: &mut P,
) -> Result<(), Loss<P::NoReply>> {
    loop {
        let hers = table.her_turn(&mut choose);
        let outcome = if table.is_over() {
            Ok(())
        } else {
            players_turn(table, hers, player)
        };
        if outcome.is_err() || table.is_over() {
            let sent = player.send(GAME_OVER);
            return outcome.and(sent.map_err(|why| Loss::Unanswered(hers, None, why)));
        }
    }
}

/// Sends the opponent's card `hers` to the player, then reads, checks and plays the player's move.
fn players_turn<P: Player>(
    table: &mut Table,
    hers: Card,
    player: &mut P,
) -> Result<(), Loss<P::NoReply>> {
    let turn = table.turns().len().div_ceil(2);
    let wrong = |reason: String| Loss::Rule(format!("turn {turn}: {reason}"));
    player
        .send(hers.value().into())
        .map_err(|why| Loss::Unanswered(hers, None, why))?;
    let mut number = |first| {
        let word = player
            .read_word()
            .map_err(|why| Loss::Unanswered(hers, first, why))?;
        let word = String::from_utf8_lossy(&word);
        let start: String = word.chars().take(30).collect();
        word.parse()
            .map_err(|_| wrong(format!("{start:?} is not a number: a move is two, a and b")))
    };
    let a = number(None)?;
    let b = number(Some(a))?;
    let ours = table.legal_move(a, b).map_err(wrong)?;
    table.play(ours);
    if !table.is_over() {
        return Ok(());
    }
    let lost = table.first_lost_turn().map_or(turn, |index| index / 2 + 1);
    let unused = if table.has_brainwashed() {
        ""
    } else {
        ", and the brainwash was never used"
    };
    let sum = table.sum();
    let n = table.n();
    Err(wrong(format!(
        "S = {sum} is past N = {n}; no win was left after turn {lost}{unused}"
    )))
}
