//! Chooses the games. Most mistakes are in the tenth frame and in what it pays to earlier ones.

use super::Round;
use bowling_score::internal::{card_of, random};
use bowling_score::{Ball, FRAMES, Mark};
use common::internal::practice::judge::{Coverage, Suite};
use fastrand::Rng;

const SEED: u64 = 17215;
const RANDOM_GAMES: usize = 25;

const OPEN: &[u8] = &[7, 2];
const SPARE: &[u8] = &[6, 4];
const GUTTER_SPARE: &[u8] = &[0, 10];
const STRIKE: &[u8] = &[10];

impl Suite for Round {
    fn tests(coverage: Coverage) -> Vec<Self> {
        rounds(coverage)
    }

    fn covered(coverage: Coverage) -> String {
        let tenths = match coverage {
            Coverage::Usual => "each kind of tenth frame",
            Coverage::Exhaustive => "every tenth frame",
        };
        format!("the samples, {tenths}, runs of strikes and random games")
    }
}

fn rounds(coverage: Coverage) -> Vec<Round> {
    let mut rng = Rng::with_seed(SEED);
    let mut tenths = random::finishes(card_of([0; 18]).game());
    rng.shuffle(&mut tenths);
    tenths.sort_by_cached_key(|tenth| pattern(tenth));

    let mut games = vec![vec![0; 20]];
    for lead in [
        [OPEN, OPEN],
        [OPEN, SPARE],
        [OPEN, GUTTER_SPARE],
        [OPEN, STRIKE],
        [STRIKE, STRIKE],
    ] {
        for alike in tenths.chunk_by(|a, b| pattern(a) == pattern(b)) {
            games.push(ending_in(lead, &alike[rng.usize(..alike.len())], &mut rng));
        }
    }
    // `-P` in each frame: ten pins that are no strike.
    games.extend((0..9).map(|frame| [&OPEN.repeat(frame), GUTTER_SPARE, &OPEN.repeat(9)].concat()));
    // Runs of strikes that start the game, and runs that end it.
    games.extend((1..=12).map(|run| [STRIKE.repeat(run), OPEN.repeat(9)].concat()));
    games.extend((1..9).map(|frames| [OPEN.repeat(frames), STRIKE.repeat(12)].concat()));
    games.push(GUTTER_SPARE.repeat(11));
    games.extend((0..RANDOM_GAMES).map(|_| random::card(FRAMES, &mut rng).pins().collect()));
    if coverage == Coverage::Exhaustive {
        let kinds = [OPEN, SPARE, STRIKE];
        for lead in kinds
            .into_iter()
            .flat_map(|eighth| kinds.map(|ninth| [eighth, ninth]))
        {
            games.extend(tenths.iter().map(|tenth| ending_in(lead, tenth, &mut rng)));
        }
    }
    samples()
        .into_iter()
        .chain(games.into_iter().map(|pins| Round(card_of(pins))))
        .collect()
}

/// The published samples.
pub fn samples() -> [Round; 2] {
    ["9-8P72S9P-9S-P9-SS8", "SSSSSSSSSSSS"].map(|marks| marks.parse().expect("a finished game"))
}

/// Seven random frames, and then these.
fn ending_in([eighth, ninth]: [&[u8]; 2], tenth: &[u8], rng: &mut Rng) -> Vec<u8> {
    let start: Vec<_> = random::card(7, rng).pins().collect();
    [&start, eighth, ninth, tenth].concat()
}

/// Which balls of a tenth frame are misses, counts, spares and strikes.
fn pattern(tenth: &[u8]) -> Vec<u8> {
    let card = card_of(tenth.iter().copied());
    let kind = |ball: Ball| match ball.mark() {
        Mark::Count(pins) => pins.min(1),
        Mark::Spare => 2,
        Mark::Strike => 3,
    };
    card.balls().map(kind).collect()
}
