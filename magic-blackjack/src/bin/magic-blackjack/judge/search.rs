//! Searches her choices, since no fixed policy can stand for an opponent who need not be random.
//!
//! Before the brainwash she is free only if N is a multiple of 14, and stays so only while the player
//! answers each card with its partner. A player that does so by chance walks a narrow path, and
//! loses at its end. One that does so on purpose has too many games to play them all.

use crate::deal::{Deal, Policy, all_cards};
use anyhow::Result;
use common::internal::cli::counted;
use common::internal::judge::Session;
use fastrand::Rng;
use magic_blackjack::HIDDEN;
use magic_blackjack::internal::{ROUND, bound_card};

/// For her second free card and the next few, how many games go on with each of the 13. After those
/// one does. She has under 50 turns, so the search takes under 900 runs.
const WIDTHS: [usize; 4] = [13, 4, 3, 2];

/// Plays all the games, and says what they have covered.
pub fn search(session: &mut Session<'_, Deal>) -> Result<String> {
    let deals = fixed_deals();
    let traces = session.run(&deals)?;
    // The player cannot tell one multiple of 14 from another, and the least leaves it the least time.
    let is_root = |deal: &Deal| {
        deal.policy == Policy::Random && deal.n < HIDDEN.start() + ROUND && !deal.cards.is_empty()
    };
    let mut level = Vec::from_iter(
        deals
            .into_iter()
            .zip(traces)
            .filter(|(deal, _)| is_root(deal)),
    );
    let (mut rng, mut is_whole, mut depth) = (Rng::with_seed(14), true, 0);
    loop {
        depth += 1;
        level.retain(|&(_, free_turns)| free_turns > depth);
        if level.is_empty() {
            let how = if is_whole {
                "every choice"
            } else {
                "a sample of the choices"
            };
            return Ok(format!(
                "every N, {how} of her {} before the brainwash, and each card at each turn after it",
                counted(depth as u64, "free card")
            ));
        }
        let width = WIDTHS.get(depth - 1).copied().unwrap_or(1);
        is_whole &= level.len() <= width;
        rng.shuffle(&mut level);
        let branch = |(deal, _): &(Deal, usize)| {
            let deal = deal.clone();
            all_cards().map(move |card| Deal {
                cards: [&deal.cards[..], &[card]].concat(),
                ..deal
            })
        };
        let deals = Vec::from_iter(level.iter().take(width).flat_map(branch));
        let traces = session.run(&deals)?;
        level = deals.into_iter().zip(traces).collect();
    }
}

/// Every N with four policies, and with every opening where she is free. The least N comes first.
fn fixed_deals() -> Vec<Deal> {
    let mut deals = Vec::new();
    for n in HIDDEN {
        let openings = match bound_card(n) {
            Some(_) => vec![vec![]],
            None => all_cards().map(|card| vec![card]).collect(),
        };
        for cards in openings {
            for policy in [Policy::Random, Policy::Low, Policy::High, Policy::Mimic] {
                deals.push(Deal {
                    n,
                    policy,
                    seed: deals.len() as u64,
                    cards: cards.clone(),
                });
            }
        }
    }
    // Thirteen cycles put each card in each turn. A game with a smaller N is the start of one of these.
    for n in HIDDEN.end() + 1 - ROUND..=*HIDDEN.end() {
        deals.extend(all_cards().map(|card| Deal {
            n,
            policy: Policy::Cycle,
            seed: card.value().into(),
            cards: Vec::new(),
        }));
    }
    deals
}
