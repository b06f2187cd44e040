//! Takes only what the problem allows: one finished game on one line, each ball with its one mark.

use bowling_score::Game;

pub fn validate(input: &str) -> Result<(), String> {
    let marks = input.strip_suffix('\n').ok_or("the line has no end")?;
    let mut game = Game::new();
    for (number, mark) in (1..).zip(marks.bytes()) {
        let mark_of = |pins: u8| match (pins == game.standing(), game.is_fresh_rack(), pins) {
            (true, true, _) => b'S',
            (true, false, _) => b'P',
            (false, _, 0) => b'-',
            (false, _, _) => b'0' + pins,
        };
        let next = game.next_balls().find(|&(pins, _)| mark_of(pins) == mark);
        (_, game) = next.ok_or(format!("character {number} cannot be the next ball"))?;
    }
    game.is_over()
        .then_some(())
        .ok_or("the game is not finished".to_owned())
}
