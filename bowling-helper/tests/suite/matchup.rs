//! Tests the `match` subcommand: results that follow from the rules, the chances compared with a
//! simulation, history files, and the interactive mode.

use bowling_helper::internal::{Bowler, Forecast, Side};
use bowling_score::internal::{card_of, random};
use bowling_score::{Game, Scorecard};
use fastrand::Rng;
use serde_json::{Value, json};
use tooling::testing::Program;

const NINE_STRIKES: &str = "X X X X X X X X X";

fn matchup(games: [&str; 2], options: &str) -> Program {
    let helper = Program::at(env!("CARGO_BIN_EXE_bowling-helper"));
    helper
        .args(["match"])
        .args(games)
        .args(options.split_whitespace())
}

fn json(games: [&str; 2], options: &str) -> Value {
    serde_json::from_str(
        &matchup(games, options)
            .args(["--json"])
            .run("")
            .success()
            .out,
    )
    .unwrap()
}

#[test]
fn a_frame_typed_with_a_dash_is_refused() {
    matchup(["X X", "X 9-0"], "")
        .run("")
        .fails(1, "", "write the frame 9-0 as 9-");
}

#[test]
fn a_history_takes_the_flags_of_a_table_and_only_bowled_games() {
    let sheet = "Wer,Pins,Jahr\nAnn,150,2026\nAnn,0,2026\nAnn,90,2025\nBo,ABS,2026\nBo,120,2026\n";
    let arguments =
        "match Ann: Bo: --history - --column name=A --column score=Pins --where Jahr=2026";
    let said = Program::at(env!("CARGO_BIN_EXE_bowling-helper"))
        .args(arguments.split(' '))
        .run(sheet)
        .success()
        .err;
    assert!(
        said.contains("\"Ann\" averages 150 over 1 game") && said.contains("left out 2 games"),
        "{said}"
    );
}

#[test]
fn the_rules_alone() {
    let side = |name: Value, min, max, to_clinch: Value| json!({"name": name, "min": min, "max": max, "to_clinch": to_clinch, "chance": null, "likely": null});
    let wanted = json!({"bowlers": [side(json!("Ann"), 0, 300, json!(281)), side(json!(null), 0, 270, json!(null))], "tie": null, "winner": null});
    assert_eq!(json(["Ann:", "--"], "--handicap 5,15"), wanted);
    let won = json(["-- -- --", NINE_STRIKES], "--average 250,40");
    assert_eq!(
        [
            &won["winner"],
            &won["bowlers"][1]["to_clinch"],
            &won["bowlers"][1]["chance"]
        ],
        [&json!(1), &json!(211), &json!(1.0)]
    );
    assert_eq!(
        json(["", ""], "--handicap 9999,0")["bowlers"][0]["to_clinch"],
        0
    );
    let said = matchup(
        ["XXXXXXXXXXXX", "XXXXXXXXXXX9"],
        "--handicap 0,1 --average 200,200",
    )
    .run("")
    .success()
    .out;
    assert!(said.ends_with("0%\nThe match is a tie at 300.\n"), "{said}");
    matchup(["X", "7X"], "")
        .run("")
        .fails(1, "", "the second game: line 1, column 2");
    for options in [
        "--handicap 10000,0",
        "--average 39,100",
        "--average NaN,100",
        "--history a",
    ] {
        matchup(["X", "X"], options).run("").fails(2, "", "");
    }
}

#[test]
fn only_the_rules_make_a_chance_0_or_1() {
    // The second side needs a perfect game, and the first to miss every ball.
    let open = json(["", ""], "--handicap 299,0 --average 250,40");
    let chance = |side: usize| open["bowlers"][side]["chance"].as_f64().unwrap();
    assert!(chance(1) > 0.0 && open["tie"].as_f64().unwrap() > 0.0);
    let sides = [299, 0].map(|handicap| Side {
        name: Vec::new(),
        card: Scorecard::default(),
        handicap,
    });
    assert!(Forecast::of(&sides, &[250.0, 40.0].map(Bowler::new)).wins[0] < 1.0);
    let said = matchup(["", ""], "--handicap 299,0 --average 250,40")
        .run("")
        .success()
        .out;
    assert!(said.contains(">99%") && said.contains("<1%"));
}

