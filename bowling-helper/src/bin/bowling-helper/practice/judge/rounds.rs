//! Chooses the judge's test cases. An answer depends only on the bonus owed after frame 8 and on
//! the points needed to win, so the tests include each combination of the two. They also include
//! each kind of frames 7 and 8 that can lead to a bonus.

use super::leads::{LastTwoFrames, each_bonus};
use super::{Layout, MAX_CASES, Question, Round};
use bowling_helper::first_win;
use bowling_helper::internal::GIVEN_FRAMES;
use bowling_score::internal::{ByPosition, Position, card_of};
use bowling_score::{Game, PERFECT_SCORE, Scorecard};
use fastrand::Rng;
use std::collections::BTreeMap;
use tooling::practice::judge::{Coverage, Group, Suite};

const SEED: u64 = 9939;

/// The number of cases in the judge's one long test input. That input is too long to be included in
/// the problem package.
const LONG_RUN: usize = 300;

/// The negative numbers that end the test inputs, used in rotation.
const CLOSINGS: [i32; 6] = [-1, -1, -2, -1, -10, -300];

impl Suite for Round {
    fn groups(coverage: Coverage) -> Vec<Group<Self>> {
        groups(coverage)
    }

    fn covered(coverage: Coverage) -> String {
        let cases = match coverage {
            Coverage::Usual => "each of the 304 answers",
            Coverage::Exhaustive => "every case",
        };
        format!(
            "the sample, {cases}, 64 kinds of frames 7 and 8, five layouts, runs of 0 to {MAX_CASES} cases, \
             and one of {LONG_RUN}, which is longer than the package allows"
        )
    }
}

fn groups(coverage: Coverage) -> Vec<Group<Round>> {
    let rng = &mut Rng::with_seed(SEED);
    let mut runs = vec![
        Group::new("Each answer", in_runs(each_answer(rng), rng)),
        Group::new(
            "Frames 7 and 8, where a wrong bonus changes the answer",
            in_runs(each_last_two_frames(rng), rng),
        ),
        Group::new("The lowest and highest scores", in_runs(extremes(), rng)),
        Group::new("Only the last finish wins", [slowest_run(1)]),
        Group::new("The last finish just ties", [slowest_run(0)]),
    ];
    if coverage == Coverage::Exhaustive {
        let states = each_state().into_iter();
        let all = states.map(|card| against(&card, 0..=PERFECT_SCORE));
        runs.push(Group::new("One game against every opponent", all));
    }

    let mut forms = Layout::ALL.iter().cycle().zip(CLOSINGS.iter().cycle());
    let mut groups = vec![Group::new("The published sample", [sample()])];
    for Group { purpose, tests } in runs {
        let with_forms = tests.into_iter().zip(&mut forms);
        let rounds = with_forms.map(|(questions, (&layout, &closing))| Round {
            questions,
            layout,
            closing,
        });
        groups.push(Group::new(purpose, rounds));
    }
    groups.push(Group::new("No case", [plain_round(Vec::new())]));
    groups.push(Group::new("A long input", [long_run(rng)]));
    groups
}

/// Shuffles the test cases, and splits them into inputs of as many cases as the problem package
/// allows.
fn in_runs(mut questions: Vec<Question>, rng: &mut Rng) -> Vec<Vec<Question>> {
    rng.shuffle(&mut questions);
    questions.chunks(MAX_CASES).map(<[_]>::to_vec).collect()
}

fn plain_round(questions: Vec<Question>) -> Round {
    Round {
        questions,
        layout: Layout::CasePerLine,
        closing: -1,
    }
}

/// Returns one test case for each score in `opponents`, all with the game on `card`.
fn against(card: &Scorecard, opponents: impl IntoIterator<Item = u16>) -> Vec<Question> {
    let question = |opponent| Question {
        opponent,
        card: card.clone(),
    };
    opponents.into_iter().map(question).collect()
}

/// Returns the most points that frames 9 and 10 can add to `game`.
fn most_to_gain(game: Game) -> u16 {
    game.best_score() - game.score()
}

/// Returns test cases that cover every possible answer. An answer depends only on the points needed
/// to win, and on whether frames 7 and 8 were strikes or spares that still earn bonus points.
fn each_answer(rng: &mut Rng) -> Vec<Question> {
    let mut questions = Vec::new();
    for bonus in each_bonus() {
        let most = i32::from(most_to_gain(bonus));
        // A game that is 1 ahead has already won, a level game must avoid a tie, and a game that is
        // `most` behind just fails to win.
        for behind in (-2..=most + 1).chain([-20, most + 20]) {
            questions.extend(trailing_by(behind, bonus, rng));
        }
    }
    questions
}

/// Returns test cases that cover every way to bowl frames 7 and 8: strikes, spares, open frames and
/// so on.
///
/// Each combination gets three test cases. One of them can be won only by the best possible finish.
/// The other two catch a solution that miscalculates the bonus of a strike or a spare.
fn each_last_two_frames(rng: &mut Rng) -> Vec<Question> {
    let mut questions = Vec::new();
    for lead in LastTwoFrames::all() {
        let card = lead.card(rng);
        questions.extend(against(&card, [card.game().best_score() - 1]));
        for card in [lead.card(rng), lead.card(rng)] {
            let opponent = rng.choice(opponents_that_reveal_bonus(card.game()));
            questions.extend(against(&card, opponent));
        }
    }
    questions
}

