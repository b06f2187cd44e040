//! The first winning finish, found one ball at a time.
//!
//! A win is still possible exactly when the best score within reach beats the opponent, and the
//! best score comes from clearing every rack. So each ball takes the fewest pins that keep that
//! score above the opponent's. A smaller ball cannot win, and any finish that starts with a larger
//! one comes later, so this is the first winning finish in lexicographic order. From frame 9 it
//! tries at most 11 counts for each of 5 balls, in place of all 15,906 finishes.

use bowling_score::Game;

/// The pins of the balls that finish `game` strictly ahead of `opponent` and come first in
/// lexicographic order, or `None` if no balls do. It takes constant time and does not allocate.
///
/// ```
/// use bowling_score::Game;
///
/// let eight_strikes = (0..8).try_fold(Game::new(), |game, _| game.roll(10))?;
/// let finish = bowling_helper::first_win(eight_strikes, 297).unwrap();
/// assert_eq!(finish.collect::<Vec<_>>(), [10, 10, 10, 8]);
/// assert!(bowling_helper::first_win(eight_strikes, 300).is_none());
/// # Ok::<(), bowling_score::IllegalBall>(())
/// ```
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
