//! `card`: scorecards, drawn or as JSON.

use crate::averages::Averages;
use crate::drawing;
use crate::reading::Reading;
use anyhow::Result;
use bowling_score::internal::{MAX_BALLS, Purpose, Rows, Tally, Visitor, from_argument, joined};
use bowling_score::{FRAMES, Scorecard};
use common::Reader;
use common::internal::cli::{self, counted};
use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score card Mina: X 7/ 9- X -8 S8/")]
pub struct Card {
    /// A game, finished or not, quoted or not; none to read games from standard input
    game: Vec<OsString>,
    /// Read games from these files, one a line or in a table
    #[arg(long, num_args = 1.., conflicts_with = "game")]
    file: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Report each faulty row, show the rest, and then exit with 1
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object for each game, and nothing else
    #[arg(long)]
    json: bool,
}

impl Card {
    /// Shows the cards.
    pub fn run(self) -> Result<()> {
        let mut cards = Cards {
            is_json: self.json,
            ..Cards::default()
        };
        if self.game.is_empty() {
            let prompt =
                "Type one game a line, finished or not, such as Mina: X 7/ 9. Ctrl-D ends.";
            let faults = self
                .reading
                .settings(self.keep_going)
                .read_files(&self.file, prompt, &mut cards)?;
            cards.finish()?;
            return faults.into_result();
        }
        let game = from_argument(&joined(&self.game), self.reading.notation);
        if let (Err(_), [word]) = (&game, &self.game[..])
            && std::path::Path::new(word).is_file()
        {
            let hint = "that is a file, not a game\nhint: put --file before it";
            return Err(cli::UsageError(hint.to_owned()).into());
        }
        let (name, card) = game?;
        Ok(cards.show(&name, &card, &mut cli::Output)?)
    }
}

/// The cards that have been shown.
#[derive(Default)]
struct Cards {
    is_json: bool,
    shown: u64,
    without_balls: u64,
    averages: Averages,
}

impl Visitor for Cards {
    const PURPOSE: Purpose = Purpose::Card;

    fn visit<R: Read, W: Write>(
        &mut self,
        rows: &Rows<'_>,
        reader: &mut Reader<R, W>,
    ) -> Result<()> {
        let entry = rows.entry();
        match &entry.card {
            Some(card) => self.show(&entry.name, card, reader.output())?,
            None => self.without_balls += 1,
        }
        if !self.is_json && entry.card.as_ref().is_none_or(|card| card.game().is_over()) {
            self.averages.add(entry.name.clone(), entry.score);
        }
        Ok(())
    }
}

impl Cards {
    fn show(&mut self, name: &[u8], card: &Scorecard, output: &mut impl Write) -> io::Result<()> {
        self.shown += 1;
        if self.is_json {
            return write_json(name, card, output);
        }
        if self.shown > 1 {
            writeln!(output)?;
        }
        if !name.is_empty() {
            writeln!(
                output,
                "{}",
                cli::clip(&cli::printable(name), drawing::WIDTH)
            )?;
        }
        writeln!(output, "{}", drawing::draw(card))
    }

    fn finish(&self) -> io::Result<()> {
        if self.without_balls > 0 {
            let games = counted(self.without_balls, "game");
            cli::note(format_args!(
                "note: no card for {games} with a score and no balls"
            ));
        }
        if self.shown + self.without_balls > 1 {
            self.averages.write(&mut cli::Output)?;
        }
        Ok(())
    }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    name: Option<Cow<'a, str>>,
    frames: &'a [&'a [u8]],
    running: [Option<u16>; FRAMES as usize],
    score: u16,
    max: u16,
    complete: bool,
    strikes: u8,
    spares: u8,
}

fn write_json(name: &[u8], card: &Scorecard, output: &mut impl Write) -> io::Result<()> {
    let (mut pins, mut ends, mut count) = ([0; MAX_BALLS], [0; FRAMES as usize + 1], 0);
    for (index, ball) in card.balls().enumerate() {
        count = ball.before.frame().into();
        (pins[index], ends[count]) = (ball.pins, index + 1);
    }
    let frames: [_; FRAMES as usize] =
        std::array::from_fn(|frame| pins.get(ends[frame]..ends[frame + 1]).unwrap_or_default());
    let (game, tally) = (card.game(), Tally::of(card));
    let json = Json {
        name: (!name.is_empty()).then(|| String::from_utf8_lossy(name)),
        frames: &frames[..count],
        running: card.running(),
        score: game.score(),
        max: game.best_score(),
        complete: game.is_over(),
        strikes: tally.strikes,
        spares: tally.spares,
    };
    cli::write_json(output, &json)
}
