//! The `card` command, which prints scorecards as drawings, JSON or CSV.

use crate::printing::{cards, season};
use anyhow::Result;
use bowling_score::internal::{
    Entry, OnFault, Purpose, Season, Settings, Totals, Visitor, from_arguments,
};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use tooling::cli::{self, Message, UsageError, counted};

/// The maximum number of bowlers in the table of averages that `card` prints. The limit keeps
/// memory bounded whatever the input.
const MAX_NAMES: usize = 5000;
/// The maximum number of bytes of names, in total, in the table of averages that `card` prints.
const MAX_NAME_BYTES: usize = 1 << 20;

/// The command-line arguments of `card`.
#[derive(clap::Args)]
#[command(
mut_arg("conditions", |arg| arg.conflicts_with("game")),
mut_arg("sheets", |arg| arg.conflicts_with("game")),
    mut_arg("all_sheets", |arg| arg.conflicts_with("game")),
mut_arg("columns", |arg| arg.conflicts_with("game")),
after_help = "Example:\n  bowling-score card Mina: X 7/ 9- X -8 S8/")]
pub struct Card {
    /// A game, which may be unfinished; omit it to read games from standard input
    game: Vec<OsString>,
    /// Read games from these files, one a line or in a table
    #[arg(long, num_args = 1.., conflicts_with = "game")]
    file: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Report each bad row, show the rest, and then exit with status 1
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object for each game, and nothing else
    #[arg(long)]
    json: bool,
    /// Print the games as CSV, which a spreadsheet or this program can read
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Card {
    /// Prints the scorecard of the game on the command line, or of each game in the input.
    pub fn run(self) -> Result<()> {
        let form = if self.json {
            Form::Json
        } else if self.csv {
            Form::Csv
        } else {
            Form::Drawn
        };
        let mut cards = CardPrinter {
            form,
            ..CardPrinter::default()
        };
        if self.game.is_empty() {
            let prompt =
                "Type one game a line, finished or not, such as Mina: X 7/ 9. Ctrl-D ends.";
            let settings = self.settings.on_fault(OnFault::from_flag(self.keep_going));
            return settings
                .read_files(&self.file, prompt, &mut cards)?
                .close(cards.finish());
        }
        let game = from_arguments(&self.game, self.settings.notation);
        if let (Err(_), [word]) = (&game, &self.game[..])
            && std::path::Path::new(word).is_file()
        {
            let error = UsageError::new("that is a file, not a game");
            return Err(error.with_hint("put --file before it").into());
        }
        let (name, card) = game?;
        Ok(cards.show(&Entry::new(&name, &card), &mut cli::Output)?)
    }
}

/// The output format of the `card` command.
#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    #[default]
    Drawn,
    Json,
    Csv,
}

/// Prints a scorecard for each game that is read, and collects the averages to print at the end.
#[derive(Default)]
struct CardPrinter {
    form: Form,
    shown: u64,
    without_balls: u64,
    line: Vec<u8>,
    season: Season<Totals>,
    name_bytes: usize,
    /// The number of games missing from the table of averages because it had no room for more
    /// names.
    left_out: u64,
}

impl Visitor for CardPrinter {
    fn purpose(&self) -> Purpose {
        Purpose::Card
    }

    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> Result<()> {
        if self.form == Form::Drawn && entry.is_finished() {
            self.count(entry);
        }
        Ok(self.show(entry, output)?)
    }
}

impl CardPrinter {
    fn show(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> io::Result<()> {
        self.line.clear();
        match (self.form, entry.card()) {
            (Form::Csv, _) => {
                if self.shown == 0 {
                    self.line.extend(cards::csv_header().bytes());
                }
                self.line.extend(cards::csv_row(entry).bytes());
            }
            (_, None) => {
                self.without_balls += 1;
                return Ok(());
            }
            (Form::Json, Some(card)) => {
                cli::write_json(&mut self.line, &cards::Json::of(entry, card))?
            }
            (Form::Drawn, Some(card)) => {
                if self.shown > 0 {
                    self.line.push(b'\n');
                }
                self.line.extend(cards::drawn(entry.name, card).bytes());
            }
        }
        self.shown += 1;
        output.write_all(&self.line)
    }

    /// Adds a finished game to its bowler's average, unless she is new and the table of averages is
    /// full.
    fn count(&mut self, entry: &Entry<'_>) {
        if self.season.find(entry.name).is_none() {
            if self.season.bowlers().len() == MAX_NAMES
                || self.name_bytes + entry.name.len() > MAX_NAME_BYTES
            {
                self.left_out += 1;
                return;
            }
            self.name_bytes += entry.name.len();
        }
        self.season.sums(entry.name).add(entry.score);
    }

    /// Prints what follows the last card: the table of averages, and notes on any games left out.
    fn finish(&self) -> Result<()> {
        if self.without_balls > 0 {
            let games = counted(self.without_balls, "game");
            Message::note(format!("no card for {games} with a score and no balls")).tell();
        }
        if self.shown + self.without_balls > 1 && !self.season.bowlers().is_empty() {
            cli::print("\n")?;
            season::averages(self.season.bowlers())
                .try_for_each(|line| cli::print(&(line + "\n")))?;
        }
        if self.left_out > 0 {
            cli::print(&format!(
                "The table is full: it leaves out {} of further names.\n",
                counted(self.left_out, "game")
            ))?;
        }
        Ok(())
    }
}
