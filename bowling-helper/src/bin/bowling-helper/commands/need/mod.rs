//! The `need` subcommand. It takes an opponent's final score and a game so far, and prints what the
//! bowler needs to win, as text or JSON.
//!
//! Start at [`Need::run`]. [`so_far`] reads the game, and the library's `need` folder does the
//! calculations.

mod so_far;

use super::pairs;
use crate::printing::scoreboard::percent;
use anyhow::Result;
use bowling_helper::internal::{Advice, Bowler, GIVEN_FRAMES, RunningScore, outlook_against};
use bowling_helper::{Outlook, Status};
use bowling_score::internal::{Counts, Position, card_of, sheet_marks};
use bowling_score::{Game, Mark, Notation, PERFECT_SCORE, Scorecard};
use so_far::GameSoFar;
use std::ffi::OsString;
use tooling::cli::{self, counted};

/// The width, in screen columns, of the label that starts each line of output, such as
/// `Final score:`.
const LABEL_WIDTH: usize = 15;

/// The command-line arguments of the `need` subcommand.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  bowling-helper need 140 X 7/ 9- X -8 8/ -6 X 7\n  bowling-helper need 187 --after 7:150 X 9/"
)]
pub struct Need {
    /// The opponent's final score
    #[arg(value_parser = opponent)]
    opponent: u16,
    /// Your game so far, with or without quotes; omit it before the first ball, or give `-` to read
    /// standard input
    game: Vec<OsString>,
    /// Start from the running score under a frame, as in 7:150; GAME is then every ball since that
    /// frame
    #[arg(long, value_name = "FRAME:TOTAL")]
    after: Option<RunningScore>,
    /// Handicap points to add to your score and to the opponent's
    #[arg(long, value_name = "MINE,THEIRS", value_parser = pairs::handicaps)]
    handicap: Option<[u16; 2]>,
    /// Your average, to show your chance of winning from here
    #[arg(long, value_parser = pairs::average)]
    average: Option<f64>,
    /// Read the game in this notation
    #[arg(long)]
    notation: Option<Notation>,
    /// Print one JSON object, and nothing else
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    #[serde(flatten)]
    outlook: Outlook,
    chance: Option<f64>,
}

fn opponent(text: &str) -> Result<u16, String> {
    let score = text.parse().ok().filter(|&score| score <= PERFECT_SCORE);
    score.ok_or(format!("a score is a number from 0 to {PERFECT_SCORE}"))
}

impl Need {
    /// Runs the `need` subcommand: reads the game so far, and prints what the bowler needs to win.
    pub fn run(self) -> Result<()> {
        let so_far = GameSoFar::read(&self.game, self.after, self.notation)?;
        let [mine, theirs] = self.handicap.unwrap_or_default().map(i32::from);
        let to_beat = i32::from(self.opponent) + theirs - mine;
        let outlook = outlook_against(so_far.game, to_beat);
        let chance = self.average.map(|average| {
            Bowler::new(average).chance_to_beat(so_far.game, &so_far.typed_balls(), to_beat)
        });
        if self.json {
            return Ok(cli::write_json(
                &mut cli::Output,
                &Json { outlook, chance },
            )?);
        }
        let mut lines = Vec::new();
        if self.handicap.is_some() {
            let needed = 0.max(to_beat + 1);
            lines.push((
                "Handicap:",
                format!("{mine} to {theirs}, so you need {needed} without it"),
            ));
        }
        lines.extend(details(&outlook, &so_far, to_beat));
        if let (Some(chance), Some(average)) = (chance, self.average) {
            let chance = percent(chance);
            lines.push((
                "Chance to win:",
                format!("{chance} with an average of {average}"),
            ));
        }
        let mut text = format!("{}\n", headline(&outlook, so_far.game, self.opponent));
        for (label, detail) in lines {
            text += &format!("{label:<LABEL_WIDTH$} {detail}\n");
        }
        cli::print(&text)
    }
}

fn headline(outlook: &Outlook, game: Game, opponent: u16) -> String {
    let is_over = game.is_over();
    match outlook.status {
        Status::Won if is_over => format!("You have won against {opponent}."),
        Status::Won => format!("You have already won against {opponent}."),
        Status::Open => format!("You can still win against {opponent}."),
        _ if !outlook.can_tie => format!("You cannot win against {opponent}, and no tie is left."),
        _ if is_over => format!("You cannot win against {opponent}: the game is a tie."),
        _ => format!("You cannot win against {opponent}, but you can still tie."),
    }
}

/// Returns the lines that `need` prints below its first sentence, each as a label and a text, such
/// as `Final score:` and `176 to 226`.
fn details(outlook: &Outlook, so_far: &GameSoFar, to_beat: i32) -> Vec<(&'static str, String)> {
    let GameSoFar { game, card, .. } = so_far;
    let mut lines = Vec::new();
    let text = so_far.text();
    if !text.is_empty() {
        lines.push(("Your game:", text));
    }
    if game.is_over() {
        lines.push(("Final score:", outlook.min.to_string()));
        return lines;
    }
    lines.push((
        "Final score:",
        format!("{} to {}", outlook.min, outlook.max),
    ));
    let (Status::Open, Some(first), Some(easiest)) =
        (outlook.status, &outlook.first, &outlook.fewest_strikes)
    else {
        return lines;
    };
    lines.push(("Next ball:", next_ball(*game, first[0], to_beat)));

    let finished = |pins: &[u8]| card_of(card.pins().chain(pins.iter().copied()));
    let shown = |end: &Scorecard| {
        let score = game.score() + end.game().score() - card.game().score();
        format!("{} for {score}", sheet_marks(end, card.pins().count()))
    };
    lines.push(("First win:", shown(&finished(first))));

    let easiest = finished(easiest);
    let now = Counts::of(card);
    let then = Counts::of(&easiest);
    let clears = match (then.strikes - now.strikes, then.spares - now.spares) {
        (0, 0) => "no strike or spare".to_owned(),
        (strikes, 0) => counted(strikes, "strike"),
        (0, spares) => counted(spares, "spare"),
        (strikes, spares) => format!(
            "{} and {}",
            counted(strikes, "strike"),
            counted(spares, "spare")
        ),
    };
    lines.push(("Fewest strikes:", format!("{clears}: {}", shown(&easiest))));
    lines
}

/// Describes what the next ball must do, where `least` is the fewest pins that keep a win possible.
/// In frames 9 and 10 there are few enough possibilities that the text also covers the later balls.
fn next_ball(game: Game, least: u8, to_beat: i32) -> String {
    if game.frame() > GIVEN_FRAMES {
        let lines = Advice::new(game, to_beat).lines(game, cli::SCREEN - LABEL_WIDTH - 1);
        return lines.join(&format!("\n{:LABEL_WIDTH$} ", ""));
    }
    let demand = match Position::of(game).mark(least) {
        Mark::Count(0) => "even a miss leaves a way to win".to_owned(),
        Mark::Count(pins) => format!("at least {}", counted(pins, "pin")),
        Mark::Spare => format!("{}, the spare", counted(least, "pin")),
        Mark::Strike => format!("{least} pins, a strike"),
    };
    format!("{demand} (frame {})", game.frame())
}
