//! Checks the scoring rules against published counts of games and against a naive scorer.

use crate::naive;
use crate::written;
use bowling_score::internal::card_of;
use bowling_score::{Game, IllegalBall, score_marks};
use proptest::prelude::*;
use std::collections::HashMap;
use tooling::testing::seeded;

#[test]
fn games_per_score_are_as_published() {
    let mut per_score = [0_u64; 301];
    let mut ways = HashMap::from([(Game::new(), 1)]);
    while !ways.is_empty() {
        for (game, count) in std::mem::take(&mut ways) {
            if game.is_over() {
                per_score[usize::from(game.score())] += count;
            }
            for (_, next) in game.next_balls() {
                *ways.entry(next).or_default() += count;
            }
        }
    }
    // OEIS A060853
    assert_eq!(per_score.iter().sum::<u64>(), 5_726_805_883_325_784_576);
    assert_eq!(per_score[77], 172_542_309_343_731_946);
    assert_eq!(per_score.iter().max(), Some(&per_score[77]));
}

#[test]
fn illegal_balls_are_refused() {
    let bowl = |balls: &[u8]| {
        balls
            .iter()
            .try_fold(Game::new(), |game, &pins| game.roll(pins))
    };
    let only = |standing| Err(IllegalBall::TooManyPins { standing });
    assert_eq!(bowl(&[255]), only(10));
    assert_eq!(bowl(&[7, 4]), only(3));
    assert_eq!(bowl(&[&[10; 10][..], &[6, 5]].concat()), only(4));
    assert_eq!(bowl(&[10; 13]), Err(IllegalBall::GameOver));
    assert_eq!(bowl(&[0; 21]), Err(IllegalBall::GameOver));
}

#[test]
fn contest_errors_name_the_mark_and_the_frame() {
    for (marks, message) in [
        ("9-8X", "mark 4, frame 2: not one of S, P, - and the digits"),
        (
            "SP",
            "mark 2, frame 2: a spare mark on the first ball at a rack",
        ),
        ("-S", "mark 2, frame 1: a strike mark on a second ball"),
        ("92", "mark 2, frame 1: too many pins: only 1 is standing"),
        ("SSSSSSSSSSS", "mark 12, frame 10: the game is not finished"),
    ] {
        assert_eq!(
            score_marks(marks.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn scores_and_totals_agree_with_the_naive_scorer(frames in written::games()) {
        let balls = frames.concat();
        let marks = written::marks(&frames, "SP-").concat();
        let totals = naive::running(&balls);
        prop_assert_eq!(score_marks(marks.as_bytes()), Ok(totals[9]));
        for bowled in 0..=balls.len() {
            // A frame's total appears once all the balls that it counts are bowled, and never
            // changes.
            let card = card_of(balls[..bowled].iter().copied());
            let mut start = 0;
            for (index, frame) in frames.iter().enumerate() {
                let counts = if frame.iter().sum::<u8>() >= 10 { 3 } else { 2 };
                let total = (start + counts <= bowled).then_some(totals[index]);
                prop_assert_eq!(card.running()[index], total);
                start += frame.len();
            }
            prop_assert!((card.game().score()..=card.game().best_score()).contains(&totals[9]));
        }
    }
}
