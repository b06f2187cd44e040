//! Tests that the strategy wins every game. The rules are written again here, and share no code
//! with the library.

use magic_blackjack::{Card, Strategy};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use tooling::testing::Program;

fn blackjack() -> Program {
    Program::at(env!("CARGO_BIN_EXE_magic-blackjack"))
}

/// Returns the cards that the opponent may play when the hidden number is `gap` above the sum.
/// `forced` is the card that the player has forced on her, or 0 for none.
fn choices(gap: u16, forced: u16) -> RangeInclusive<u16> {
    match (forced, gap % 14) {
        (0, 0) => 1..=13,
        (0, card) | (card, _) => card..=card,
    }
}

#[test]
fn every_n_and_every_free_choice_is_won_with_one_brainwash() {
    for n in 600..=670 {
        let mut seen = HashSet::new();
        let mut open = vec![(Strategy::new(), 0, 0, 0)];
        let mut won = 0;
        while let Some(state @ (strategy, sum, forced, brainwashes)) = open.pop() {
            if !seen.insert(state) {
                continue;
            }
            for hers in choices(n - sum, forced) {
                if sum + hers > n {
                    assert_eq!(brainwashes, 1);
                    won += 1;
                    continue;
                }
                let mut next = strategy;
                let reply = next.reply(Card::new(hers).unwrap()).unwrap();
                let sum = sum + hers + reply.card.value();
                assert!(sum <= n, "lost with N = {n}");
                let forced = reply.forced.map_or(0, Card::value);
                open.push((next, sum, forced, brainwashes + u8::from(forced > 0)));
            }
        }
        assert!(won >= 13);
    }
}

#[test]
fn the_binary_wins_over_pipes_for_every_n() {
    for n in 600..=670 {
        let mut talk = blackjack().start();
        let mut sum = 0;
        let mut forced = 0;
        for turn in n.. {
            let hers = choices(n - sum, forced).cycle().nth(turn.into()).unwrap();
            if sum + hers > n {
                break;
            }
            talk.say(format!("{hers}\n"));
            let line = talk.hear();
            let (ours, brainwash) = line.strip_suffix('\n').unwrap().split_once(' ').unwrap();
            sum += hers + ours.parse::<u16>().unwrap();
            forced = brainwash.parse().unwrap();
            assert!(sum <= n, "lost with N = {n}");
        }
        talk.say("-1\n");
        talk.end().prints("");
    }
}

#[test]
fn bad_input_names_the_place_and_keeps_the_moves() {
    for (input, moves, message) in [
        (
            "0",
            "",
            "line 1, column 1, turn 1: 0 is not a card from 1 to 13",
        ),
        (
            "5\n14",
            "1 0\n",
            "line 2, column 1, turn 2: 14 is not a card",
        ),
        ("-2", "", "-2 is not a card"),
        (
            "5 five",
            "1 0\n",
            "line 1, column 3: \"five\" is not a whole number",
        ),
        (
            "5\n",
            "1 0\n",
            "line 2, column 1, turn 2: the input ends before -1",
        ),
        ("5 7", "1 0\n", "she cannot play 7: for no possible N"),
        (
            "5 13 2",
            "1 0\n1 1\n",
            "turn 3: she cannot play 2: the brainwash forced her to play 1",
        ),
    ] {
        blackjack().run(input).fails(1, moves, message);
    }
    // Her first two cards show that N ≡ 5 (mod 14), so N is at most 663. The sum is 33 after three
    // turns, and reaches 663 after 45 more.
    let moves = format!("1 0\n1 1\n12 0\n{}", "7 0\n".repeat(45));
    blackjack()
        .run(format!("5 13 1 {}", "7 ".repeat(46)))
        .fails(1, &moves, "-1 was due");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (_, closed) = std::io::pipe().unwrap();
    blackjack().run_into("5 13 -1", closed).prints("");
}
