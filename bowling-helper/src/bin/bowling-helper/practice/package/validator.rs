//! The input validator. It accepts only what the problem statement allows: complete cases written
//! as plain numbers, followed by a negative number.

use crate::practice::limit::MAX_CASES;
use bowling_score::{Game, PERFECT_SCORE};

pub fn validate(input: &str) -> Result<(), String> {
    let mut words = input
        .strip_suffix('\n')
        .ok_or("the last line has no end")?
        .split([' ', '\n'])
        .filter(|word| !word.is_empty());
    let mut number = || {
        let word = words.next().ok_or("the input ends too early")?;
        let plain = word
            .parse()
            .ok()
            .filter(|number: &i32| number.to_string() == word);
        plain.ok_or(format!("{word:?} is not a plain number"))
    };
    for case in 1..=MAX_CASES + 1 {
        let opponent = number()?;
        if opponent < 0 {
            return words
                .next()
                .map_or(Ok(()), |word| Err(format!("{word:?} follows the end")));
        } else if opponent > PERFECT_SCORE.into() {
            return Err(format!("case {case}: no game scores {opponent}"));
        }
        let mut game = Game::new();
        while game.frame() <= 8 {
            let pins = u8::try_from(number()?).unwrap_or(u8::MAX);
            game = game
                .roll(pins)
                .map_err(|illegal| format!("case {case}: {illegal}"))?;
        }
    }
    Err(format!("there are more than {MAX_CASES} cases"))
}
