//! The setup of one game: the hidden number, and how the opponent picks a card when she is free to.

use crate::game::opponent::Turn;
use clap::ValueEnum;
use fastrand::Rng;
use magic_blackjack::internal::ROUND;
use magic_blackjack::{Card, HIDDEN};
use std::fmt;
use std::str::FromStr;

/// How the opponent picks a card when the rules leave her a free choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Policy {
    /// The opponent picks a random card, which depends on the seed
    Random,
    /// The opponent always picks the lowest card, 1
    Low,
    /// The opponent always picks the highest card, 13
    High,
    /// The opponent picks 14 minus the player's last card, as if the rules had left her no choice
    Mimic,
    /// The opponent picks a card one higher each turn (1 follows 13), starting from one that
    /// depends on the seed
    Cycle,
}

/// The setup of one game: everything that decides the opponent's cards, apart from the player's
/// moves. `--replay` takes it as `N/POLICY/SEED/CARDS`, such as `602/random/0/13,11,1`.
#[derive(Clone, Debug)]
pub struct Deal {
    pub n: u16,
    pub policy: Policy,
    pub seed: u64,
    /// The cards that the opponent plays, in order, in the turns in which the rules let her choose.
    /// When they are used up, `policy` picks her cards.
    pub cards: Vec<Card>,
}

impl Deal {
    /// Returns a closure that picks the opponent's card whenever the rules let her play any card.
    /// The closure takes the turns played so far.
    pub fn chooser(&self) -> impl FnMut(&[Turn]) -> Card {
        let mut cards = self.cards.iter();
        let mut rng = Rng::with_seed(self.seed);
        move |turns| match cards.next() {
            Some(&card) => card,
            None => self.card_by_policy(turns, &mut rng),
        }
    }

    fn card_by_policy(&self, turns: &[Turn], rng: &mut Rng) -> Card {
        let highest = ROUND - 1;
        let value = match (self.policy, turns.last()) {
            (Policy::Low, _) => 1,
            (Policy::High, _) => highest,
            (Policy::Mimic, Some(players)) => players.card.partner().value(),
            (Policy::Mimic | Policy::Random, _) => rng.u16(1..ROUND),
            (Policy::Cycle, _) => {
                let step = self.seed.wrapping_add(turns.len() as u64 / 2);
                1 + (step % u64::from(highest)) as u16
            }
        };
        Card::new(value).expect("each policy gives 1 to 13")
    }
}

/// Returns an iterator over all cards, from 1 to 13.
pub fn all_cards() -> impl Iterator<Item = Card> + Clone {
    (1..ROUND).filter_map(Card::new)
}

pub fn parse_n(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .ok()
        .filter(|n| HIDDEN.contains(n))
        .ok_or("N is from 600 to 670")
}

pub fn parse_card(text: &str) -> Result<Card, &'static str> {
    text.parse()
        .ok()
        .and_then(Card::new)
        .ok_or("a card is from 1 to 13")
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let policy = format!("{:?}", self.policy).to_lowercase();
        let cards: Vec<_> = self.cards.iter().map(Card::to_string).collect();
        write!(f, "{}/{policy}/{}/{}", self.n, self.seed, cards.join(","))
    }
}

impl FromStr for Deal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let deal = || {
            let [n, policy, seed, cards] = text.split('/').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self {
                n: parse_n(n).ok()?,
                policy: Policy::from_str(policy, true).ok()?,
                seed: seed.parse().ok()?,
                cards: cards
                    .split_terminator(',')
                    .map(|card| parse_card(card).ok())
                    .collect::<Option<_>>()?,
            })
        };
        deal().ok_or("N/POLICY/SEED/CARDS, as in 602/random/0/13,11,1")
    }
}