/// Simulates a game by `bowler` that starts with the balls on `card`, and returns its final score.
/// It picks a random form (level of play) and bowls a whole game, and starts over whenever the
/// first balls differ from `card`.
fn simulate(bowler: &Bowler, card: &Scorecard, rng: &mut Rng) -> u16 {
    fn draw(chances: impl Iterator<Item = f64>, rng: &mut Rng) -> usize {
        let mut left = rng.f64();
        chances
            .take_while(|chance| {
                left -= chance;
                left > 0.0
            })
            .count()
    }
    'night: loop {
        let odds = bowler.forms[draw(bowler.forms.iter().map(|form| form.0), rng)].1;
        let mut game = Game::new();
        let mut given = card.pins();
        while !game.is_over() {
            let pins = draw((0..game.standing()).map(|pins| odds.of(game, pins)), rng) as u8;
            if given.next().is_some_and(|given| given != pins) {
                continue 'night;
            }
            game = game.roll(pins).unwrap();
        }
        return game.score();
    }
}

#[test]
fn chances_agree_with_a_simulation() {
    const GAMES: usize = 20_000;
    let mut rng = Rng::with_seed(1);
    for (averages, balls, handicap) in [
        ([176.0, 143.0], [&[][..], &[]], 20),
        ([120.0, 200.0], [&[10, 10], &[9, 1]], 0),
    ] {
        let bowlers = averages.map(Bowler::new);
        let sides = [0, 1].map(|side| Side {
            name: Vec::new(),
            card: card_of(balls[side].iter().copied()),
            handicap: handicap * side as u16,
        });
        let forecast = Forecast::of(&sides, &bowlers);
        let games: Vec<_> = (0..GAMES)
            .map(|_| [0, 1].map(|side| simulate(&bowlers[side], &sides[side].card, &mut rng)))
            .collect();
        let share = |holds: &dyn Fn(&[u16; 2]) -> bool| {
            games.iter().filter(|game| holds(game)).count() as f64 / GAMES as f64
        };
        // Allow a difference of four standard errors.
        let is_near = |share: f64, chance: f64| {
            (share - chance).abs() < 4.0 * (chance * (1.0 - chance) / GAMES as f64).sqrt()
        };
        assert!(is_near(
            share(&|[a, b]| *a > b + handicap),
            forecast.wins[0]
        ));
        assert!(is_near(share(&|[a, b]| *a == b + handicap), forecast.tie));
        let [low, high] = forecast.likely[0];
        assert!((0.79..0.84).contains(&share(&|[a, _]| (low..=high).contains(a))));
    }
}

#[test]
fn chances_sum_to_1_and_swap_with_the_sides() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20 {
        let averages = [(); 2].map(|()| f64::from(rng.u8(40..=250)));
        let [a, b] = [(); 2].map(|()| Side {
            name: Vec::new(),
            card: random::card(rng.u8(..=10), &mut rng),
            handicap: rng.u16(..60),
        });
        let forward = Forecast::of(&[a.clone(), b.clone()], &averages.map(Bowler::new));
        let backward = Forecast::of(&[b, a], &[averages[1], averages[0]].map(Bowler::new));
        let differences = [
            forward.wins[0] + forward.wins[1] + forward.tie - 1.0,
            forward.wins[0] - backward.wins[1],
            forward.tie - backward.tie,
        ];
        assert!(
            differences
                .iter()
                .all(|difference| difference.abs() < 1e-12),
            "{differences:?}"
        );
    }
}

