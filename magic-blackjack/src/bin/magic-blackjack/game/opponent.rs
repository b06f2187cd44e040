//! Her side of the game: the hidden number, the rule that binds her, and the rules for our moves.

use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, Move};

/// A card that has been played.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub card: Card,
    /// On the player's turn, the card forced on her.
    pub forced: Option<Card>,
    /// On her turn, whether she was free.
    pub was_free: bool,
    /// S after the card.
    pub sum: u16,
}

/// A game in progress. Her turns have even indices.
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

    /// Whether the last card took S past N.
    pub fn is_over(&self) -> bool {
        self.sum() > self.n()
    }

    pub fn has_brainwashed(&self) -> bool {
        self.turns.iter().any(|turn| turn.forced.is_some())
    }

    /// Plays her card, in a game that is not over. If she is free, `choose` is given the turns so far.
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

    /// The move `a b`, or why the rules refuse it now.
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

    /// Plays a legal move.
    pub fn play(&mut self, Move { card, forced }: Move) {
        let sum = self.sum() + card.value();
        self.turns.push(Turn {
            card,
            forced,
            was_free: false,
            sum,
        });
    }

    /// The index of the player's first turn after which even knowing N would not have won.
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

/// Where the player's one brainwash stands after a move.
#[derive(Clone, Copy)]
enum Brainwash {
    Unused,
    /// The move has forced this card.
    Forcing(Card),
    Used,
}

/// Whether a player who knows N wins after leaving N − S at `gap`.
fn is_winning(gap: u16, brainwash: Brainwash) -> bool {
    let must_give_up_multiple = bound_card(gap).is_none();
    match brainwash {
        Brainwash::Forcing(card) if card.value() > gap => true,
        // The player can then reach a multiple of 14.
        Brainwash::Forcing(card) => bound_card(gap - card.value()).is_some(),
        // If she takes a multiple, it must have room for the brainwash.
        Brainwash::Unused => must_give_up_multiple || gap > ROUND,
        Brainwash::Used => must_give_up_multiple,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_winning_agrees_with_a_search_of_the_game() {
        // wins[gap][brainwash left]: the player is to move, and wins.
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
