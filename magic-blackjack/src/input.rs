//! The interactive loop that the binary runs. Unlike the short `solve`, it checks every card and
//! reports the place and the cause of bad input.

use crate::solver::card::Card;
use crate::solver::contest::GAME_OVER;
use crate::strategy::Strategy;
use anyhow::{Result, anyhow, bail};
use common::{ReadError, Reader};
use std::io::{Read, Write};

/// Plays one game in the contest's format: reads each of the opponent's cards from `reader` and
/// writes our move, until it reads `-1`. Returns an error for input that breaks the rules.
pub fn play_game<R: Read, W: Write>(reader: &mut Reader<R, W>) -> Result<()> {
    let mut strategy = Strategy::new();
    for turn in 1.. {
        let (number, place) = match reader.token() {
            Ok(token) => (token.int::<i64>()?, token.place),
            Err(ReadError::End(place)) => bail!("{place}, turn {turn}: the input ends before -1"),
            Err(error) => bail!(error),
        };
        if number == GAME_OVER {
            break;
        }
        let fault = |cause: String| anyhow!("{place}, turn {turn}: {cause}");
        let card = u16::try_from(number).ok().and_then(Card::new);
        let card = card.ok_or_else(|| fault(format!("{number} is not a card from 1 to 13")))?;
        let reply = strategy.reply(card);
        let reply = reply.map_err(|why| fault(format!("she cannot play {card}: {why}")))?;
        reader.reply(reply)?;
    }
    Ok(())
}
