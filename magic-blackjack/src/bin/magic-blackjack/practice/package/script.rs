//! The format of a test's input file: N on the first line, and on the second the cards that the
//! opponent plays when she has a free choice.
//!
//! She plays the cards in order, and starts again from the first after the last.

use crate::game::opponent::Turn;
use magic_blackjack::{Card, HIDDEN};
use std::fmt;

pub struct Script {
    pub n: u16,
    /// The cards that the opponent plays, in order, when she has a free choice. Never empty.
    pub cards: Vec<Card>,
}

impl Script {
    /// Parses a test's input file. The text must be exactly what `Display` writes, so extra spaces,
    /// leading zeros and a missing final newline are errors.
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

    /// Returns a closure that picks the opponent's card in the turns in which the rules let her
    /// choose. It cycles through the cards that are listed in the test's input file.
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

/// Checks a test's input file. The package's input validator calls this function.
pub fn validate(input: &str) -> Result<(), String> {
    Script::parse(input).map(drop)
}
