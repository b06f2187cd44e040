//! The first winning finish, found one ball at a time.

use bowling_score::Game;

/// The pins of the balls that finish `game` strictly ahead of `opponent` and come first in
/// lexicographic order, or `None` if no balls do. It takes constant time and does not allocate.
pub fn first_win(mut game: Game, opponent: u16) -> Option<impl Iterator<Item = u8>> {
    let can_win = move |game: Game| game.best_score() > opponent;
    can_win(game).then(|| {
        std::iter::from_fn(move || {
            let (pins, next) = game.next_balls().find(|&(_, next)| can_win(next))?;
            game = next;
            Some(pins)
        })
    })
}
