//! Tests `need --after`, which starts from a running score instead of the whole game.

use crate::need::need;
use bowling_helper::internal::RunningScore;
use bowling_score::internal::{card_of, random, sheet_marks};
use fastrand::Rng;

fn need_output(arguments: &str) -> String {
    need(arguments.trim_end()).run("").success().out
}

#[test]
fn it_gives_the_same_answer_as_the_whole_game() {
    let mut rng = Rng::with_seed(42);
    for (index, game) in random::games(42).take(100).enumerate() {
        let frame = index % 10 + 1;
        let before: usize = game.frames()[..frame].iter().map(Vec::len).sum();
        // The game stops at any ball at which the frame's total is on the monitor.
        let cards = (before..=game.pins().len()).map(|balls| card_of(game.pins().take(balls)));
        let cards: Vec<_> = cards
            .filter(|card| card.running()[frame - 1].is_some())
            .collect();
        let card = rng.choice(&cards).unwrap();
        let total = card.running()[frame - 1].unwrap();
        let opponent = rng.u16(card.game().score().saturating_sub(2)..=card.game().best_score());
        let later = if rng.bool() {
            sheet_marks(card, before)
        } else {
            common::joined(card.pins().skip(before), " ")
        };
        let format = if rng.bool() { " --json" } else { "" };
        let answer = |game: String| {
            let text = need_output(&format!("{opponent}{format} {game}"));
            let lines = text.lines().filter(|line| !line.starts_with("Your game:"));
            lines.collect::<Vec<_>>().join("\n")
        };
        assert_eq!(
            answer(format!("--after {frame}:{total} {later}")),
            answer(common::joined(card.pins(), " ")),
            "{frame}:{total} {later} against {opponent}"
        );
    }
}

#[test]
fn exactly_the_totals_that_a_scorecard_can_show_are_taken() {
    for later in [
        &[][..],
        &[0],
        &[7],
        &[10],
        &[7, 2],
        &[7, 3],
        &[10, 4],
        &[10, 10],
    ] {
        let frames = crate::oracle::frames();
        let mut shown = [false; 61];
        for first in &frames {
            for second in &frames {
                if let Some(total) = card_of([first, second, later].concat()).running()[1] {
                    shown[usize::from(total)] = true;
                }
            }
        }
        for (total, is_shown) in shown.into_iter().enumerate() {
            let score: RunningScore = format!("2:{total}").parse().unwrap();
            assert_eq!(score.game(later).is_ok(), is_shown, "{score}, {later:?}");
        }
    }
}

#[test]
fn the_game_is_shown_as_it_was_understood() {
    for (arguments, game, scores) in [
        ("7:150 X 9/", "150 after frame 7, then X 9/", "180 to 220"),
        ("7:150", "150 after frame 7", "150 to 240"),
        ("1:9 F8", "9 after frame 1, then F8", "17 to 257"),
        ("8:150 -- XXX", "150 after frame 8, then -- XXX", "180"),
        (
            "8:150 S81 --notation sheet",
            "150 after frame 8, then 81",
            "159 to 189",
        ),
        ("9:270 X X X", "270 after frame 9, then XXX", "300"),
        ("10:188", "188 after frame 10", "188"),
    ] {
        let text = need_output(&format!("187 --after {arguments}"));
        let lines = format!("Your game:      {game}\nFinal score:    {scores}\n");
        assert!(text.contains(&lines), "{text}");
    }
}

#[test]
fn the_frames_of_the_total_say_nothing_of_the_bowlers_form() {
    let answer = |arguments: &str| {
        let json = need_output(&format!("{arguments} X 7 --average 170 --json"));
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["chance"]
            .as_f64()
            .unwrap()
    };
    let chance = answer("200 --after 7:150");
    assert_eq!(chance, answer("70 --after 7:20"));
    // Frames of misses that were really bowled do lower the chance.
    assert!(
        chance > answer(&format!("50{}", " 00".repeat(7))),
        "{chance}"
    );
}

#[test]
fn impossible_totals_and_bad_balls_are_refused() {
    for (arguments, code, message) in [
        ("150", 2, "write a frame from 1 to 10"),
        ("0:0", 2, "write a frame from 1 to 10"),
        ("11:150", 2, "write a frame from 1 to 10"),
        ("7:211", 2, "the total after frame 7 is at most 210"),
        ("7:150 -", 2, "a lone miss as 0"),
        ("7:210", 1, "needs a bonus from later balls"),
        ("7:210 X", 1, "needs a bonus from later balls"),
        (
            "7:210 9",
            1,
            "no game has 210 after frame 7 and then these balls",
        ),
        ("7:150 X 75", 1, "column 4, frame 9: too many pins"),
        ("8:150 9-0", 1, "frame 9: a dash is a miss"),
        ("8:150 S81", 1, "frame 9: S could be a strike or a split"),
        ("9:150 72 X", 1, "a ball after the end of the game"),
        ("10:150 X", 1, "a ball after the end of the game"),
    ] {
        need(&format!("187 --after {arguments}"))
            .run("")
            .fails(code, "", message);
    }
}

#[test]
fn a_lone_total_is_refused() {
    for game in ["150", "Mina: 150", "7:150"] {
        need(&format!("187 {game}"))
            .run("")
            .fails(1, "", "use --after FRAME:150");
    }
    need("187 -")
        .run("150\n")
        .fails(1, "", "150 looks like a total");
    need("187 -").run("X 7/ # target: 188\n").success();
    assert!(need_output("187 1 5 0").contains("Your game:      15 -\n"));
}
