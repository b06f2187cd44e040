//! The problem's own part of its package.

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

/// The protocol in a game with N = 607, which is lost by a second brainwash and so shows no strategy.
const SAMPLE: &str = "<5\n>3 0\n<11\n>7 4\n<4\n>9 2\n<-1\n";

/// More than she has turns.
const LONG_SCRIPT: usize = 50;

/// The files that both validators need: the cards, the protocol and her rules.
const RULES: [&str; 6] = [
    include_str!("script.rs"),
    include_str!("../../game/opponent.rs"),
    include_str!("../../../../rules.rs"),
    include_str!("../../../../solver/card.rs"),
    include_str!("../../../../solver/plan.rs"),
    include_str!("../../../../solver/contest.rs"),
];

const REFEREE: [&str; 3] = [
    include_str!("interactor.rs"),
    include_str!("../../game/referee.rs"),
    include_str!("../../game/transcript.rs"),
];

const BUGS: [Bug; 4] = [
    Bug {
        file: "trusting",
        what: "it brainwashes at once, as if her first card could not be free",
        right: "reply(turn, hers)",
        wrong: "reply(turn + 1, hers)",
    },
    Bug {
        file: "fixed_probe",
        what: "it always probes with 1, which makes 14 with her 13",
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
        what: "it answers her first card with its partner, which leaves her free",
        right: "if hers == 13 { 2 } else { 1 }",
        wrong: "14 - hers",
    },
];

/// Writes the package.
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
        input_validator: &RULES,
        output: Validation::Interactor(&[&REFEREE[..], &RULES].concat()),
        solver: &SOLVER,
        simple: include_str!("simple.rs"),
        bugs: &BUGS,
        simple_python: include_str!("simple.py"),
        simple_cpp: include_str!("simple.cpp"),
    })
}

/// The test with this hidden number, in which her free cards have these `values`.
fn case(n: u16, values: impl IntoIterator<Item = u16>, description: &str) -> Case {
    let cards = values.into_iter().filter_map(Card::new).collect();
    Case {
        description: description.to_owned(),
        input: Script { n, cards }.to_string(),
        answer: String::new(),
        interaction: None,
    }
}

/// A contest system plays each test once, so these stand in for the local judge's search. Only where
/// N is a multiple of 14 does she start free, and so most tests have such an N.
fn secret_cases() -> Vec<Case> {
    let mut rng = Rng::with_seed(14);
    let values = || all_cards().map(|card| card.value());
    let multiples = HIDDEN.filter(|&n| bound_card(n).is_none());
    let mut cases = Vec::new();
    for (opening, n) in blind_openings().iter().zip(multiples.cycle()) {
        // She stays free for as long as each of her cards is the partner of the player's next.
        let cards = opening.iter().map(|card| ROUND - card);
        let start = joined(&opening[..4], ", ");
        let description = format!("She stays free against an opening of {start}, and so on");
        cases.push(case(n, cards, &description));
    }
    // Each first card that she is bound to, with the shortest game and the longest.
    for n in HIDDEN.take(ROUND.into()).chain([*HIDDEN.end()]) {
        let cards = std::iter::repeat_with(|| rng.u16(1..ROUND)).take(LONG_SCRIPT);
        let description = "One of the remainders of N, with random free cards";
        cases.push(case(n, cards, description));
    }
    // Thirteen cycles put each card in each turn of the longest game.
    let n = *HIDDEN.end();
    let count = values().count();
    for start in 0..count {
        let cards = values().cycle().skip(start).take(count);
        let description = "The longest game, in which her free cards count upwards";
        cases.push(case(n, cards, description));
    }
    cases
}

/// Openings that take no notice of her cards. A test must guess each card before it is played, so no set of
/// tests can have them all. These start with any two cards, and then repeat the second, go on by the same
/// step, or take turns with both.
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
