//! The interactive loop: read her card, write our move, flush, until `-1`.

use crate::{Card, Strategy};
use common::{ReadError, Reader};
use std::error::Error;
use std::io::{Read, Write};

/// What is read in place of her card once the game is over.
pub const GAME_OVER: i64 = -1;

/// Plays one game as the judge poses it.
pub fn play_game<R: Read, W: Write>(
    reader: &mut Reader<R, W>,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut strategy = Strategy::new();
    for turn in 1.. {
        let (number, place) = match reader.token() {
            Ok(token) => (token.int::<i64>()?, token.place),
            Err(ReadError::End(place)) => {
                return Err(format!("{place}, turn {turn}: the input ends before -1").into());
            }
            Err(error) => return Err(error.into()),
        };
        if number == GAME_OVER {
            break;
        }
        let fault = |cause: String| format!("{place}, turn {turn}: {cause}");
        let card = u16::try_from(number).ok().and_then(Card::new);
        let card = card.ok_or_else(|| fault(format!("{number} is not a card from 1 to 13")))?;
        let reply = strategy.reply(card);
        let reply = reply.map_err(|why| fault(format!("she cannot play {card}: {why}")))?;
        reader.reply(reply).map_err(ReadError::Io)?;
    }
    Ok(())
}
