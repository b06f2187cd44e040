//! `card`: scorecards, drawn or as JSON.

use crate::averages::Averages;
use crate::drawing;
use anyhow::Result;
use bowling_score::internal::{Entries, Entry, Purpose, Tally, joined};
use bowling_score::{Ball, FRAMES, Notation};
use common::Decoder;
use common::internal::cli;
use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score card Mina: X 7/ 9- X -8 S8/")]
pub struct Card {
    /// A game, finished or not, quoted or not; none to read games from standard input
    game: Vec<OsString>,
    /// Read games from this file, one a line
    #[arg(long, conflicts_with = "game")]
    file: Option<PathBuf>,
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    notation: Option<Notation>,
    /// Print one JSON object for each game, and nothing else
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    name: Option<Cow<'a, str>>,
    frames: Vec<Vec<u8>>,
    running: [Option<u16>; FRAMES as usize],
    score: u16,
    max: u16,
    complete: bool,
    strikes: u8,
    spares: u8,
}

impl Card {
    /// Shows the cards.
    pub fn run(self) -> Result<()> {
        if self.game.is_empty() {
            return self.show_each();
        }
        let entry = Entry::from_argument(&joined(&self.game), self.notation);
        if let (Err(_), [word]) = (&entry, &self.game[..])
            && std::path::Path::new(word).is_file()
        {
            let hint = "that is a file, not a game\nhint: put --file before it";
            return Err(cli::UsageError(hint.to_owned()).into());
        }
        Ok(self.show(&entry?, &mut cli::Output)?)
    }

    fn show_each(&self) -> Result<()> {
        let prompt = "Type one game a line, finished or not, such as Mina: X 7/ 9. Ctrl-D ends.";
        let input = Decoder::new(cli::open(self.file.as_deref(), prompt)?);
        cli::with_reader(input, cli::Output, |reader| {
            let mut games = Entries::new(self.notation, Purpose::Card);
            let (mut averages, mut shown) = (Averages::default(), 0_u64);
            while let Some(entry) = games.next(reader)? {
                if shown > 0 && !self.json {
                    writeln!(reader.output())?;
                }
                self.show(&entry, reader.output())?;
                shown += 1;
                if entry.card.game().is_over() && !self.json {
                    averages.add(entry.name.unwrap_or_default(), entry.card.game().score());
                }
            }
            if shown > 1 {
                averages.write(reader.output())?;
            }
            Ok(())
        })
    }

    fn show(&self, Entry { name, card }: &Entry, output: &mut impl Write) -> io::Result<()> {
        if self.json {
            let pins = |frame: &Vec<Ball>| frame.iter().map(|ball| ball.pins).collect();
            let tally = Tally::of(card);
            let json = Json {
                name: name.as_deref().map(String::from_utf8_lossy),
                frames: card.frames().iter().map(pins).collect(),
                running: card.running(),
                score: card.game().score(),
                max: card.game().best_score(),
                complete: card.game().is_over(),
                strikes: tally.strikes,
                spares: tally.spares,
            };
            return cli::write_json(output, &json);
        }
        if let Some(name) = name {
            writeln!(
                output,
                "{}",
                cli::clip(&cli::printable(name), drawing::WIDTH)
            )?;
        }
        writeln!(output, "{}", drawing::draw(card))
    }
}
