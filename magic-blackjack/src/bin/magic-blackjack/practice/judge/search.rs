//! Searches her choices, since no fixed policy can stand for an opponent who need not be random.
//!
//! Before the brainwash she is free only if N is a multiple of 14, and stays so only while the player
//! answers each card with its partner. A player that does so by chance walks a narrow path, and
//! loses at its end. One that does so on purpose has too many games to play them all.
//!
//! All this holds only if the player answers the same cards in the same way. One that does not can
//! only be sampled.

use crate::game::deal::{Deal, Policy, all_cards};
use crate::game::opponent::Table;
use anyhow::Result;
use fastrand::Rng;
use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, HIDDEN, Move};
use std::collections::HashMap;
use tooling::cli::counted;
use tooling::practice::judge::Session;

/// For her second free card and the next few, how many games go on with each of the 13. After those
/// one does. She has under 50 turns, so the search takes under 900 runs.
const WIDTHS: [usize; 4] = [13, 4, 3, 2];

/// The further games for a player whose moves vary.
const SAMPLE: u64 = 900;

/// The player's move after each run of her cards, and whether it has ever made another.
#[derive(Default)]
struct Replies {
    moves: HashMap<Vec<Card>, Move>,
    vary: bool,
}

impl Replies {
    /// Plays `deals`, and says for each how often she was free before the brainwash.
    fn run(&mut self, session: &mut Session<'_, Deal>, deals: &[Deal]) -> Result<Vec<usize>> {
        Ok(session
            .run(deals)?
            .iter()
            .map(|table| self.add(table))
            .collect())
    }

    fn add(&mut self, table: &Table) -> usize {
        let mut cards = Vec::new();
        for [hers, ours] in table.turns().as_chunks().0 {
            cards.push(hers.card);
            let reply = Move {
                card: ours.card,
                forced: ours.forced,
            };
            self.vary |= *self.moves.entry(cards.clone()).or_insert(reply) != reply;
        }
        let opening = table
            .turns()
            .iter()
            .take_while(|turn| turn.forced.is_none());
        opening.filter(|turn| turn.was_free).count()
    }
}

/// Plays games in which she starts free, against a player whose moves vary.
fn sample(session: &mut Session<'_, Deal>) -> Result<String> {
    let n = HIDDEN.start().next_multiple_of(ROUND);
    let deal = |seed| Deal {
        n,
        policy: Policy::Random,
        seed,
        cards: Vec::new(),
    };
    session.run(
        &(1..=SAMPLE)
            .map(|seed| deal(seed << 32))
            .collect::<Vec<_>>(),
    )?;
    Ok(format!(
        "every N, but only as a sample, since the same cards got different moves. \
         It may still lose a rare game: she started free in {SAMPLE} further runs"
    ))
}

/// Plays all the games, and says what they have covered.
pub fn search(session: &mut Session<'_, Deal>) -> Result<String> {
    let deals = fixed_deals();
    let mut replies = Replies::default();
    let traces = replies.run(session, &deals)?;
    // The player cannot tell one multiple of 14 from another, and the least leaves it the least time.
    let is_root = |deal: &Deal| {
        deal.policy == Policy::Random && deal.n < HIDDEN.start() + ROUND && !deal.cards.is_empty()
    };
    let mut level: Vec<_> = deals
        .into_iter()
        .zip(traces)
        .filter(|(deal, _)| is_root(deal))
        .collect();
    let mut rng = Rng::with_seed(14);
    let mut is_whole = true;
    let mut depth = 0;
    loop {
        if replies.vary {
            return sample(session);
        }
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
        let deals: Vec<_> = level.iter().take(width).flat_map(branch).collect();
        let traces = replies.run(session, &deals)?;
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