#[test]
fn a_history_gives_the_averages_of_the_last_30_games() {
    let history = format!(
        "Name,Score\nAnn,300\nBo,150\nbo,151\n{}",
        "ANN,120\n".repeat(30)
    );
    let from_history = matchup(["Ann: X", "Bo:"], "--history - --json")
        .run(&history)
        .success()
        .out;
    matchup(["Ann: X", "Bo:"], "--average 120,150 --json")
        .run("")
        .prints(&from_history);
    matchup(["Ann:", "Cy:"], "--history -")
        .run(history)
        .fails(1, "", "no finished game of \"Cy\"");
}

#[test]
fn a_live_match_takes_turns_forgives_slips_and_loses_nothing() {
    let typed = format!(
        "undo\n7\n4\n/ F9 X\nhello\n{}\n9-\nu\n(8)1\nann: 10\n\nq\nX\n",
        "X".repeat(5000)
    );
    let said = matchup(["Ann:", "O'Neil:"], "--live --handicap 0,5")
        .run(typed)
        .success()
        .out;
    assert_eq!(said.matches("Once more").count(), 5, "{said}");
    assert!(
        said.contains("Ann, frame 1, 3 standing")
            && said.contains("only 3 are standing (Ann, frame 1)")
    );
    assert!(
        said.ends_with("\nbowling-helper match --handicap 0,5 'Ann: 7/ X X' 'O'\\''Neil: F9 ⑧1'\n"),
        "{said}"
    );
}

#[test]
fn what_a_live_match_prints_reads_back() {
    let mut rng = Rng::with_seed(3);
    for game in random::games(3).take(300) {
        let card = card_of(game.pins().take(rng.usize(..22)));
        let line = String::from_utf8(bowling_score::internal::typed_line(b"GG", &card)).unwrap();
        assert_eq!(Scorecard::parse(&line, None).unwrap(), card, "{line}");
    }
}

#[test]
fn no_chance_falls_as_the_average_rises() {
    let mut rng = Rng::with_seed(4);
    let late = random::games(4)
        .take(12)
        .map(|game| card_of(game.pins().take(game.pins().len() - rng.usize(1..5))));
    let last_ball = Scorecard::parse("9- 9- 9- 9- 9- 9- 9- 9- 9- -", None).unwrap();
    let bowlers: Vec<_> = (40..=250)
        .map(|average| Bowler::new(average.into()))
        .collect();
    for card in late.chain([last_ball]) {
        let all: Vec<_> = bowlers
            .iter()
            .map(|bowler| bowler.final_scores(&card))
            .collect();
        for pair in all.windows(2) {
            let mut lead = 0.0;
            for (lower, higher) in pair[0].iter().zip(&pair[1]).rev() {
                lead += higher - lower;
                assert!(lead > -1e-12, "{lead} for {card:?}");
            }
        }
    }
}

#[test]
fn need_has_the_chance_of_a_match_against_a_finished_game() {
    let need = |arguments: &str| {
        let need =
            Program::at(env!("CARGO_BIN_EXE_bowling-helper")).args(["need", "--average=140"]);
        need.args(arguments.split(' ')).run("").success().out
    };
    let chance = |arguments: &str| {
        serde_json::from_str::<Value>(&need(&format!("--json {arguments}"))).unwrap()["chance"]
            .as_f64()
            .unwrap()
    };
    let wanted = json(
        ["X 7/", "9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9"],
        "--average 140,200 --handicap 30,0",
    );
    assert!(
        (chance("190 X 7/ --handicap 30,0") - wanted["bowlers"][0]["chance"].as_f64().unwrap())
            .abs()
            < 1e-12
    );
    assert_eq!(
        [
            chance("19 X 7/"),
            chance("300 X"),
            chance("0 --handicap 5,0")
        ],
        [1.0, 0.0, 1.0]
    );
    assert!(need("0").ends_with("Chance to win:  >99% with an average of 140\n"));
}

