//! The package's input validator. It accepts only what the problem allows: one finished game on one
//! line, with each ball written in its one correct way.

use bowling_score::Game;

pub fn validate(input: &str) -> Result<(), String> {
    let marks = input.strip_suffix('\n').ok_or("the line has no end")?;
    let mut game = Game::new();
    for (number, mark) in (1..).zip(marks.bytes()) {
        let mut balls = game.next_balls();
        let Some((_, next)) = balls.find(|&(pins, _)| mark_of(pins, game) == mark) else {
            return Err(format!("character {number} cannot be the next ball"));
        };
        game = next;
    }
    if !game.is_over() {
        return Err("the game is not finished".to_owned());
    }
    Ok(())
}

/// Returns the contest's character for the next ball of `game`, if it knocks down `pins` pins.
fn mark_of(pins: u8, game: Game) -> u8 {
    let clears_rack = pins == game.standing();
    match pins {
        _ if clears_rack && game.is_fresh_rack() => b'S',
        _ if clears_rack => b'P',
        0 => b'-',
        _ => b'0' + pins,
    }
}
