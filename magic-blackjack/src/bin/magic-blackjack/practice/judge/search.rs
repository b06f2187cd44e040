//! Decides which games the judge plays. The opponent's free cards need not be random, so a fixed
//! set of games is not enough: the judge searches for cards that beat the solution.
//!
//! Before the brainwash she has a free choice only if N is a multiple of 14, and she keeps it only
//! while the player answers each card x with 14 − x. If a player does that by chance, only a few
//! sequences of her cards keep her free, and the search follows them until the player loses. If a
//! player does it on purpose, there are too many sequences to play them all, so the search plays a
//! sample.
//!
//! The search assumes that the player always answers the same cards with the same moves. A player
//! that does not is tested on a sample of random games instead.

use crate::game::deal::{Deal, Policy, all_cards};
use crate::game::opponent::Table;
use anyhow::Result;
use fastrand::Rng;
use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, HIDDEN, Move};
use std::collections::HashMap;
use tooling::cli::counted;
use tooling::practice::judge::Session;

/// Limits the branching of the judge's search through the opponent's possible cards.
///
/// Each time the opponent can choose a card, the judge picks some of the games so far, and
/// continues each with all 13 cards. These entries say how many games it picks for her second,
/// third, fourth and fifth choice. Later it picks only one, which keeps the search below 900 runs.
const SEARCH_WIDTHS: [usize; 4] = [13, 4, 3, 2];

/// The number of extra random games played against a solution that does not always answer the same
/// cards with the same moves.
const SAMPLE_GAMES: u64 = 900;

/// Records the solution's reply to each sequence of the opponent's cards, to detect a solution that
/// answers the same cards differently in different games.
#[derive(Default)]
struct Replies {
    moves: HashMap<Vec<Card>, Move>,
    vary: bool,
}

impl Replies {
    /// Plays the games in `deals` and records the solution's replies. Returns, for each game, how
    /// many cards the opponent could choose for herself before the solution forced a card on her.
    fn run(&mut self, session: &mut Session<'_, Deal>, deals: &[Deal]) -> Result<Vec<usize>> {
        Ok(session
            .run(deals)?
            .iter()
            .map(|table| self.add(table))
            .collect())
    }

    /// Records the solution's replies in one finished game. Returns how many cards the opponent
    /// could choose for herself before the solution forced a card on her.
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

/// Tests a solution that answers the same cards differently from run to run, for example because it
/// uses random numbers. It plays random games in which the opponent may choose her first card.
/// Returns a description of what was tested, for the verdict.
fn sample(session: &mut Session<'_, Deal>) -> Result<String> {
    let n = HIDDEN.start().next_multiple_of(ROUND);
    let deal = |seed| Deal {
        n,
        policy: Policy::Random,
        seed,
        cards: Vec::new(),
    };
    session.run(
        &(1..=SAMPLE_GAMES)
            .map(|seed| deal(seed << 32))
            .collect::<Vec<_>>(),
    )?;
    Ok(format!(
        "every N, but only as a sample, since the same cards got different moves. \
         It may still lose a rare game: she started free in {SAMPLE_GAMES} further runs"
    ))
}

/// Plays all of the judge's games against the solution: first a fixed set, and then a search over
/// the opponent's free choices. Returns a description of what was tested, for the verdict.
pub fn search(session: &mut Session<'_, Deal>) -> Result<String> {
    let deals = fixed_deals();
    let mut replies = Replies::default();
    let traces = replies.run(session, &deals)?;
    // The player cannot tell one multiple of 14 from another, so the search uses only the smallest
    // such N, which leaves the player the fewest turns.
    let is_root = |deal: &Deal| {
        deal.policy == Policy::Random && deal.n < HIDDEN.start() + ROUND && !deal.cards.is_empty()
    };
    let mut level: Vec<_> = deals
        .into_iter()
        .zip(traces)
        .filter(|(deal, _)| is_root(deal))
        .collect();
    let mut rng = Rng::with_seed(14);
    let mut is_exhaustive = true;
    let mut depth = 0;
    loop {
        if replies.vary {
            return sample(session);
        }
        depth += 1;
        level.retain(|&(_, free_turns)| free_turns > depth);
        if level.is_empty() {
            let how = if is_exhaustive {
                "every choice"
            } else {
                "a sample of the choices"
            };
            return Ok(format!(
                "every N, {how} of her {} before the brainwash, and each card at each turn after it",
                counted(depth as u64, "free card")
            ));
        }
        let width = SEARCH_WIDTHS.get(depth - 1).copied().unwrap_or(1);
        is_exhaustive &= level.len() <= width;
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

/// Returns the games that every solution must play, starting with the smallest hidden number. They
/// cover every hidden number, four strategies for the opponent, every opening card, and every card
/// in every turn.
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
    // Thirteen games with the `Cycle` policy put each card in each turn. The 14 largest values of N
    // are enough, because a game with a smaller N is the beginning of one of these games.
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
