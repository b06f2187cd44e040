//! Holds a player to the protocol for one game, and says why a lost game was lost.

use crate::opponent::Table;
use crate::transcript;
use anyhow::Result;
use common::internal::cli::quoted;
use common::internal::judge::{Failure, Verdict};
use magic_blackjack::Card;
use magic_blackjack::internal::GAME_OVER;

/// Why a player's next line did not come.
pub enum NoReply {
    /// Time ran out. Holds what was written without a line end.
    Late(Vec<u8>),
    /// The player stopped without a fault of another kind.
    Left,
    /// The player crashed, or flooded its output.
    Failed(Failure),
}

/// A program at the other end of two pipes.
pub trait Player {
    /// Sends a number on a line of its own.
    fn tell(&mut self, number: i64) -> Result<()>;

    /// The next line that is not blank.
    fn hear(&mut self) -> Result<Result<Vec<u8>, NoReply>>;
}

/// Plays the game to its end, and sends `-1` however it ends. `None` if the player won.
pub fn referee(table: &mut Table, player: &mut impl Player) -> Result<Option<Failure>> {
    let failure = loop {
        let hers = table.her_turn();
        if table.is_over() {
            break None;
        }
        player.tell(hers.value().into())?;
        let outcome = player
            .hear()?
            .map_err(|no_reply| unanswered(no_reply, hers));
        if let Err(failure) = outcome.and_then(|line| players_turn(table, &line)) {
            break Some(failure);
        }
    };
    player.tell(GAME_OVER)?;
    Ok(failure)
}

/// Adds N and the turns to `failure`.
pub fn with_game(failure: Failure, table: &Table) -> Failure {
    failure.show(
        &format!("The game, with N = {}", table.n()),
        &transcript::whole(table),
    )
}

fn players_turn(table: &mut Table, line: &[u8]) -> Result<(), Failure> {
    let turn = table.turns().len().div_ceil(2);
    let wrong = |reason| Failure::new(Verdict::WrongAnswer, format!("turn {turn}: {reason}"));
    let Some(&[a, b]) = numbers(line).as_deref() else {
        return Err(wrong(format!(
            "{} is not two numbers, a and b",
            quoted(line)
        )));
    };
    table.play(table.legal_move(a, b).map_err(wrong)?);
    if !table.is_over() {
        return Ok(());
    }
    let lost = table.first_lost_turn().map_or(turn, |index| index / 2 + 1);
    let unused = if table.has_brainwashed() {
        ""
    } else {
        ", and the brainwash was never used"
    };
    let (sum, n) = (table.sum(), table.n());
    Err(wrong(format!(
        "S = {sum} is past N = {n}; no win was left after turn {lost}{unused}"
    )))
}

/// The whole numbers on a line, if it holds nothing else.
pub fn numbers(line: &[u8]) -> Option<Vec<i64>> {
    let words = str::from_utf8(line).ok()?.split_whitespace();
    words.map(|word| word.parse().ok()).collect()
}

fn unanswered(no_reply: NoReply, hers: Card) -> Failure {
    let (verdict, cause) = match no_reply {
        NoReply::Failed(failure) => return failure,
        NoReply::Left => (Verdict::WrongAnswer, "it stopped before -1".to_owned()),
        NoReply::Late(start) if start.trim_ascii().is_empty() => {
            (Verdict::TimeLimit, "was the output flushed?".to_owned())
        }
        NoReply::Late(start) => (
            Verdict::TimeLimit,
            format!("{} has no line end", quoted(&start)),
        ),
    };
    Failure::new(verdict, format!("no answer after her card {hers}: {cause}"))
}
