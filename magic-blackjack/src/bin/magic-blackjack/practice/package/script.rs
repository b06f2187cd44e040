//! A test's input: N on one line, and on the next the cards that she plays when she is free.
//!
//! She plays them in turn, and starts over after the last.

use crate::game::opponent::Turn;
use magic_blackjack::{Card, HIDDEN};
use std::fmt;

pub struct Script {
    pub n: u16,
    pub cards: Vec<u16>,
}

impl Script {
    /// Takes only a script that is written just as it is displayed.
    pub fn parse(input: &str) -> Result<Self, String> {
        let numbers: Result<Vec<u16>, _> =
            input.split_whitespace().map(str::parse::<u16>).collect();
        let script = match numbers.as_deref() {
            Ok([n, cards @ ..]) if HIDDEN.contains(n) && !cards.is_empty() => Self {
                n: *n,
                cards: cards.to_vec(),
            },
            _ => return Err("the input is not N, from 600 to 670, and some cards".to_owned()),
        };
        if script.cards.iter().any(|&card| Card::new(card).is_none()) {
            return Err("a card is out of range".to_owned());
        }
        (script.to_string() == input)
            .then_some(script)
            .ok_or("the spaces or line ends are not exact".to_owned())
    }

    /// Gives her card each time that she is free.
    pub fn chooser(&self) -> impl FnMut(&[Turn]) -> Card + '_ {
        let mut cards = self.cards.iter().cycle();
        move |_| {
            cards
                .next()
                .and_then(|&value| Card::new(value))
                .unwrap_or(Card::ONE)
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<_> = self.cards.iter().map(u16::to_string).collect();
        writeln!(f, "{}\n{}", self.n, cards.join(" "))
    }
}

pub fn validate(input: &str) -> Result<(), String> {
    Script::parse(input).map(drop)
}
