//! Chooses the cases. An answer depends only on the bonus owed and the points needed, so each
//! pair of those is asked once.

use super::{Layout, MAX_CASES, Question, Round};
use bowling_helper::internal::GIVEN_FRAMES;
use bowling_score::internal::{ByPosition, Position, card_of, random};
use bowling_score::{PERFECT_SCORE, Scorecard};
use common::internal::practice::judge::{Coverage, Suite};
use fastrand::Rng;
use std::collections::BTreeMap;

const SEED: u64 = 9939;

/// The cases of the one usual run that is longer than the package allows.
const LONG_RUN: usize = 300;

const CLOSINGS: [i32; 6] = [-1, -1, -2, -1, -10, -300];

/// Frames 7 and 8: nothing owed, a spare, a strike and a double.
const LEADS: [&[u8]; 4] = [&[10, 7, 2], &[10, 6, 4], &[8, 1, 10], &[10, 10]];

impl Suite for Round {
    fn tests(coverage: Coverage) -> Vec<Self> {
        rounds(coverage)
    }

    fn covered(coverage: Coverage) -> String {
        let cases = match coverage {
            Coverage::Usual => "each of the 304 answers",
            Coverage::Exhaustive => "every case",
        };
        format!(
            "the sample, {cases}, five layouts, runs of 0 to {MAX_CASES} cases, and one of {LONG_RUN}, \
             which is longer than the package allows"
        )
    }
}

fn rounds(coverage: Coverage) -> Vec<Round> {
    let mut rng = Rng::with_seed(SEED);
    let mut questions = each_answer(&mut rng);
    questions.extend(edge_cases(&mut rng));
    rng.shuffle(&mut questions);
    let mut runs: Vec<_> = questions.chunks(MAX_CASES).map(<[_]>::to_vec).collect();
    runs.extend([slowest_run(1), slowest_run(0)]);
    if coverage == Coverage::Exhaustive {
        runs.extend(
            each_state()
                .iter()
                .map(|card| against(card, 0..=PERFECT_SCORE)),
        );
    }

    let mut rounds = vec![sample()];
    for (index, questions) in runs.into_iter().enumerate() {
        let layout = Layout::ALL[index % Layout::ALL.len()];
        let closing = CLOSINGS[index % CLOSINGS.len()];
        rounds.push(Round {
            questions,
            layout,
            closing,
        });
    }
    rounds.push(plain_round(Vec::new()));
    rounds.push(long_run(&mut rng));
    rounds
}

fn plain_round(questions: Vec<Question>) -> Round {
    Round {
        questions,
        layout: Layout::CasePerLine,
        closing: -1,
    }
}

/// One game against each of these `opponents`.
fn against(card: &Scorecard, opponents: impl IntoIterator<Item = u16>) -> Vec<Question> {
    let question = |opponent| Question {
        opponent,
        card: card.clone(),
    };
    opponents.into_iter().map(question).collect()
}

/// A case for each bonus owed and each number of points needed.
fn each_answer(rng: &mut Rng) -> Vec<Question> {
    let mut questions = Vec::new();
    for lead in LEADS {
        let game = ending_in(lead, rng).game();
        let most = i32::from(game.best_score() - game.score());
        // A lead of 1 has won already, 0 must avoid a tie, and `most` behind is just impossible.
        for behind in (-2..=most + 1).chain([-20, most + 20]) {
            questions.extend(trailing_by(behind, lead, rng));
        }
    }
    questions
}

fn edge_cases(rng: &mut Rng) -> Vec<Question> {
    /// Ten pins with a second ball are a spare, and do not end a frame early.
    const GUTTER_SPARES: [&[u8]; 4] = [&[7, 2, 0, 10], &[0, 10, 10], &[0, 10, 0, 10], &[10, 0, 10]];

    let mut questions = Vec::new();
    for lead in GUTTER_SPARES {
        for behind in [0, 15, 45, 69, 70, 80] {
            questions.extend(trailing_by(behind, lead, rng));
        }
    }
    for card in [card_of([0; 16]), card_of([10; 8]), card_of([5; 16])] {
        questions.extend(against(&card, [0, 59, 60, 299, 300]));
    }
    questions
}

/// A search in order takes longest where only the last finish wins, or none, after the most balls. Here
/// each opponent is `short` of the best score that is left.
fn slowest_run(short: u16) -> Vec<Question> {
    let question = |misses| {
        let mut balls = [4; 2 * GIVEN_FRAMES as usize];
        balls[..misses].fill(0);
        let card = card_of(balls);
        Question {
            opponent: card.game().best_score() - short,
            card,
        }
    };
    (0..MAX_CASES).map(question).collect()
}

/// Finds a solution that goes wrong only late in its input. Each game meets a run of opponents, which
/// `--replay` can write briefly.
fn long_run(rng: &mut Rng) -> Round {
    let mut questions = Vec::new();
    for lead in LEADS {
        let card = ending_in(lead, rng);
        let opponents = (card.game().score()..).take(LONG_RUN / LEADS.len());
        questions.extend(against(&card, opponents));
    }
    plain_round(questions)
}

/// The published sample.
pub fn sample() -> Round {
    let cases = "80,4,3,6,2,4,2,8,1,4,5,6,2,7,2,9,0/215,4,6,6,2,4,2,8,1,10,6,2,7,2,9,0/299,10,10,10,10,10,10,10,10";
    format!("AsInSample/{cases}/-1")
        .parse()
        .expect("three whole cases")
}

/// Six random frames and then `lead`.
fn ending_in(lead: &[u8], rng: &mut Rng) -> Scorecard {
    card_of(
        random::card(GIVEN_FRAMES - 2, rng)
            .pins()
            .chain(lead.iter().copied()),
    )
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
    // For each position, a card for each score with which it can be reached.
    let mut reached = ByPosition::<BTreeMap<_, _>>::default();
    let mut states = Vec::new();
    reached[Position::START].insert(0, Scorecard::default());
    for position in Position::all() {
        let cards = std::mem::take(&mut reached[position]);
        if position.game().frame() > GIVEN_FRAMES {
            states.extend(cards.into_values());
            continue;
        }
        for (score, card) in cards {
            for step in position.steps() {
                let slot = reached[step.next].entry(score + step.points);
                slot.or_insert_with(|| card_of(card.pins().chain([step.pins])));
            }
        }
    }
    states
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn asked(coverage: Coverage) -> impl Iterator<Item = Question> {
        rounds(coverage)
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
            asked(Coverage::Usual)
                .filter_map(entry)
                .collect::<HashSet<_>>()
                .len(),
            304
        );
    }

    #[test]
    fn the_exhaustive_tests_ask_every_case() {
        let cases =
            asked(Coverage::Exhaustive).map(|question| (question.opponent, question.card.game()));
        assert_eq!(cases.collect::<HashSet<_>>().len(), 229_061);
    }
}
