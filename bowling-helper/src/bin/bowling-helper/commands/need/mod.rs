//! `need`: what it takes to win, from any ball.

use super::pairs;
use crate::printing::scoreboard::percent;
use anyhow::{Context, Result, ensure};
use bowling_helper::internal::{Advice, Bowler, GIVEN_FRAMES, outlook_against};
use bowling_helper::{Outlook, Status};
use bowling_score::internal::{
    Counts, Entry, Position, Purpose, Settings, Visitor, card_of, from_arguments, sheet_marks,
};
use bowling_score::{Game, Mark, Notation, PERFECT_SCORE, Scorecard};
use common::internal::cli::{self, counted};
use std::ffi::OsString;
use std::io::Write;

/// Columns for a line's label.
const LABEL: usize = 15;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-helper need 140 X 7/ 9- X -8 8/ -6 X 7")]
pub struct Need {
    /// The opponent's final score
    #[arg(value_parser = opponent)]
    opponent: u16,
    /// Your game so far, quoted or not; none before the first ball, or `-` for standard input
    game: Vec<OsString>,
    /// Pins to add to your score and to the opponent's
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
    /// Says what it takes.
    pub fn run(self) -> Result<()> {
        let card = self.card()?;
        let [mine, theirs] = self.handicap.unwrap_or_default().map(i32::from);
        let to_beat = i32::from(self.opponent) + theirs - mine;
        let outlook = outlook_against(card.game(), to_beat);
        let chance = self
            .average
            .map(|average| Bowler::new(average).chance_to_beat(&card, to_beat));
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
        lines.extend(details(&outlook, &card, to_beat));
        if let (Some(chance), Some(average)) = (chance, self.average) {
            let chance = percent(chance);
            lines.push((
                "Chance to win:",
                format!("{chance} with an average of {average}"),
            ));
        }
        let mut text = format!("{}\n", headline(&outlook, &card, self.opponent));
        for (label, detail) in lines {
            text += &format!("{label:<LABEL$} {detail}\n");
        }
        cli::print(&text)
    }

    fn card(&self) -> Result<Scorecard> {
        if self.game == ["-"] {
            let settings = Settings::default().in_notation(self.notation);
            let mut game = OneGame(None);
            settings
                .read_files(&[], "Type your game so far. Ctrl-D ends.", &mut game)?
                .close(Ok(()))?;
            return game.0.context("the input holds no game");
        }
        if self.game.is_empty() && cli::is_input_piped() {
            cli::Message::note(
                "this is before the first ball: give - as GAME to read standard input",
            )
            .tell();
        }
        Ok(from_arguments(&self.game, self.notation)?.1)
    }
}

/// The only game of an input.
struct OneGame(Option<Scorecard>);

impl Visitor for OneGame {
    fn purpose(&self) -> Purpose {
        Purpose::Card
    }

    fn visit(&mut self, entry: &Entry<'_>, _: &mut dyn Write) -> Result<()> {
        ensure!(self.0.is_none(), "the input holds more than one game");
        let card = entry
            .card()
            .context("the input holds a score, but no balls")?;
        self.0 = Some(card.clone());
        Ok(())
    }
}

fn headline(outlook: &Outlook, card: &Scorecard, opponent: u16) -> String {
    let is_over = card.game().is_over();
    match outlook.status {
        Status::Won if is_over => format!("You have won against {opponent}."),
        Status::Won => format!("You have already won against {opponent}."),
        Status::Open => format!("You can still win against {opponent}."),
        _ if !outlook.can_tie => format!("You cannot win against {opponent}, and no tie is left."),
        _ if is_over => format!("You cannot win against {opponent}: the game is a tie."),
        _ => format!("You cannot win against {opponent}, but you can still tie."),
    }
}

/// The lines below the headline, each with its label.
fn details(outlook: &Outlook, card: &Scorecard, to_beat: i32) -> Vec<(&'static str, String)> {
    let bowled = card.pins().count();
    let mut lines = Vec::new();
    if bowled > 0 {
        lines.push(("Your game:", sheet_marks(card, 0)));
    }
    if card.game().is_over() {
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
    lines.push(("Next ball:", next_ball(card.game(), first[0], to_beat)));

    let finished = |pins: &[u8]| card_of(card.pins().chain(pins.iter().copied()));
    let shown =
        |end: &Scorecard| format!("{} for {}", sheet_marks(end, bowled), end.game().score());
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

/// What the next ball must do, where `least` is the fewest pins that leave a win. Late in a game there
/// are few enough cases to say all that is left.
fn next_ball(game: Game, least: u8, to_beat: i32) -> String {
    if game.frame() > GIVEN_FRAMES {
        let lines = Advice::new(game, to_beat).lines(game, cli::SCREEN - LABEL - 1);
        return lines.join(&format!("\n{:LABEL$} ", ""));
    }
    let demand = match Position::of(game).mark(least) {
        Mark::Count(0) => "even a miss leaves a way to win".to_owned(),
        Mark::Count(pins) => format!("at least {}", counted(pins, "pin")),
        Mark::Spare => format!("{}, the spare", counted(least, "pin")),
        Mark::Strike => format!("{least} pins, a strike"),
    };
    format!("{demand} (frame {})", game.frame())
}
