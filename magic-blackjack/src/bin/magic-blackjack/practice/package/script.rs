//! A test's input: N on one line, and on the next the cards that she plays when she is free.
//!
//! She plays them in turn, and starts over after the last.

use crate::game::opponent::Turn;
use magic_blackjack::{Card, HIDDEN};
use std::fmt;

pub struct Script {
    pub n: u16,
    /// At least one.
    pub cards: Vec<Card>,
}

impl Script {
    /// Takes only a script that is written just as it is displayed.
    pub fn parse(input: &str) -> Result<Self, String> {
        let numbers: Result<Vec<u16>, _> =
            input.split_whitespace().map(str::parse::<u16>).collect();
        let (n, values) = match numbers.as_deref() {
            Ok([n, values @ ..]) if HIDDEN.contains(n) && !values.is_empty() => (*n, values),
            _ => return Err("the input is not N, from 600 to 670, and some cards".to_owned()),
        };
        let cards: Option<Vec<_>> = values.iter().map(|&value| Card::new(value)).collect();
        let cards = cards.ok_or("a card is out of range")?;
        let script = Self { n, cards };
        (script.to_string() == input)
            .then_some(script)
            .ok_or("the spaces or line ends are not exact".to_owned())
    }

    /// Gives her card each time that she is free.
    pub fn chooser(&self) -> impl FnMut(&[Turn]) -> Card + '_ {
        let mut cards = self.cards.iter().cycle();
        move |_| *cards.next().expect("a script has a card")
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<_> = self.cards.iter().map(Card::to_string).collect();
        writeln!(f, "{}\n{}", self.n, cards.join(" "))
    }
}

pub fn validate(input: &str) -> Result<(), String> {
    Script::parse(input).map(drop)
}
