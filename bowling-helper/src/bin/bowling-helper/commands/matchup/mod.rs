//! The `match` subcommand. It takes two bowlers' games so far, and prints both scorecards, the
//! score that would guarantee each the win and, given their averages, each bowler's chances.
//!
//! Start at [`Match::run`]. [`history`] computes the averages from a file of earlier games, and
//! [`live`] continues the match interactively.

mod history;
mod live;

use super::pairs;
use crate::printing::scoreboard;
use anyhow::{Context, Result};
use bowling_helper::internal::{Bowler, Side};
use bowling_score::PERFECT_SCORE;
use bowling_score::internal::{OnFault, Settings, from_arguments};
use history::History;
use live::Live;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::mem;
use std::path::PathBuf;
use tooling::cli::{self, Message, SHELL};

/// The command-line arguments of the `match` subcommand.
#[derive(clap::Args)]
#[command(
    mut_arg("notation", |arg| arg.help("Read the two games in this notation")),
    mut_arg("columns", |arg| arg.requires("history")),
    mut_arg("conditions", |arg| arg.requires("history")),
    mut_arg("sheets", |arg| arg.requires("history")),
    mut_arg("all_sheets", |arg| arg.requires("history")),
    mut_arg("encoding", |arg| arg.requires("history")),
    after_help = "Example:\n  bowling-helper match \"Mina: X 7/ 9-\" \"Jun: 9- 8/\" --average 176,143 --live"
)]
pub struct Match {
    /// The first bowler's game so far, in quotes and with an optional name, as in "Mina: X 7/" or
    /// "Mina:"
    #[arg(value_name = "GAME")]
    first: OsString,
    /// The second bowler's game so far
    #[arg(value_name = "GAME")]
    second: OsString,
    /// Handicap points to add to each bowler's score
    #[arg(long, value_name = "A,B", value_parser = pairs::handicaps)]
    handicap: Option<[u16; 2]>,
    /// Each bowler's average, to show the chances of winning
    #[arg(long, value_name = "A,B", value_parser = pairs::averages)]
    average: Option<[f64; 2]>,
    /// Take the averages from each bowler's last 30 games in this file
    #[arg(long, value_name = "FILE", conflicts_with = "average")]
    history: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Continue the match interactively, typing each ball as it is bowled
    #[arg(long)]
    live: bool,
    /// Print one JSON object, and nothing else
    #[arg(long, conflicts_with = "live")]
    json: bool,
}

impl Match {
    /// Runs the `match` subcommand: reads both games and prints the state of the match.
    pub fn run(self) -> Result<()> {
        let mut warnings = Vec::new();
        let outcome = self.read_and_show(&mut warnings);
        // Any warnings that remain were not printed because an error occurred first.
        warnings.iter().for_each(Message::tell);
        outcome
    }

    /// Reads both games and any history file, and prints the match. Warnings are collected in
    /// `warnings`, and removed from it when they are printed.
    fn read_and_show(&self, warnings: &mut Vec<Message>) -> Result<()> {
        let mut side = |text: &OsString, handicap, which: &'static str| {
            let (name, card) = from_arguments(std::slice::from_ref(text), self.settings.notation)
                .context(which)?;
            warnings.extend(score_like_game_warning(text, which));
            anyhow::Ok(Side {
                name,
                card,
                handicap,
            })
        };
        let [first, second] = self.handicap.unwrap_or_default();
        let sides = [
            side(&self.first, first, "the first game")?,
            side(&self.second, second, "the second game")?,
        ];
        let Some(file) = self.history.clone() else {
            return self.show(sides, self.average, &mem::take(warnings));
        };
        let mut history = History::new(&sides)?;
        let settings = self.settings.on_fault(OnFault::KeepGoing).in_notation(None);
        let prompt = "Type earlier games, each with its name. Ctrl-D ends.";
        let mut report = settings.read_files(&[file], prompt, &mut history)?;
        report.warnings.extend(history.recheck.warnings());
        let outcome = history.averages(&sides).and_then(|averages| {
            warnings.append(&mut report.warnings);
            if self.live {
                warnings.extend(
                    report
                        .count_of_faults()
                        .map(|faults| faults.at("in the history")),
                );
            }
            self.show(sides, Some(averages), &mem::take(warnings))
        });
        report.close(outcome)
    }

    /// Prints the match as text or JSON, or starts the interactive mode. The `warnings` are printed
    /// below the scoreboard.
    fn show(
        &self,
        sides: [Side; 2],
        averages: Option<[f64; 2]>,
        warnings: &[Message],
    ) -> Result<()> {
        let bowlers = averages.map(|averages| averages.map(Bowler::new));
        if self.live {
            let handicap = self.handicap.map(|pair| pair_option("handicap", pair));
            let average = averages.map(|pair| pair_option("average", pair));
            let options = handicap.into_iter().chain(average).collect();
            let live = Live {
                sides,
                bowlers: bowlers.as_ref(),
                options,
                warnings,
            };
            return live.run();
        }
        let shown = if self.json {
            let json = scoreboard::json(&sides, bowlers.as_ref());
            cli::write_json(&mut cli::Output, &json).map_err(Into::into)
        } else {
            cli::print(&scoreboard::text(&sides, bowlers.as_ref()))
        };
        warnings.iter().for_each(Message::tell);
        shown
    }
}

/// Formats a command-line option that has a value for each bowler, followed by a space, as in
/// `--handicap 0,5 `.
fn pair_option(name: &str, [first, second]: [impl Display; 2]) -> String {
    let value = format!("{first},{second}");
    format!(
        "--{name} {} ",
        SHELL.quote(value.as_bytes()).unwrap_or(value)
    )
}

/// Returns a warning if a game argument looks like a final score. For example, `187` is read as the
/// balls 1, 8 and 7, which is probably not what the user meant.
fn score_like_game_warning(game: &OsStr, which: &str) -> Option<Message> {
    let game = game.to_string_lossy();
    let last_part = game.rsplit(':').next()?.trim();
    let score = last_part
        .parse()
        .ok()
        .filter(|score| (100..=PERFECT_SCORE).contains(score))?;
    let warning = Message::warning(format!(
        "{which} is read ball by ball, but {score} looks like a score"
    ));
    Some(warning.with_hint(format!(
        "to bowl against a score, use: bowling-helper need {score}"
    )))
}
