//! The problem's own part of its package.

#[clippy::msrv = "1.78"]
#[expect(dead_code, reason = "it runs in the package, and is only checked here")]
mod interactor;
#[clippy::msrv = "1.78"]
#[expect(dead_code, reason = "part of it runs only in the package")]
mod script;

use crate::deal::{Deal, all_cards};
use crate::files::SOLVER;
use crate::opponent::Table;
use anyhow::Result;
use common::internal::judge::Test;
use common::internal::package::{Case, Destination, Package};
use fastrand::Rng;
use magic_blackjack::HIDDEN;
use magic_blackjack::internal::{GAME_OVER, Phase, ROUND, bound_card};
use script::Script;

/// In a script, the partner of the player's last card.
const MIMIC: u16 = 0;

/// More than she has turns.
const LONG_SCRIPT: usize = 50;

/// The files that both validators need: the cards, the protocol and her rules.
const RULES: [&str; 6] = [
    include_str!("script.rs"),
    include_str!("../opponent.rs"),
    include_str!("../../../rules.rs"),
    include_str!("../../../solver/card.rs"),
    include_str!("../../../solver/plan.rs"),
    include_str!("../../../solver/contest.rs"),
];

const REFEREE: [&str; 3] = [
    include_str!("interactor.rs"),
    include_str!("../referee.rs"),
    include_str!("../transcript.rs"),
];

/// Writes the package.
pub fn write(destination: Destination) -> Result<()> {
    let case = |script: &Script| Case {
        input: script.to_string(),
        answer: String::new(),
        interaction: None,
    };
    let sample = Script {
        n: 600,
        cards: vec![5, 9, 13],
    };
    destination.write(&Package {
        name: "Magic Blackjack",
        source: "Origin unknown",
        uuid: "8de0f594-6f00-4e07-8fd5-e121e27d2105",
        limits: Deal::LIMITS,
        statement: include_str!("statement.txt"),
        samples: vec![Case {
            interaction: Some(interaction(&sample)),
            ..case(&sample)
        }],
        secret: scripts().iter().map(case).collect(),
        input_validator: &RULES,
        interactor: Some(&[&REFEREE[..], &RULES].concat()),
        solver: &SOLVER,
        contestant: include_str!("../../../../tests/contestant/program.rs"),
        faults: &[
            &["trusting"],
            &["fixed-probe"],
            &["no-brainwash"],
            &["opening", "1", "3"],
        ],
    })
}

/// A contest system plays each test once, so these stand in for the local judge's search.
fn scripts() -> Vec<Script> {
    let (mut rng, mut scripts) = (Rng::with_seed(14), Vec::new());
    let values = || all_cards().map(|card| card.value());
    let mut with_random = |n, start: &[u16]| {
        let random = std::iter::repeat_with(|| rng.u16(1..ROUND));
        Script {
            n,
            cards: start
                .iter()
                .copied()
                .chain(random)
                .take(LONG_SCRIPT)
                .collect(),
        }
    };
    scripts.extend(HIDDEN.map(|n| with_random(n, &[])));
    // A blind opening loses if each of its cards is the partner of her last. These guess its first
    // two cards in every way, and then that it repeats the second.
    let mut multiples = HIDDEN.filter(|&n| bound_card(n).is_none()).cycle();
    for (first, second) in values().flat_map(|first| values().map(move |second| (first, second))) {
        scripts.extend(
            multiples
                .next()
                .map(|n| with_random(n, &[first, second, MIMIC, MIMIC])),
        );
    }
    // Thirteen cycles put each card in each turn of the longest game.
    scripts.extend((0..values().count()).map(|start| {
        Script {
            n: *HIDDEN.end(),
            cards: values()
                .cycle()
                .skip(start)
                .take(values().count())
                .collect(),
        }
    }));
    scripts.extend([1, ROUND - 1, MIMIC].into_iter().flat_map(|card| {
        [*HIDDEN.start(), *HIDDEN.end()].map(|n| Script {
            n,
            cards: vec![card],
        })
    }));
    scripts
}

/// The lines of our own game against `script`.
fn interaction(script: &Script) -> String {
    let (mut table, mut choose, mut phase, mut lines) = (
        Table::new(script.n),
        script.chooser(),
        Phase::Probe,
        String::new(),
    );
    loop {
        let hers = table.her_turn(&mut choose);
        if table.is_over() {
            return format!("{lines}<{GAME_OVER}\n");
        }
        let ours;
        (ours, phase) = phase.reply(hers);
        table.play(ours);
        lines += &format!("<{hers}\n>{ours}\n");
    }
}
