//! Holds a player to the protocol for one game, and says why a lost game was lost.

use crate::game::opponent::{Table, Turn};
use magic_blackjack::Card;
use magic_blackjack::internal::GAME_OVER;

/// A program at the other end of two pipes.
pub trait Player {
    /// Why a number could not be sent, or a word did not come.
    type NoReply;

    /// Sends a number on a line of its own.
    fn tell(&mut self, number: i64) -> Result<(), Self::NoReply>;

    /// The next run of bytes between whitespace.
    fn hear(&mut self) -> Result<Vec<u8>, Self::NoReply>;
}

/// Why a player has lost.
pub enum Loss<NoReply> {
    /// It broke a rule, or took S past N.
    Rule(String),
    /// No move came after this card of hers, or only its first number.
    Unanswered(Card, Option<i64>, NoReply),
}

/// Plays the game to its end, and sends `-1` however it ends. `choose` gives her free cards.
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
            let told = player.tell(GAME_OVER);
            return outcome.and(told.map_err(|why| Loss::Unanswered(hers, None, why)));
        }
    }
}

fn players_turn<P: Player>(
    table: &mut Table,
    hers: Card,
    player: &mut P,
) -> Result<(), Loss<P::NoReply>> {
    let turn = table.turns().len().div_ceil(2);
    let wrong = |reason: String| Loss::Rule(format!("turn {turn}: {reason}"));
    player
        .tell(hers.value().into())
        .map_err(|why| Loss::Unanswered(hers, None, why))?;
    let mut number = |first| {
        let word = player
            .hear()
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
