//! Chooses the cases. An answer depends only on the bonus owed and the points needed, so each
//! pair of those is asked once.

use super::{Layout, Question, Round};
use crate::GIVEN_FRAMES;
use bowling_score::{PERFECT_SCORE, Scorecard, random};
use fastrand::Rng;
use std::collections::{BTreeMap, HashSet};

const SEED: u64 = 9939;

/// Enough to reach `Case 10`, and few enough for a brute force in Python.
const CASES_PER_RUN: usize = 10;

const LAYOUTS: [Layout; 5] = [
    Layout::CasePerLine,
    Layout::AsInSample,
    Layout::OneLine,
    Layout::NumberPerLine,
    Layout::Ragged,
];
const CLOSINGS: [i32; 6] = [-1, -1, -2, -1, -10, -300];

/// Frames 7 and 8: nothing owed, a spare, a strike and a double.
const LEADS: [&[u8]; 4] = [&[10, 7, 2], &[10, 6, 4], &[8, 1, 10], &[10, 10]];

/// The tests, in the order in which they run.
pub fn tests(exhaustive: bool) -> Vec<Round> {
    let mut rng = Rng::with_seed(SEED);
    let mut questions = Vec::new();
    for lead in LEADS {
        let game = ending_in(lead, &mut rng).game();
        let most = i32::from(game.best_score() - game.score());
        // A lead of 1 has won already, 0 must avoid a tie, and `most` behind is just impossible.
        let behind = (-2..=most + 1).chain([-20, most + 20]);
        questions.extend(behind.filter_map(|behind| trailing_by(behind, lead, &mut rng)));
    }
    // Ten pins with a second ball are a spare, and do not end a frame early.
    for lead in [
        &[7, 2, 0, 10][..],
        &[0, 10, 10],
        &[0, 10, 0, 10],
        &[10, 0, 10],
    ] {
        let behind = [0, 15, 45, 69, 70, 80];
        questions.extend(
            behind
                .into_iter()
                .filter_map(|behind| trailing_by(behind, lead, &mut rng)),
        );
    }
    for (pins, balls) in [(0, 16), (10, 8), (5, 16)] {
        let card = Scorecard::from_pins(vec![pins; balls]);
        questions.extend([0, 59, 60, 299, 300].map(|opponent| Question {
            opponent,
            card: card.clone(),
        }));
    }
    rng.shuffle(&mut questions);

    let mut runs: Vec<_> = questions.chunks(CASES_PER_RUN).map(<[_]>::to_vec).collect();
    if exhaustive {
        let against_all = |card: Scorecard| {
            (0..=PERFECT_SCORE)
                .map(|opponent| Question {
                    opponent,
                    card: card.clone(),
                })
                .collect()
        };
        runs.extend(each_state().into_iter().map(against_all));
    }
    let forms = LAYOUTS
        .into_iter()
        .cycle()
        .zip(CLOSINGS.into_iter().cycle());
    let round = |(questions, (layout, closing))| Round {
        questions,
        layout,
        closing,
    };
    runs.into_iter().zip(forms).map(round).collect()
}

/// Six random frames and then `lead`.
fn ending_in(lead: &[u8], rng: &mut Rng) -> Scorecard {
    random::card(GIVEN_FRAMES - 2, rng).followed_by(lead)
}

/// A game that ends in `lead` and is `behind` points behind a possible opponent.
fn trailing_by(behind: i32, lead: &[u8], rng: &mut Rng) -> Option<Question> {
    (0..100).find_map(|_| {
        let card = ending_in(lead, rng);
        let opponent = u16::try_from(i32::from(card.game().score()) + behind).ok()?;
        (opponent <= PERFECT_SCORE).then_some(Question { opponent, card })
    })
}

/// One card for each of the 761 states after the eighth frame.
fn each_state() -> Vec<Scorecard> {
    let (mut seen, mut open) = (HashSet::new(), vec![Scorecard::default()]);
    let mut states = BTreeMap::new();
    while let Some(card) = open.pop() {
        let game = card.game();
        if game.frame() > GIVEN_FRAMES {
            states.insert((game.score(), game.owed()), card);
            continue;
        }
        for (pins, _) in game.next_balls().filter(|&(_, next)| seen.insert(next)) {
            open.push(card.followed_by(&[pins]));
        }
    }
    states.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked(exhaustive: bool) -> impl Iterator<Item = Question> {
        tests(exhaustive)
            .into_iter()
            .flat_map(|round| round.questions)
    }

    #[test]
    fn the_usual_tests_ask_for_each_of_the_304_answers() {
        let entry = |Question { opponent, card }| {
            let game = card.game();
            let needed = (opponent + 1).checked_sub(game.score())?;
            (opponent < game.best_score()).then_some((game.owed(), needed))
        };
        assert_eq!(
            asked(false).filter_map(entry).collect::<HashSet<_>>().len(),
            304
        );
    }

    #[test]
    fn the_exhaustive_tests_ask_every_case() {
        let cases = asked(true).map(|question| (question.opponent, question.card.game()));
        assert_eq!(cases.collect::<HashSet<_>>().len(), 229_061);
    }
}
