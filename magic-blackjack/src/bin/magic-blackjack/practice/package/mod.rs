//! Supplies the content of this problem's ICPC package: the statement, the tests, the validators,
//! and correct and wrong solutions. `tooling` turns that into files in the folder that the user
//! names.
//!
//! Start with [`write()`]. The other files of this folder are copied into the package as source
//! code.

#[clippy::msrv = "1.75"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod interactor;
#[clippy::msrv = "1.75"]
#[expect(dead_code, reason = "part of it runs only in the package")]
mod script;
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod simple;

use crate::game::deal::{Deal, all_cards};
use crate::practice::files::SOLVER;
use anyhow::Result;
use common::joined;
use fastrand::Rng;
use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, HIDDEN};
use script::Script;
use std::collections::BTreeSet;
use tooling::practice::judge::Test;
use tooling::practice::package::{Bug, Case, Destination, Package, Validation};

/// The dialogue of the sample test, in which the hidden number is 607. `<` marks a line that the
/// solution reads, and `>` a line that it writes.
///
/// The sample must not give the strategy away. So its player loses by choosing the opponent's card
/// twice, which the rules allow only once.
const SAMPLE: &str = "<5\n>3 0\n<11\n>7 4\n<4\n>9 2\n<-1\n";

/// The length of a list of the opponent's cards that is enough for a whole game. No game has this
/// many turns.
const LONG_SCRIPT: usize = 50;

/// The source files that both the input validator and the output validator need: the format of a
/// test, the cards, the protocol and the opponent's rules.
const RULE_FILES: [&str; 6] = [
    include_str!("script.rs"),
    include_str!("../../game/opponent.rs"),
    include_str!("../../../../rules.rs"),
    include_str!("../../../../solver/card.rs"),
    include_str!("../../../../solver/plan.rs"),
    include_str!("../../../../solver/contest.rs"),
];

/// The source files of the program that plays the opponent in a contest system, other than those
/// shared with the input validator. The first file defines `main`.
const REFEREE_FILES: [&str; 3] = [
    include_str!("interactor.rs"),
    include_str!("../../game/referee.rs"),
    include_str!("../../game/transcript.rs"),
];

/// The package's deliberately wrong submissions. Each is `simple.rs` with one piece of text
/// replaced.
const BUGS: [Bug; 4] = [
    Bug {
        file: "trusting",
        what: "it brainwashes at once, as if her first card could not be a free choice",
        right: "reply(turn, hers)",
        wrong: "reply(turn + 1, hers)",
    },
    Bug {
        file: "fixed_probe",
        what: "it always opens with 1, which can leave her a free choice after her 13",
        right: "if hers == 13 { 2 } else { 1 }",
        wrong: "1",
    },
    Bug {
        file: "no_brainwash",
        what: "it never uses the brainwash",
        right: "2 => (1, 1)",
        wrong: "2 => (1, 0)",
    },
    Bug {
        file: "mirror_first",
        what: "it answers her first card x with 14 - x, which can leave her a free choice",
        right: "if hers == 13 { 2 } else { 1 }",
        wrong: "14 - hers",
    },
];

/// Writes the problem's ICPC package into the folder that `destination` names.
pub fn write(destination: Destination) -> Result<()> {
    destination.write(&Package {
        name: "Magic Blackjack",
        source: "Origin unknown",
        uuid: "8de0f594-6f00-4e07-8fd5-e121e27d2105",
        limits: Deal::LIMITS,
        statement: include_str!("statement.txt"),
        samples: vec![Case {
            interaction: Some(SAMPLE.to_owned()),
            ..case(
                607,
                [4],
                "The protocol, in a game that a second brainwash loses",
            )
        }],
        secret: secret_cases(),
        input_validator: &RULE_FILES,
        output: Validation::Interactor(&[&REFEREE_FILES[..], &RULE_FILES].concat()),
        solver: &SOLVER,
        simple: include_str!("simple.rs"),
        bugs: &BUGS,
        simple_python: include_str!("simple.py"),
        simple_cpp: include_str!("simple.cpp"),
    })
}

/// Builds a test case with the hidden number `n`, in which the opponent plays `values` in order
/// whenever she has a free choice.
fn case(n: u16, values: impl IntoIterator<Item = u16>, description: &str) -> Case {
    let cards = values.into_iter().filter_map(Card::new).collect();
    Case {
        description: description.to_owned(),
        input: Script { n, cards }.to_string(),
        answer: String::new(),
        interaction: None,
    }
}

/// Returns the tests that contestants do not see. Unlike the `judge` command, a contest system
/// cannot adapt its tests to a solution's moves, so these must cover many openings in advance. In
/// most of them the hidden number is a multiple of 14, because only then may the opponent choose
/// her first card.
fn secret_cases() -> Vec<Case> {
    let mut rng = Rng::with_seed(14);
    let values = || all_cards().map(|card| card.value());
    let multiples = HIDDEN.filter(|&n| bound_card(n).is_none());
    let mut cases = Vec::new();
    for (opening, n) in blind_openings().iter().zip(multiples.cycle()) {
        // She keeps her free choice for as long as each of her cards and the player's reply add up
        // to 14.
        let cards = opening.iter().map(|card| ROUND - card);
        let start = joined(&opening[..4], ", ");
        let description = format!("She stays free against an opening of {start}, and so on");
        cases.push(case(n, cards, &description));
    }
    // Cover each first card that the rules can require of her, and the shortest and longest games.
    for n in HIDDEN.take(ROUND.into()).chain([*HIDDEN.end()]) {
        let cards = std::iter::repeat_with(|| rng.u16(1..ROUND)).take(LONG_SCRIPT);
        let description = "One of the remainders of N, with random free cards";
        cases.push(case(n, cards, description));
    }
    // These thirteen tests put each card in each turn of the longest game.
    let n = *HIDDEN.end();
    let count = values().count();
    for start in 0..count {
        let cards = values().cycle().skip(start).take(count);
        let description = "The longest game, in which her free cards count upwards";
        cases.push(case(n, cards, description));
    }
    cases
}

/// Returns the opening moves of some wrong solutions, which play a fixed sequence of cards whatever
/// the opponent does. A test can beat such a solution only by predicting its sequence.
///
/// Three patterns are covered, each with any first two cards: repeating (4, 9, 9, 9), stepping (1,
/// 3, 5, 7) and alternating (1, 2, 1, 2).
fn blind_openings() -> BTreeSet<Vec<u16>> {
    let highest = ROUND - 1;
    let mut openings = BTreeSet::new();
    for first in 1..=highest {
        for second in 1..=highest {
            let step = highest + second - first;
            let turns = || 0..LONG_SCRIPT as u16;
            let repeating = turns().map(|turn| if turn == 0 { first } else { second });
            let stepping = turns().map(|turn| 1 + (first - 1 + turn * step) % highest);
            let alternating = turns().map(|turn| if turn % 2 == 0 { first } else { second });
            openings.extend([
                repeating.collect(),
                stepping.collect(),
                alternating.collect(),
            ]);
        }
    }
    openings
}