#[test]
fn a_history_goes_by_date_and_says_which() {
    let rows = (1..=40).rev().map(|week| {
        format!(
            "Mina Park,2026-{}-{},{}\n",
            1 + week / 28,
            1 + week % 28,
            140 + week
        )
    });
    let sheet = format!("Name,Date,Score\nJun,,90\n{}", rows.collect::<String>());
    let said = matchup(["Mina:", "Jun:"], "--history -")
        .run(sheet)
        .success()
        .err;
    assert!(
        said.contains("165 over 30 games (2026-1-12 to 2026-2-13)")
            && said.contains("90 over 1 game (line 2)"),
        "{said}"
    );
}

#[test]
fn marks_that_stand_together_stay_with_one_bowler() {
    let live = |names, typed| matchup(names, "--live").run(typed).success().out;
    let said = live(["Mina Park:", "Jun Lee:"], "7-2\nX9\nhelp\n72\njun: 8/\n");
    assert!(
        said.matches("Once more").count() == 2 && said.contains("u undoes"),
        "{said}"
    );
    assert!(
        said.ends_with("match 'Mina Park: 72' 'Jun Lee: 8/'\n"),
        "{said}"
    );
    assert!(
        live(["Jun Ito:", "Jun Lee:"], "jun: X\n").contains("could be \"Jun Ito\" or \"Jun Lee\"")
    );
}

#[test]
fn a_score_in_place_of_a_game_gets_a_warning() {
    let outcome = matchup(["Mina: X X", "187"], "--json").run("").success();
    assert!(outcome.err.contains("187 looks like a score"));
    assert!(outcome.err.contains("bowling-helper need 187"));
    let balls = matchup(["Mina: X X", "1 8 7"], "--json").run("").success();
    assert_eq!(balls.out, outcome.out);
    assert_eq!(balls.err, "");
}

#[test]
fn an_error_drops_no_warning_before_it() {
    for (games, options, code) in [
        (["187", "Bo: X Q"], "", 1),
        (["187", "Bo:"], "--history -", 2),
    ] {
        let outcome = matchup(games, options).run("Cy: XXXXXXXXXXXX\n");
        assert_eq!(outcome.err.matches("187 looks like a score").count(), 1);
        outcome.fails(code, "", "error: ");
    }
}

#[test]
fn a_history_may_have_a_column_for_each_bowler() {
    let outcome = matchup(["Ann:", "Bo:"], "--history - --column bowlers=B:C")
        .run("Date,Ann,Bo\n2026-03-05,150,120\n2026-03-05,170,\n")
        .success();
    assert!(outcome.err.contains("\"Ann\" averages 160 over 2 games"));
    assert!(outcome.err.contains("\"Bo\" averages 120 over 1 game"));
}

#[test]
fn the_word_for_a_ball_gets_its_mark() {
    let outcome = matchup(["Mina: 7", "Jun:"], "--live").run("Spare\n");
    let said = outcome.out + &outcome.err;
    assert!(said.contains("for a spare, type /"), "{said}");
}

#[test]
fn a_live_match_shows_the_warnings_on_its_history_before_the_first_ball() {
    let history = tempfile::NamedTempFile::new().unwrap();
    let rows = "Name,G1,G2,G3\nAnn,150,160,170\nBo,120,130,140\nAnn,150,160,170\nBo,l50,,\n";
    std::fs::write(&history, rows).unwrap();
    let live = matchup(["Ann:", "Bo:"], "--live --history").args([history.path()]);
    let both = Program::at("sh").args(["-c", "\"$@\" 2>&1", "sh"]);
    let said = both.args(live.words()).run("q\n").out;
    let (before, _) = said.split_once("Ann, frame 1").unwrap();
    let (_, below_board) = before.split_once("bowling-helper match").unwrap();
    assert!(
        below_board.contains("same games twice") && below_board.contains("1 fault"),
        "{said}"
    );
}
