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
use common::internal::practice::judge::Test;
use common::internal::practice::package::{Bug, Case, Destination, Package, Validation};
use fastrand::Rng;
use magic_blackjack::HIDDEN;
use magic_blackjack::internal::{ROUND, bound_card};
use script::Script;

/// In a script, the partner of the player's last card.
const MIMIC: u16 = 0;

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
        right: "probes = 1",
        wrong: "probes = 0",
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
        right: "1 => (1, 1)",
        wrong: "1 => (1, 0)",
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
    let sample = Script {
        n: 607,
        cards: vec![4],
    };
    destination.write(&Package {
        name: "Magic Blackjack",
        source: "Origin unknown",
        uuid: "8de0f594-6f00-4e07-8fd5-e121e27d2105",
        limits: Deal::LIMITS,
        statement: include_str!("statement.txt"),
        samples: vec![Case {
            interaction: Some(SAMPLE.to_owned()),
            ..case(
                &sample,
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

fn case(script: &Script, description: &str) -> Case {
    Case {
        description: description.to_owned(),
        input: script.to_string(),
        answer: String::new(),
        interaction: None,
    }
}

/// A contest system plays each test once, so these stand in for the local judge's search. Only where
/// N is a multiple of 14 does she start free, and so most tests have such an N.
fn secret_cases() -> Vec<Case> {
    let mut rng = Rng::with_seed(14);
    let values = || all_cards().map(|card| card.value());
    let multiples: Vec<_> = HIDDEN.filter(|&n| bound_card(n).is_none()).collect();
    // A blind opening loses if each of its cards is the partner of her last. These guess its first
    // two cards in every way, and then that it repeats the second for as long as it lasts.
    let pairs = values().flat_map(|first| values().map(move |second| [first, second]));
    let mut cases = Vec::new();
    for (start, &n) in pairs.zip(multiples.iter().cycle()) {
        let cards = [&start[..], &[MIMIC; LONG_SCRIPT]].concat();
        let description = "She starts free, and tries to stay free against a blind opening";
        cases.push(case(&Script { n, cards }, description));
    }
    // Each first card that she is bound to, with the shortest game and the longest.
    for n in HIDDEN.take(ROUND.into()).chain([*HIDDEN.end()]) {
        let cards = std::iter::repeat_with(|| rng.u16(1..ROUND))
            .take(LONG_SCRIPT)
            .collect();
        let description = "One of the remainders of N, with random free cards";
        cases.push(case(&Script { n, cards }, description));
    }
    // Thirteen cycles put each card in each turn of the longest game.
    let n = *HIDDEN.end();
    let count = values().count();
    for start in 0..count {
        let cards = values().cycle().skip(start).take(count).collect();
        let description = "The longest game, in which her free cards count upwards";
        cases.push(case(&Script { n, cards }, description));
    }
    cases
}
