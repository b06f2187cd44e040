//! Tests the `need` subcommand and the library behind it, partly by comparing them with a search of
//! every finish.

use crate::oracle;
use bowling_helper::internal::answer_cases;
use bowling_helper::{Outlook, Status};
use bowling_score::Game;
use bowling_score::internal::card_of;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cmp::Reverse;
use std::sync::LazyLock;
use tooling::testing::{Program, seeded};
use tooling::{Backend, FastPath};

static FINISHES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(oracle::finishes);

pub fn need(arguments: &str) -> Program {
    Program::at(env!("CARGO_BIN_EXE_bowling-helper"))
        .args(["need"])
        .args(arguments.split(' '))
}

fn outlook(balls: &[u8], opponent: u16) -> Outlook {
    Outlook::new(card_of(balls.iter().copied()).game(), opponent)
}

/// Returns the number of strikes and the number of spares in `balls`, including the tenth frame's
/// extra balls.
fn strikes_and_spares(balls: &[u8]) -> (u8, u8) {
    let mut strikes = 0;
    let mut spares = 0;
    let mut first = None;
    for &pins in balls {
        match first.take() {
            None if pins == 10 => strikes += 1,
            None => first = Some(pins),
            Some(first) => spares += u8::from(first + pins == 10),
        }
    }
    (strikes, spares)
}