/// Returns opponents' scores that make good tests for `game`. The game can beat each of them, and a
/// solution that gets the pending bonus of frames 7 and 8 wrong prints a wrong answer.
fn opponents_that_reveal_bonus(game: Game) -> Vec<u16> {
    let answer = |game: Game, behind: u16| -> Option<Vec<u8>> {
        first_win(game, game.score() + behind).map(Iterator::collect)
    };
    let mut others = each_bonus().to_vec();
    others.retain(|other| other.owed() != game.owed());
    let mut opponents = Vec::new();
    for behind in 0..most_to_gain(game) {
        let right = answer(game, behind);
        if others.iter().all(|&other| answer(other, behind) != right) {
            opponents.push(game.score() + behind);
        }
    }
    opponents
}

/// Returns test cases that pair games of all misses, all strikes and all fives with very low and
/// very high opponents' scores.
fn extremes() -> Vec<Question> {
    let cards = [card_of([0; 16]), card_of([10; 8]), card_of([5; 16])];
    let questions = cards.map(|card| against(&card, [0, 59, 60, 299, 300]));
    questions.concat()
}

/// Returns the test cases that are slowest for a brute-force solution, because it must try nearly
/// every way to finish the game. The opponent's score is the best score that the game can reach,
/// minus `short`.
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

/// Returns a long test input, to catch solutions that only go wrong after many cases. To keep its
/// `--replay` argument short, the input uses a few games many times, with consecutive scores for
/// the opponent.
fn long_run(rng: &mut Rng) -> Round {
    let mut questions = Vec::new();
    let bonuses = each_bonus();
    for bonus in bonuses {
        let card = random_card_with_bonus(bonus, rng);
        let opponents = (card.game().score()..=PERFECT_SCORE).cycle();
        let opponents = opponents.take(LONG_RUN / bonuses.len());
        questions.extend(against(&card, opponents));
    }
    plain_round(questions)
}

/// Returns the sample input that was published with the original problem.
pub fn sample() -> Round {
    let cases = "80,4,3,6,2,4,2,8,1,4,5,6,2,7,2,9,0/215,4,6,6,2,4,2,8,1,10,6,2,7,2,9,0/299,10,10,10,10,10,10,10,10";
    format!("AsInSample/{cases}/-1")
        .parse()
        .expect("three whole cases")
}

/// Returns a random scorecard of eight frames that ends like the game `bonus`: in an open frame, a
/// spare, one strike or two strikes.
fn random_card_with_bonus(bonus: Game, rng: &mut Rng) -> Scorecard {
    let leads: Vec<_> = LastTwoFrames::all().collect();
    loop {
        let card = leads[rng.usize(..leads.len())].card(rng);
        if card.game().owed() == bonus.owed() {
            return card;
        }
    }
}

/// Returns a random test case in which the opponent leads by `behind` points after eight frames.
/// The game has the same bonus balls pending as the game `bonus` has.
///
/// Returns `None` if, in 100 attempts, the opponent's score is never within 0 to 300.
fn trailing_by(behind: i32, bonus: Game, rng: &mut Rng) -> Option<Question> {
    (0..100).find_map(|_| {
        let card = random_card_with_bonus(bonus, rng);
        let opponent = u16::try_from(i32::from(card.game().score()) + behind).ok()?;
        (opponent <= PERFECT_SCORE).then_some(Question { opponent, card })
    })
}

/// Returns one scorecard for each of the 761 combinations of score and bonus owed that are possible
/// after eight frames.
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
        Round::tests(coverage)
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

    /// Classifies a frame by its pins as one of eight kinds, such as a strike, `5 5` or an open
    /// frame.
    fn kind(frame: &[bowling_score::Ball]) -> &'static str {
        match (frame[0].pins, frame.get(1).map(|ball| ball.pins)) {
            (_, None) => "strike",
            (0, Some(10)) => "0 10",
            (5, Some(5)) => "5 5",
            (first, Some(second)) if first + second == 10 => "spare",
            (0, Some(0)) => "0 0",
            (_, Some(0)) => "n 0",
            (0, _) => "0 n",
            _ => "open",
        }
    }

    #[test]
    fn the_package_tells_the_bonus_of_each_of_the_64_leads_from_each_other_bonus() {
        let answer = |game, opponent| -> Option<Vec<u8>> {
            first_win(game, opponent).map(Iterator::collect)
        };
        let rounds = Round::tests(Coverage::Usual).into_iter();
        let mut told = HashSet::new();
        for Question { opponent, card } in rounds
            .filter(Round::fits_package)
            .flat_map(|round| round.questions)
        {
            let game = card.game();
            let Some(behind) = opponent.checked_sub(game.score()) else {
                continue;
            };
            let frames = card.frames();
            for wrong in each_bonus() {
                if answer(wrong, wrong.score() + behind) != answer(game, opponent) {
                    told.insert((kind(&frames[6]), kind(&frames[7]), wrong.owed()));
                }
            }
        }
        assert_eq!(told.len(), 64 * 3);
    }

    #[test]
    fn the_exhaustive_tests_ask_every_case() {
        let cases =
            asked(Coverage::Exhaustive).map(|question| (question.opponent, question.card.game()));
        assert_eq!(cases.collect::<HashSet<_>>().len(), 229_061);
    }
}
