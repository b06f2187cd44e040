//! Checks the advice of `need` for frames 9 and 10 against a search of every finish.

use crate::oracle;
use bowling_helper::internal::{Advice, Branch, Clear, Pins, Plan, Prospect};
use bowling_score::internal::card_of;
use std::collections::{BTreeMap, HashSet};

/// Checks whether `balls` follow the advice in `plan`, starting with `standing` pins up, and
/// returns `None` if they do not. Otherwise returns an entry for each ball that is part of an
/// advised strike or spare: the ball's index, and the pins standing before it.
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

/// Asserts that following `plan` after the balls `start` always beats `opponent`, and that the plan
/// asks for no strike, spare or pin that is not needed.
fn check_plan(plan: &Plan, start: &[u8], finishes: &[&[u8]], opponent: u16) {
    let standing = card_of(start.iter().copied()).game().standing();
    // The oracle treats any balls that are left out at the end as misses.
    let wins = |balls: &[u8]| oracle::score(start, balls) > opponent;
    // For each ball of a strike or spare, whether one pin short of clearing would always have won.
    let mut is_needless = vec![true; 2 * plan.clears.len()];
    let mut followed = None;
    for finish in finishes {
        let Some(clearing) = clearing_balls(plan, standing, finish) else {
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
    let easier = with_fewer_pins(plan, 1);
    let fails =
        |finish: &&[u8]| clearing_balls(&easier, standing, finish).is_some() && !wins(finish);
    assert!(
        !is_needless[..balls].contains(&true) && (easier == *plan || finishes.iter().any(fails)),
        "{plan:?} asks too much: {start:?} against {opponent}"
    );
}

fn with_fewer_pins(plan: &Plan, fewer: u8) -> Plan {
    let mut plan = plan.clone();
    let (Pins::InAll(pins) | Pins::NextBall(pins)) = &mut plan.pins;
    *pins = pins.saturating_sub(fewer);
    plan
}

/// Checks the advice on how to win a game that begins with the balls `start`. The text must fit in
/// 64 columns, and must ask for neither more nor less than is needed to beat `opponent`.
fn check_advice(start: &[u8], finishes: &[&[u8]], opponent: u16) {
    let game = card_of(start.iter().copied()).game();
    let advice = Advice::new(game, opponent.into());
    let lines = advice.lines(game, 64);
    let case = format!("{lines:?} after {start:?} against {opponent}");
    assert!(lines.iter().all(|line| line.len() <= 64), "{case}");
    match &advice {
        Advice::Pins(ways) => {
            for &(span, pins) in ways {
                let worst = |pins: u8| {
                    let taken = |finish: &[u8]| finish.iter().take(span.balls().into()).sum::<u8>();
                    let enough = finishes.iter().filter(|finish| taken(finish) >= pins);
                    enough
                        .map(|finish| oracle::score(start, finish))
                        .min()
                        .unwrap()
                };
                assert!(
                    worst(pins) > opponent && worst(pins - 1) <= opponent,
                    "{case}"
                );
            }
        }
        Advice::ByBall(branches) => {
            let named = branches.iter().rev().flat_map(|branch| branch.pins.clone());
            assert!(named.eq(0..=game.standing()), "{case}");
            for branch in branches {
                for pins in branch.pins.clone() {
                    check_ball(branch, pins, start, finishes, opponent);
                }
            }
        }
    }
}

/// Asserts that `branch`, one part of the advice, is correct when the next ball knocks down `pins`
/// pins.
fn check_ball(branch: &Branch, pins: u8, start: &[u8], finishes: &[&[u8]], opponent: u16) {
    let start = [start, &[pins]].concat();
    let rests: Vec<_> = finishes
        .iter()
        .filter_map(|finish| finish.strip_prefix(&[pins]))
        .collect();
    let scores = rests.iter().map(|rest| oracle::score(&start, rest));
    let holds = match &branch.prospect {
        Prospect::Won => scores.min().unwrap() > opponent,
        Prospect::Tie => scores.max().unwrap() == opponent,
        Prospect::Lost => scores.max().unwrap() < opponent,
        Prospect::Open(plan) => {
            let carried = if branch.pins_carry_over {
                pins - branch.pins.start()
            } else {
                0
            };
            check_plan(&with_fewer_pins(plan, carried), &start, &rests, opponent);
            oracle::score(&start, &[]) <= opponent
        }
    };
    assert!(holds, "{branch:?}: {start:?} against {opponent}");
}

#[test]
fn the_advice_is_enough_and_no_more_than_needed_for_each_ball() {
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
    let mut cases = 0;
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
                for opponent in game.score()..game.best_score() {
                    check_advice(&start, rests, opponent);
                    cases += 1;
                }
            }
        }
    }
    assert!(cases > 1900, "{cases}");
}
