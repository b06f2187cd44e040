//! `match`: two games so far, what clinches the match, and each side's chance.

use crate::live::Live;
use crate::{history, pairs, scoreboard};
use anyhow::{Context, Result};
use bowling_helper::internal::{Bowler, Side};
use bowling_score::Notation;
use bowling_score::internal::{ColumnChoice, Faults, Settings, from_argument};
use common::internal::{Encoding, cli};
use std::ffi::OsString;
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  bowling-helper match 'Mina: X 7/ 9-' 'Jun: 9- 8/' --average 176,143 --live"
)]
pub struct Match {
    /// The game of whoever bowls first, in quotes, with a name or not, as in "Mina: X 7/" or "Mina:"
    #[arg(value_name = "GAME")]
    first: OsString,
    /// The other game
    #[arg(value_name = "GAME")]
    second: OsString,
    /// Pins to add to each side
    #[arg(long, value_name = "A,B", value_parser = pairs::handicaps)]
    handicap: Option<[u16; 2]>,
    /// Each side's average, to show its chance of winning
    #[arg(long, value_name = "A,B", value_parser = pairs::averages)]
    average: Option<[f64; 2]>,
    /// Take the averages from each bowler's last 30 games in this file
    #[arg(long, value_name = "FILE", conflicts_with = "average")]
    history: Option<PathBuf>,
    /// Say which column of that file holds the game, name, date or score
    #[arg(long, value_name = "ROLE=NAME", requires = "history")]
    column: Vec<ColumnChoice>,
    /// The encoding of that file, if it is not UTF-8
    #[arg(long, value_name = "LABEL", requires = "history")]
    encoding: Option<Encoding>,
    /// Read the two games in this notation
    #[arg(long)]
    notation: Option<Notation>,
    /// Go on ball by ball, as they are typed
    #[arg(long)]
    live: bool,
    /// Print one JSON object, and nothing else
    #[arg(long, conflicts_with = "live")]
    json: bool,
}

impl Match {
    /// Shows the match.
    pub fn run(self) -> Result<()> {
        let side = |text: &OsString, handicap, which: &'static str| {
            let (name, card) =
                from_argument(text.as_encoded_bytes().trim_ascii_start(), self.notation)
                    .context(which)?;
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
        let (averages, faults) = match self.history {
            Some(file) => {
                let settings = Settings {
                    notation: None,
                    encoding: self.encoding.unwrap_or_default(),
                    columns: self.column,
                    keep_going: true,
                };
                history::averages(&sides, file, &settings)
                    .map(|(averages, faults)| (Some(averages), faults))?
            }
            None => (self.average, Faults::default()),
        };
        let bowlers = averages.map(|averages| averages.map(Bowler::new));
        if self.live {
            let handicap = self.handicap.map(|[a, b]| format!("--handicap {a},{b} "));
            let options = handicap
                .into_iter()
                .chain(averages.map(|[a, b]| format!("--average {a},{b} ")))
                .collect();
            Live {
                sides,
                bowlers: bowlers.as_ref(),
                options,
            }
            .run()?;
        } else if self.json {
            cli::write_json(
                &mut cli::Output,
                &scoreboard::json(&sides, bowlers.as_ref()),
            )?;
        } else {
            cli::print(&scoreboard::text(&sides, bowlers.as_ref()))?;
        }
        faults.into_result()
    }
}
