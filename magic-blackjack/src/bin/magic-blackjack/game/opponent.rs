//! The state of a game as the opponent sees it. This file plays her cards, checks the player's
//! moves, and finds the move that lost a game.

use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, Move};

/// One card that either side has played, with the state of the game after it.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub card: Card,
    /// The card that the opponent must play next, if the player has chosen it for her in this turn.
    /// The player may do that once in a game. Always `None` in the opponent's turns.
    pub forced: Option<Card>,
    /// Whether the rules let the opponent choose this card freely. Always `false` in the player's
    /// turns.
    pub was_free: bool,
    /// The sum of all cards played so far, including this turn's card.
    pub sum: u16,
}

/// A game in progress: the hidden number and the cards played so far. The opponent moves first, so
/// her turns have the even indices.
pub struct Table {
    n: u16,
    turns: Vec<Turn>,
}

impl Table {
    pub fn new(n: u16) -> Self {
        Self {
            n,
            turns: Vec::new(),
        }
    }

    pub fn n(&self) -> u16 {
        self.n
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn sum(&self) -> u16 {
        self.turns.last().map_or(0, |turn| turn.sum)
    }

    /// Returns whether the game has ended, because the sum of the cards exceeds the hidden number.
    pub fn is_over(&self) -> bool {
        self.sum() > self.n()
    }

    pub fn has_brainwashed(&self) -> bool {
        self.turns.iter().any(|turn| turn.forced.is_some())
    }

    /// Plays the opponent's next card and returns it. If the rules leave her a free choice, calls
    /// `choose` with the turns so far to pick the card. The game must not be over.
    pub fn her_turn(&mut self, choose: impl FnOnce(&[Turn]) -> Card) -> Card {
        let forced = self.turns.last().and_then(|turn| turn.forced);
        let bound = forced.or(bound_card(self.n - self.sum()));
        let card = bound.unwrap_or_else(|| choose(&self.turns));
        let sum = self.sum() + card.value();
        self.turns.push(Turn {
            card,
            forced: None,
            was_free: bound.is_none(),
            sum,
        });
        card
    }

    /// Checks the two numbers that the player wrote: `a` is the player's card, and `b` is the card
    /// forced on the opponent, or 0. Returns the move, or a message that says why it is illegal.
    pub fn legal_move(&self, a: i64, b: i64) -> Result<Move, String> {
        let card = |value: i64| Card::new(value.clamp(0, ROUND.into()) as u16);
        match (card(a), card(b)) {
            (None, _) => Err(format!("the card {a} is out of range: a card is 1 to 13")),
            (_, None) if b != 0 => Err(format!(
                "the forced card {b} is out of range: it is 1 to 13, or 0 for none"
            )),
            (_, Some(_)) if self.has_brainwashed() => {
                Err("a second brainwash: there is only one in a game".to_owned())
            }
            (Some(card), forced) => Ok(Move { card, forced }),
        }
    }

    /// Adds the player's move to the game. The move must be legal.
    pub fn play(&mut self, Move { card, forced }: Move) {
        let sum = self.sum() + card.value();
        self.turns.push(Turn {
            card,
            forced,
            was_free: false,
            sum,
        });
    }

    /// Returns the index of the player's first losing move: the first turn after which even a
    /// player who knew the hidden number could not be sure to win. Returns `None` if there is no
    /// such turn.
    pub fn first_lost_turn(&self) -> Option<usize> {
        let mut brainwash = Brainwash::Unused;
        (1..self.turns.len()).step_by(2).find(|&index| {
            let Turn { forced, sum, .. } = self.turns[index];
            brainwash = match (forced, brainwash) {
                (Some(card), _) => Brainwash::Forcing(card),
                (None, Brainwash::Unused) => Brainwash::Unused,
                (None, _) => Brainwash::Used,
            };
            sum > self.n || !is_winning(self.n - sum, brainwash)
        })
    }
}

/// The state of the player's brainwash (the one chance in a game to choose the opponent's card)
/// after a move.
#[derive(Clone, Copy)]
enum Brainwash {
    Unused,
    /// The player has just chosen the opponent's next card, which is allowed once in a game. The
    /// field is that card.
    Forcing(Card),
    Used,
}

/// Returns whether the player can be sure to win, assuming that the player knows the hidden number.
/// It is the opponent's turn, and `gap` is the hidden number minus the sum of the cards so far.
fn is_winning(gap: u16, brainwash: Brainwash) -> bool {
    let must_give_up_multiple = bound_card(gap).is_none();
    match brainwash {
        Brainwash::Forcing(card) if card.value() > gap => true,
        // Unless the forced card leaves a multiple of 14, the player's next card can.
        Brainwash::Forcing(card) => bound_card(gap - card.value()).is_some(),
        // If she leaves a multiple of 14, it must be at least 14, or there is no room to brainwash
        // her.
        Brainwash::Unused => must_give_up_multiple || gap > ROUND,
        Brainwash::Used => must_give_up_multiple,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_winning_agrees_with_a_search_of_the_game() {
        // `wins[gap][is the brainwash unused]` says whether the player wins when it is to move.
        let mut wins: Vec<[bool; 2]> = Vec::new();
        let after = |wins: &[[bool; 2]], gap: u16, forced: u16, left: bool| {
            let hers = match (forced, gap % 14) {
                (0, 0) => 1..=13,
                (0, card) | (card, _) => card..=card,
            };
            hers.into_iter()
                .all(|x| x > gap || wins[usize::from(gap - x)][usize::from(left)])
        };
        for gap in 0..100 {
            for (forced, left) in (0..=13).map(|forced| (forced, false)).chain([(0, true)]) {
                let wanted = after(&wins, gap, forced, left);
                let brainwash = match Card::new(forced) {
                    Some(card) => Brainwash::Forcing(card),
                    None if left => Brainwash::Unused,
                    None => Brainwash::Used,
                };
                assert_eq!(is_winning(gap, brainwash), wanted, "{gap} {forced}");
            }
            wins.push([false, true].map(|left| {
                let mut moves = (1..=gap.min(13)).flat_map(|a| (0..=13).map(move |b| (a, b)));
                moves.any(|(a, b)| (left || b == 0) && after(&wins, gap - a, b, left && b == 0))
            }));
        }
    }
}
