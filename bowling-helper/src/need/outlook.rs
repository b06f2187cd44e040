//! What a game still allows, from any ball.

use crate::solver::search::first_win;
use bowling_score::internal::{ByPosition, Position};
use bowling_score::{Game, Mark};
use std::collections::BTreeMap;

/// Whether a win is certain, possible or out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every finish wins.
    Won,
    /// Some finishes win.
    Open,
    /// No finish wins.
    Impossible,
}

/// What a game still allows against one opponent. A finish holds only the balls still to bowl.
///
/// ```
/// use bowling_helper::{Outlook, Status};
///
/// let outlook = Outlook::new(bowling_score::Game::new(), 190);
/// assert_eq!(outlook.status, Status::Open);
/// // Nine and a spare in every frame make only 190.
/// assert!(outlook.fewest_strikes.unwrap().contains(&10));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether a win is certain, possible or out of reach.
    pub status: Status,
    /// The lowest final score.
    pub min: u16,
    /// The highest final score.
    pub max: u16,
    /// Whether some finish makes exactly the opponent's score.
    pub can_tie: bool,
    /// The first winning finish in lexicographic order.
    pub first: Option<Vec<u8>>,
    /// Of the winning finishes, one with the fewest strikes, then the fewest spares, then the
    /// highest score, and of those the last in lexicographic order.
    pub fewest_strikes: Option<Vec<u8>>,
}

impl Outlook {
    /// Searches every finish of `game`. Equal positions are merged, and there are under 300.
    pub fn new(game: Game, opponent: u16) -> Self {
        outlook_against(game, opponent.into())
    }
}

/// As [`Outlook::new`], for a score to beat that handicaps may have made negative.
pub fn outlook_against(game: Game, to_beat: i32) -> Outlook {
    let min = game.score();
    let max = game.best_score();
    let status = match (i32::from(min) > to_beat, i32::from(max) > to_beat) {
        (true, _) => Status::Won,
        (false, true) => Status::Open,
        (false, false) => Status::Impossible,
    };
    let opponent = u16::try_from(to_beat).ok();
    let misses = || {
        std::iter::successors(game.roll(0).ok(), |game| game.roll(0).ok())
            .map(|_| 0)
            .collect()
    };
    Outlook {
        status,
        min,
        max,
        can_tie: opponent.is_some_and(|opponent| can_score(game, opponent)),
        first: opponent.map_or_else(
            || Some(misses()),
            |opponent| first_win(game, opponent).map(Iterator::collect),
        ),
        fewest_strikes: fewest_strikes(game, to_beat),
    }
}

/// Whether some finish makes exactly `score`. The range alone does not tell, since it has gaps.
fn can_score(game: Game, score: u16) -> bool {
    let start = Position::of(game);
    // For each position, whether a finish can add each number of points.
    let gains = start.fold_back(|position, gains: &ByPosition<Vec<bool>>| {
        let mut can_add = vec![false; usize::from(position.game().best_score()) + 1];
        can_add[0] = position.game().is_over();
        for step in position.steps() {
            for (here, later) in can_add[step.points.into()..]
                .iter_mut()
                .zip(&gains[step.next])
            {
                *here |= later;
            }
        }
        can_add
    });
    let needed = score.checked_sub(game.score());
    needed.is_some_and(|needed| gains[start].get(usize::from(needed)) == Some(&true))
}

/// Strikes and spares. Their order is that of a finish's difficulty.
type Counts = (u8, u8);

fn counts_of(mark: Mark) -> Counts {
    (
        u8::from(mark == Mark::Strike),
        u8::from(mark == Mark::Spare),
    )
}

fn fewest_strikes(game: Game, to_beat: i32) -> Option<Vec<u8>> {
    let mut position = Position::of(game);
    // For each position, the most points that a finish with exactly these counts adds.
    let gains = position.fold_back(|position, gains: &ByPosition<BTreeMap<Counts, u16>>| {
        let mut best: BTreeMap<_, _> = position
            .game()
            .is_over()
            .then_some(((0, 0), 0))
            .into_iter()
            .collect();
        for step in position.steps() {
            let (strike, spare) = counts_of(position.mark(step.pins));
            for (&(strikes, spares), gain) in &gains[step.next] {
                let most = best.entry((strikes + strike, spares + spare)).or_default();
                *most = (step.points + gain).max(*most);
            }
        }
        best
    });
    let mut options = gains[position].iter();
    let (&(mut left), _) = options.find(|&(_, gain)| i32::from(game.score() + gain) > to_beat)?;

    let mut finish = Vec::new();
    while !position.game().is_over() {
        let on_course = position.steps().filter_map(|step| {
            let (strike, spare) = counts_of(position.mark(step.pins));
            let rest = (left.0.checked_sub(strike)?, left.1.checked_sub(spare)?);
            let gain = step.points + gains[step.next].get(&rest)?;
            (gain == gains[position][&left]).then_some((step, rest))
        });
        let (step, rest) = on_course.last()?;
        position = step.next;
        left = rest;
        finish.push(step.pins);
    }
    Some(finish)
}
