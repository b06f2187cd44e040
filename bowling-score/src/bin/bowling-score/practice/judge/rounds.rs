//! Chooses the games that the local judge tests. Most mistakes are in the tenth frame and in the
//! bonuses that it pays to earlier frames, so most of the games test those.

use super::Round;
use bowling_score::internal::card_of;
use bowling_score::internal::random::{self, FrameKind};
use bowling_score::{Ball, FRAMES, Mark};
use fastrand::Rng;
use tooling::practice::judge::{Coverage, Group, Suite};

const SEED: u64 = 17215;
const RANDOM_GAMES: usize = 25;

const OPEN: &[u8] = &[7, 2];
const SPARE: &[u8] = &[6, 4];
const GUTTER_SPARE: &[u8] = &[0, 10];
const STRIKE: &[u8] = &[10];

impl Suite for Round {
    fn groups(coverage: Coverage) -> Vec<Group<Self>> {
        groups(coverage)
    }

    fn covered(coverage: Coverage) -> String {
        let tenths = match coverage {
            Coverage::Usual => "each kind of tenth frame",
            Coverage::Exhaustive => "every tenth frame",
        };
        format!(
            "the samples, {tenths}, each kind of frame after each, runs of strikes and random games"
        )
    }
}

fn groups(coverage: Coverage) -> Vec<Group<Round>> {
    let mut rng = Rng::with_seed(SEED);
    let mut tenths = random::finishes(card_of([0; 18]).game());
    rng.shuffle(&mut tenths);
    tenths.sort_by_cached_key(|tenth| pattern(tenth));

    let mut groups = vec![
        Group::new("A published sample", samples()),
        group("No pins at all", [vec![0; 20]]),
    ];
    for (purpose, lead) in [
        ("A tenth frame after an open one", [OPEN, OPEN]),
        ("A tenth frame after a spare", [OPEN, SPARE]),
        ("A tenth frame after -P", [OPEN, GUTTER_SPARE]),
        ("A tenth frame after a strike", [OPEN, STRIKE]),
        ("A tenth frame after two strikes", [STRIKE, STRIKE]),
    ] {
        let kinds = tenths.chunk_by(|a, b| pattern(a) == pattern(b));
        let games = kinds.map(|alike| ending_in(lead, &alike[rng.usize(..alike.len())], &mut rng));
        groups.push(group(purpose, games));
    }
    groups.extend([
        group(
            "-P in one frame: ten pins that are no strike",
            (0..9).map(|frame| [&OPEN.repeat(frame), GUTTER_SPARE, &OPEN.repeat(9)].concat()),
        ),
        group(
            "A run of strikes that starts the game",
            (1..=12).map(|run| [STRIKE.repeat(run), OPEN.repeat(9)].concat()),
        ),
        group(
            "A run of strikes that ends the game",
            (1..9).map(|frames| [OPEN.repeat(frames), STRIKE.repeat(12)].concat()),
        ),
        group("-P in every frame", [GUTTER_SPARE.repeat(11)]),
        group(
            "A random game",
            (0..RANDOM_GAMES).map(|_| random::card(FRAMES, &mut rng).pins().collect()),
        ),
    ]);
    groups.push(group(
        "One kind of frame before and after others",
        each_pair(&mut rng),
    ));
    if coverage == Coverage::Exhaustive {
        for eighth in [OPEN, SPARE, STRIKE] {
            for ninth in [OPEN, SPARE, STRIKE] {
                let games = tenths
                    .iter()
                    .map(|tenth| ending_in([eighth, ninth], tenth, &mut rng));
                groups.push(group("One of all tenth frames", games));
            }
        }
    }
    groups
}

/// Returns a group of tests with one test for each of `games`, which are lists of pin counts. Balls
/// after the end of a game are ignored.
fn group(purpose: &'static str, games: impl IntoIterator<Item = Vec<u8>>) -> Group<Round> {
    Group::new(purpose, games.into_iter().map(|pins| Round(card_of(pins))))
}

/// Returns games, as lists of pin counts, in which every [`FrameKind`] directly follows every kind
/// at least once.
fn each_pair(rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut games = Vec::new();
    for kind in FrameKind::ALL {
        for others in FrameKind::ALL.chunks(4) {
            let mut pins = Vec::new();
            for other in others {
                pins.extend(kind.pins(rng));
                pins.extend(other.pins(rng));
            }
            games.push([&pins, OPEN, OPEN].concat());
        }
    }
    games
}

/// Returns the two sample games from the problem statement.
pub fn samples() -> [Round; 2] {
    ["9-8P72S9P-9S-P9-SS8", "SSSSSSSSSSSS"].map(|marks| marks.parse().expect("a finished game"))
}

/// Returns the pin counts of a game with seven random frames, followed by the given eighth, ninth
/// and tenth frames.
fn ending_in([eighth, ninth]: [&[u8]; 2], tenth: &[u8], rng: &mut Rng) -> Vec<u8> {
    let start: Vec<_> = random::card(7, rng).pins().collect();
    [&start, eighth, ninth, tenth].concat()
}

/// Classifies each ball of a tenth frame as a miss (0), some pins (1), a spare (2) or a strike (3),
/// so that similar frames can be grouped.
fn pattern(tenth: &[u8]) -> Vec<u8> {
    let card = card_of(tenth.iter().copied());
    let kind = |ball: Ball| match ball.mark() {
        Mark::Count(pins) => pins.min(1),
        Mark::Spare => 2,
        Mark::Strike => 3,
    };
    card.balls().map(kind).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_that_look_alike_as_balls_follow_each_other() {
        let games: Vec<_> = Round::tests(Coverage::Usual)
            .iter()
            .map(Round::to_string)
            .collect();
        let frames = ["S", "-P", "5P", "--"];
        for pair in frames
            .map(|first| frames.map(|second| format!("{first}{second}")))
            .concat()
        {
            assert!(games.iter().any(|game| game.contains(&pair)), "{pair}");
        }
    }
}
