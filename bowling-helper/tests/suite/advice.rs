//! What `need` advises in frames 9 and 10, against every finish.

use crate::oracle;
use bowling_helper::internal::{Advice, Clear, Pins, Plan, Prospect};
use bowling_score::Game;
use bowling_score::internal::card_of;
use std::collections::{BTreeMap, HashSet};

/// If the `balls` do as the `plan` says, the index of each that takes part in a strike or a spare of it,
/// with the pins that stand before that ball. `standing` is those before the first.
fn clearing_balls(plan: &Plan, mut standing: u8, balls: &[u8]) -> Option<Vec<(usize, u8)>> {
    let mut clearing = Vec::new();
    for clear in &plan.clears {
        let index = clearing.len();
        match (clear, &balls[index..]) {
            (Clear::Strike, [10, ..]) => clearing.push((index, 10)),
            (Clear::TheSpare, &[pins, ..]) if pins == standing => clearing.push((index, standing)),
            (Clear::Spare, &[first @ ..10, second, ..]) if first + second == 10 => {
                clearing.extend([(index, 10), (index + 1, second)]);
            }
            _ => return None,
        }
        standing = 10;
    }
    let rest = &balls[clearing.len()..];
    let is_enough = match plan.pins {
        Pins::InAll(pins) => rest.iter().sum::<u8>() >= pins,
        Pins::NextBall(pins) => rest.first() >= Some(&pins),
    };
    is_enough.then_some(clearing)
}

/// Checks the advice after the balls `start`, for each opponent that these `finishes` leave in doubt.
/// Says how many plans there were.
fn check(start: &[u8], finishes: &[&[u8]]) -> usize {
    let game = card_of(start.iter().copied()).game();
    let mut plans = 0;
    for opponent in game.score()..game.best_score() {
        let Prospect::Open(plan) = Prospect::of(game, opponent.into()) else {
            panic!("no plan after {start:?} against {opponent}");
        };
        // The oracle takes the balls after a game's last for misses.
        let wins = |balls: &[u8]| oracle::score(start, balls) > opponent;
        // For each rack that is to be cleared, whether a lesser ball would always have won by itself.
        let mut is_needless = vec![true; 2 * plan.clears.len()];
        let mut followed = None;
        for finish in finishes {
            let Some(clearing) = clearing_balls(&plan, game.standing(), finish) else {
                continue;
            };
            assert!(
                wins(finish),
                "{plan:?} is not enough: {start:?} {finish:?} against {opponent}"
            );
            for &(index, standing) in &clearing {
                is_needless[index] &= wins(&[&finish[..index], &[standing - 1]].concat());
            }
            followed = Some(clearing.len());
        }
        let balls = followed.expect("a finish that does as the plan says");
        assert!(
            !is_needless[..balls].contains(&true),
            "{plan:?} asks too much: {start:?} against {opponent}"
        );
        check_told(game, opponent, finishes, wins);
        plans += 1;
    }
    plans
}

/// Checks that what a bowler is told is short, and that each part of it can be done and `wins`.
fn check_told(game: Game, opponent: u16, finishes: &[&[u8]], wins: impl Fn(&[u8]) -> bool) {
    let advice = Advice::new(game, opponent.into());
    let lines = advice.lines(game, 64);
    assert!(
        lines.len() <= 3 && lines.iter().all(|line| line.len() <= 64),
        "{lines:?}"
    );
    let is_sure = |does: &dyn Fn(&[u8]) -> bool| {
        let mut doing = finishes.iter().filter(|finish| does(finish)).peekable();
        doing.peek().is_some() && doing.all(|finish| wins(finish))
    };
    match &advice {
        Advice::Pins(ways) => {
            for &(span, pins) in ways {
                let takes =
                    |finish: &[u8]| finish.iter().take(span.balls().into()).sum::<u8>() >= pins;
                assert!(is_sure(&takes), "{lines:?} in {game:?} against {opponent}");
            }
        }
        Advice::ByBall(branches) => {
            for branch in branches {
                let Prospect::Open(plan) = &branch.prospect else {
                    continue;
                };
                for pins in branch.pins.clone() {
                    let mut plan = plan.clone();
                    if branch.pins_carry_over {
                        let (Pins::InAll(later) | Pins::NextBall(later)) = &mut plan.pins;
                        *later = later.saturating_sub(pins - branch.pins.start());
                    }
                    let standing = game.roll(pins).unwrap().standing();
                    let follows = |finish: &[u8]| {
                        finish[0] == pins && clearing_balls(&plan, standing, &finish[1..]).is_some()
                    };
                    assert!(
                        is_sure(&follows),
                        "{lines:?} after {pins} in {game:?} against {opponent}"
                    );
                }
            }
        }
    }
}

#[test]
fn each_plan_is_enough_and_clears_no_rack_where_a_lesser_ball_wins() {
    let finishes = oracle::finishes();
    let mut by_start = BTreeMap::<&[u8], Vec<&[u8]>>::new();
    for finish in &finishes {
        for bowled in 0..finish.len() {
            let (start, rest) = finish.split_at(bowled);
            by_start.entry(start).or_default().push(rest);
        }
    }
    // Two games that differ only in their points so far get the same advice for the same deficit.
    let mut seen = HashSet::new();
    let mut plans = 0;
    for lead in [&[0, 0, 0, 0][..], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]] {
        for (bowled, rests) in &by_start {
            let start = [&[0; 12], lead, bowled].concat();
            let game = card_of(start.iter().copied()).game();
            if seen.insert((
                game.frame(),
                game.is_fill(),
                game.is_fresh_rack(),
                game.standing(),
                game.owed(),
            )) {
                plans += check(&start, rests);
            }
        }
    }
    assert!(plans > 1900, "{plans}");
}
