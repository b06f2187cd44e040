//! Her side of the game: the hidden number, her cards, and the rules for ours.

use fastrand::Rng;
use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, Move};

/// What she plays when she is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Policy {
    /// Any card, by the seed
    Random,
    /// Always 1
    Low,
    /// Always 13
    High,
    /// The card that makes 14 with the player's last, which looks like a forced reply
    Mimic,
}

/// All that decides her cards.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub n: u16,
    pub policy: Policy,
    pub seed: u64,
    /// Her first card if she is free then, in place of the policy's.
    pub opening: Option<Card>,
}

/// A card that has been played.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub card: Card,
    /// On the player's turn, the card forced on her.
    pub forced: Option<Card>,
    /// S after the card.
    pub sum: u16,
}

/// A game in progress. Her turns have even indices.
pub struct Table {
    deal: Deal,
    rng: Rng,
    turns: Vec<Turn>,
}

impl Table {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            rng: Rng::with_seed(deal.seed),
            turns: Vec::new(),
        }
    }

    pub fn n(&self) -> u16 {
        self.deal.n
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

    /// Plays her card, in a game that is not over.
    pub fn her_turn(&mut self) -> Card {
        let last = self.turns.last().copied();
        let bound = last
            .and_then(|turn| turn.forced)
            .or(bound_card(self.n() - self.sum()));
        let card = bound.unwrap_or_else(|| self.free_card(last.map(|turn| turn.card)));
        self.play(Move { card, forced: None });
        card
    }

    fn free_card(&mut self, players: Option<Card>) -> Card {
        let value = match (self.deal.policy, players, self.deal.opening) {
            (_, None, Some(opening)) => opening.value(),
            (Policy::Low, ..) => 1,
            (Policy::High, ..) => ROUND - 1,
            (Policy::Mimic, Some(players), _) => players.partner().value(),
            (Policy::Mimic | Policy::Random, ..) => self.rng.u16(1..ROUND),
        };
        Card::new(value).expect("each policy gives 1 to 13")
    }

    /// The move `a b`, or why the rules refuse it now.
    pub fn legal_move(&self, a: i64, b: i64) -> Result<Move, String> {
        let card = |value| u16::try_from(value).ok().and_then(Card::new);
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
        self.turns.push(Turn { card, forced, sum });
    }

    /// The index of the player's first turn after which even knowing N would not have won.
    pub fn first_lost_turn(&self) -> Option<usize> {
        let mut may_brainwash = true;
        (1..self.turns.len()).step_by(2).find(|&index| {
            let Turn { forced, sum, .. } = self.turns[index];
            may_brainwash &= forced.is_none();
            let gap = self.n().checked_sub(sum);
            !gap.is_some_and(|gap| is_winning(gap, forced, may_brainwash))
        })
    }
}

/// Whether a player who knows N wins after leaving N − S at `gap`.
fn is_winning(gap: u16, forced: Option<Card>, may_brainwash: bool) -> bool {
    match forced.map(|card| gap.checked_sub(card.value())) {
        // The forced card takes her past N, or leaves the player a multiple of 14 to reach.
        Some(left) => left.is_none_or(|left| bound_card(left).is_some()),
        // She must give up the multiple, or takes one that has room for the brainwash.
        None => bound_card(gap).is_none() || (may_brainwash && gap > ROUND),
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
                assert_eq!(
                    is_winning(gap, Card::new(forced), left),
                    wanted,
                    "{gap} {forced}"
                );
            }
            wins.push([false, true].map(|left| {
                let mut moves = (1..=gap.min(13)).flat_map(|a| (0..=13).map(move |b| (a, b)));
                moves.any(|(a, b)| (left || b == 0) && after(&wins, gap - a, b, left && b == 0))
            }));
        }
    }
}
