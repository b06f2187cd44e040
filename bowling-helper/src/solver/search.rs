//! The greedy search for the first winning finish, one ball at a time.

use bowling_score::Game;

/// The maximum number of balls in a game: two in each of the first nine frames, and three in the
/// tenth.
const MAX_BALLS: usize = 21;

/// Returns the pins of each ball that finishes `game` with a score strictly above `opponent`, or
/// `None` if no finish wins. Of all the winning finishes, this is the first in lexicographic order.
///
/// It takes constant time and does not allocate.
pub fn first_win(mut game: Game, opponent: u16) -> Option<impl Iterator<Item = u8>> {
    if game.best_score() <= opponent {
        return None;
    }
    let mut finish = [0; MAX_BALLS];
    let mut length = 0;
    while !game.is_over() {
        // Bowl the fewest pins that keep a win within reach. Knocking down all of them always does.
        for (pins, next) in game.next_balls() {
            if next.best_score() > opponent {
                finish[length] = pins;
                length += 1;
                game = next;
                break;
            }
        }
    }
    Some((0..length).map(move |ball| finish[ball]))
}