fn eight_frames() -> impl Strategy<Value = Vec<u8>> {
    let frame = prop_oneof![Just(vec![10]), select(oracle::frames())];
    prop::collection::vec(frame, 8).prop_map(|frames| frames.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn it_agrees_with_a_search_of_every_finish(
        start in eight_frames(),
        [path, bowled, target] in any::<[Index; 3]>(),
    ) {
        let path = path.get(&FINISHES);
        let bowled = &path[..bowled.index(path.len() + 1)];
        let finishes = FINISHES.iter().filter(|finish| finish.starts_with(bowled));
        let all: Vec<_> = finishes
            .map(|finish| (oracle::score(&start, finish), finish))
            .collect();
        let min = all.iter().min().unwrap().0;
        let max = all.iter().max().unwrap().0;
        let opponent = (min + target.index(usize::from(max - min) + 3) as u16).saturating_sub(1);

        let wins = all.iter().filter(|(score, _)| *score > opponent);
        let rest = |&(_, finish): &(u16, &Vec<u8>)| finish[bowled.len()..].to_vec();
        let easiest = wins
            .clone()
            .min_by_key(|&&(score, f)| (strikes_and_spares(f), Reverse((score, f))));
        let status = match wins.clone().count() {
            0 => Status::Impossible,
            count if count == all.len() => Status::Won,
            _ => Status::Open,
        };
        let given = outlook(&[&start, bowled].concat(), opponent);
        prop_assert_eq!((given.status, given.min, given.max), (status, min, max));
        prop_assert_eq!(
            given.can_tie,
            all.iter().any(|(score, _)| *score == opponent)
        );
        prop_assert_eq!(given.first, wins.clone().next().map(rest));
        prop_assert_eq!(given.fewest_strikes, easiest.map(rest));
    }

    #[test]
    fn it_agrees_with_the_batch_solver(start in eight_frames(), margin in 0..90_u16) {
        let opponent = (oracle::score(&start, &[]) + margin).min(300);
        let mut answer = Vec::new();
        answer_cases(
            common::Decoder::new(format!("{opponent} {start:?}").as_bytes()),
            &mut answer,
            &mut FastPath::new(Backend::Fastest),
        )
        .unwrap();
        let answer = String::from_utf8(answer).unwrap();
        let balls = answer
            .split_whitespace()
            .skip(2)
            .map(|pins| pins.parse().ok());
        prop_assert_eq!(
            outlook(&start, opponent).first,
            balls.collect::<Option<_>>()
        );
    }
}

#[test]
fn from_an_empty_game_every_score_can_be_tied_and_all_but_300_beaten() {
    for opponent in (0..=300).step_by(20).chain([89, 90, 189, 190, 299]) {
        let outlook = Outlook::new(Game::new(), opponent);
        assert!(outlook.can_tie);
        for finish in [outlook.first, outlook.fewest_strikes] {
            let wins = finish.map(|finish| oracle::score(&[], &finish) > opponent);
            assert_eq!(wins, (opponent < 300).then_some(true));
        }
    }
    let easiest = |opponent| outlook(&[], opponent).fewest_strikes.unwrap();
    assert_eq!(easiest(89), [9, 0].repeat(10));
    assert_eq!(
        [90, 189, 190].map(|o| strikes_and_spares(&easiest(o))),
        [(0, 1), (0, 10), (1, 9)]
    );
}

#[test]
fn json() {
    for (arguments, fields) in [
        (
            "298 XXXXXXXXXX",
            r#""open","min":270,"max":300,"can_tie":true,"first":[10,9],"fewest_strikes":[10,9]"#,
        ),
        (
            "299 XXXXXXXXXXXX",
            r#""won","min":300,"max":300,"can_tie":false,"first":[],"fewest_strikes":[]"#,
        ),
        (
            "300",
            r#""impossible","min":0,"max":300,"can_tie":true,"first":null,"fewest_strikes":null"#,
        ),
        (
            "279 -- -8",
            r#""impossible","min":8,"max":248,"can_tie":false,"first":null,"fewest_strikes":null"#,
        ),
    ] {
        need(arguments)
            .args(["--json"])
            .run("")
            .prints(&format!("{{\"status\":{fields},\"chance\":null}}\n"));
    }
}

#[test]
fn plain_words() {
    for (arguments, phrase) in [
        ("20 X X", "You have already won against 20.\n"),
        (
            "300 X",
            "You cannot win against 300, but you can still tie.\n",
        ),
        ("300 9", "You cannot win against 300, and no tie is left.\n"),
        ("300 XXXXXXXXXXXX", "the game is a tie.\n"),
        (
            "200 X X 9/ X 8/ X X 9- X",
            " a strike, then 5 pins; anything else, the spare and 5\n",
        ),
        (
            "285 X X X X X X X X X",
            " a strike, then 8 on the next ball; anything else loses\n",
        ),
        (
            "190 X X 9/ X 8/ X X 9- X",
            " 8 pins with the next two balls\nFirst win:",
        ),
        (
            "176 X X 9/ X 8/ X X 9- X",
            " 1 pin, with any ball\nFirst win:",
        ),
        (
            "254 X X X X X X X X X",
            " 5 pins with the next ball, or 8 with the next two\n",
        ),
        (
            "235 X X X X X X X X",
            " 9 or more wins;\n                8, then 2 pins;\n",
        ),
        (
            "168 9/ 9/ 61 9/ 9- 9/ X X 6/",
            " 3 to 9, then the spare,\n                  with 13 or more from this ball and the last;\n",
        ),
        ("200 X X 9/ X 8/ X X 9- X", "Fewest strikes: 1 spare: 9/9 "),
        ("298 X X X X X X X X X X", "Fewest strikes: 1 strike: X9 "),
        (
            "190 X X 9/ X 8/ X X 9- X",
            "Fewest strikes: no strike or spare: 9- ",
        ),
        ("299", "10 pins, a strike (frame 1)\n"),
        ("289 7", "3 pins, the spare (frame 1)\n"),
        (
            "289 7",
            "11 strikes and 1 spare: / X X X X X X X X XXX for 290\n",
        ),
    ] {
        let said = need(arguments).run("").success().out;
        assert!(said.contains(phrase), "{said}");
    }
}

#[test]
fn a_game_that_is_won_needs_no_advice() {
    need("150 X X 9/ X 8/ X X 9- X").run("").prints(
        "\
You have already won against 150.
Your game:      X X 9/ X 8/ X X 9- X
Final score:    176 to 226
",
    );
}

#[test]
fn handicaps_move_the_score_to_beat() {
    let json = |arguments| need(arguments).args(["--json"]).run("").success().out;
    assert_eq!(json("150 X 7/ --handicap 30,10"), json("130 X 7/"));
    assert!(
        json("0 --handicap 1,0")
            .starts_with(r#"{"status":"won","min":0,"max":300,"can_tie":false,"first":[0,0,"#)
    );
    assert!(json("0 --handicap 0,9999").contains("impossible"));
}

/// Returns whether the balls in `finish` do what the text `steps` advises, such as "the spare, a
/// strike and 5". `first` is the ball already bowled in the current frame, if any. The final number
/// of pins may be missed by up to `slack`.
fn follows(steps: &str, mut first: Option<u8>, mut finish: &[u8], slack: u8) -> bool {
    let mut steps = steps.replace(" and ", ", ");
    for count in 2..=4 {
        steps = steps.replace(
            &format!("{count} strikes"),
            &vec!["a strike"; count].join(", "),
        );
    }
    for step in steps.split(", ") {
        finish = match (step, first.take(), finish) {
            ("a strike", None, [10, rest @ ..]) => rest,
            ("a spare", None, [a @ ..10, b, rest @ ..]) if a + b == 10 => rest,
            ("the spare", Some(a), [b, rest @ ..]) if a + b == 10 => rest,
            _ => {
                let balls = if step.ends_with("on the next ball") {
                    &finish[..finish.len().min(1)]
                } else {
                    finish
                };
                return step
                    .split(' ')
                    .next()
                    .unwrap()
                    .parse()
                    .is_ok_and(|pins: u8| balls.iter().sum::<u8>() + slack >= pins);
            }
        };
    }
    true
}

/// Splits a phrase of advice into the lowest pin count that it applies to and the remaining text.
/// For example, "3 to 9, then the spare" becomes `(3, "the spare")`.
fn split_phrase(phrase: &str, standing: u8) -> (u8, &str) {
    let names = [
        ("a strike", standing),
        ("the spare", standing),
        ("any ball", 0),
        ("anything else", 0),
    ];
    let end = [",", " wins", " loses", " can only"]
        .iter()
        .filter_map(|word| phrase.find(word))
        .min()
        .unwrap();
    let low = names
        .iter()
        .find(|(name, _)| *name == &phrase[..end])
        .map_or_else(
            || phrase.split([' ', ',']).next().unwrap().parse().unwrap(),
            |name| name.1,
        );
    (
        low,
        phrase[end..]
            .trim_start_matches([',', ' '])
            .trim_start_matches("then "),
    )
}

/// Simplifies advice that asks for a total over several balls, once the first of them is known to
/// have knocked down `pins` pins. For example, if the advice asks for 13 pins and `pins` is 9, the
/// result asks for 4. Other advice is returned unchanged.
fn without_this_ball(steps: &str, pins: u8) -> String {
    let Some((clears, sum)) = steps.split_once(", with ") else {
        return steps.to_owned();
    };
    let (sum, others) = sum.split_once(" or more from this ball and ").unwrap();
    match sum.parse::<u8>().unwrap().saturating_sub(pins) {
        0 => clears.to_owned(),
        left if others.starts_with("those after") => format!("{clears}, {left}"),
        left => format!("{clears}, {left} on the next ball"),
    }
}

/// Returns the pins of the first ball at the current rack if `balls` ends in the middle of a rack,
/// or `None` if the next ball faces a new rack.
fn open_rack(balls: &[u8]) -> Option<u8> {
    balls.iter().fold(None, |first, &pins| {
        (first.is_none() && pins < 10).then_some(pins)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_words_agree_with_a_search_of_every_finish(
        start in eight_frames(),
        [path, bowled, target] in any::<[Index; 3]>(),
    ) {
        let path = path.get(&FINISHES);
        let bowled = &path[..bowled.index(path.len())];
        let all: Vec<_> = FINISHES
            .iter()
            .filter(|finish| finish.starts_with(bowled))
            .map(|finish| (oracle::score(&start, finish), &finish[bowled.len()..]))
            .collect();
        let min = all.iter().min().unwrap().0;
        let max = all.iter().max().unwrap().0;
        let opponent = min + target.index(usize::from(max - min)) as u16;
        let said = need(&format!("{opponent} --notation pins"))
            .args(start.iter().chain(bowled).map(u8::to_string))
            .run("")
            .success()
            .out;
        let unbroken = said.replace(",\n                  ", ", ");
        let words = unbroken
            .split("Next ball:")
            .nth(1)
            .unwrap()
            .split("First win:")
            .next()
            .unwrap();

        if !words.contains(';') && !words.contains("any ball,") {
            for way in words.trim().trim_end_matches(", with any ball").split(", ") {
                let way = way.trim_start_matches("or ");
                let pins: u8 = way.split(' ').next().unwrap().parse().unwrap();
                let balls = match way.split_once("the next ") {
                    Some((_, "ball")) => 1,
                    Some(_) => 2,
                    None => usize::MAX,
                };
                let worst = |pins| {
                    let takes = |finish: &[u8]| finish.iter().take(balls).sum::<u8>() >= pins;
                    all.iter().filter(|(_, finish)| takes(finish)).min().unwrap().0
                };
                prop_assert!(worst(pins) > opponent && worst(pins - 1) <= opponent, "{said}");
            }
            return Ok(());
        }

        let standing = 10 - open_rack(bowled).unwrap_or(0);
        let phrases: Vec<_> = words
            .split(';')
            .map(|phrase| split_phrase(phrase.trim(), standing))
            .collect();
        for pins in 0..=standing {
            let (_, rest) = phrases.iter().find(|&&(low, _)| pins >= low).unwrap();
            let after: Vec<_> = all.iter().filter(|(_, finish)| finish[0] == pins).collect();
            let low = after.iter().min().unwrap().0;
            let high = after.iter().max().unwrap().0;
            // In "making N pins", the total includes this ball.
            let rest = match rest.strip_prefix("making ").and_then(|rest| rest.split_once(' ')) {
                Some((total, span)) => {
                    let span = if span == "with both balls" { " on the next ball" } else { "" };
                    format!("{}{span}", total.parse::<u8>().unwrap() - pins)
                }
                None => without_this_ball(rest, pins),
            };
            let first = open_rack(&[bowled, &[pins]].concat());
            let worst = |slack| {
                after
                    .iter()
                    .filter(|(_, finish)| follows(&rest, first, &finish[1..], slack))
                    .map(|(score, _)| *score)
                    .min()
            };
            let asks_for_pins = rest.matches(char::is_numeric).count() > rest.matches("strikes").count();
            let holds = match &rest[..] {
                "wins" => low > opponent,
                "can only tie" => high == opponent,
                "loses" => high < opponent,
                // Following the advice always wins, and one pin fewer can fail to win.
                _ => {
                    low <= opponent
                        && worst(0) > Some(opponent)
                        && (!asks_for_pins || worst(1) <= Some(opponent))
                }
            };
            prop_assert!(holds, "after {pins}:\n{said}");
        }
    }
}

#[test]
fn a_piped_game_is_read_or_pointed_out() {
    let typed = need("150 X 7/").run("").success().out;
    need("150 -").run("# mine\nMina: X 7/\n").prints(&typed);
    need("150 -")
        .run("X\nX\n")
        .fails(1, "", "more than one game");
    need("150 -").run("").fails(1, "", "no game");
    assert!(
        need("150")
            .run("X 7/\n")
            .success()
            .err
            .contains("give - as GAME")
    );
}

#[test]
fn a_frame_typed_with_a_dash_is_refused() {
    need("165 X 7/ 9- X 8/ 9- X 8/ 9-0").run("").fails(
        1,
        "",
        "frame 9: a dash is a miss, so write the frame 9-0 as 9-",
    );
    need("190 X X 9/ X 8/ X X 9- 8-1 7").run("").fails(
        1,
        "",
        "frame 9: a dash is a miss, so write the frame 8-1 as 81",
    );
    let mended = need("165 X 7/ 9- X 8/ 9- X 8/ 9-").run("").success().out;
    assert!(mended.starts_with("You can still win"), "{mended}");
}

#[test]
fn bad_calls_and_bad_games() {
    for arguments in ["301", "-1", "X 7/"] {
        need(arguments)
            .run("")
            .fails(2, "", "a score is a number from 0 to 300");
    }
    need("150 X 75")
        .run("")
        .fails(1, "", "column 4, frame 2: too many pins");
}
