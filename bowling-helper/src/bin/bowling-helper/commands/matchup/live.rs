//! `match --live`: keeps score of a match interactively, as the user types each ball.

use crate::printing::scoreboard::{self, label};
use anyhow::Result;
use bowling_helper::internal::{Bowler, Side};
use bowling_score::internal::{CalledBall, find_bowler, typed_line};
use common::{Decoder, ReadError, Reader};
use std::io::{self, IsTerminal, Read, Write};
use tooling::cli::{self, Message, SHELL};

const HELP: &str = "\
Type a ball for whoever is up: X, /, - or the pins.
F is a foul, and (8) a split.
A frame may stand together, as in 72 or 9/.
Put a blank before the next bowler's balls.
A name and a colon, as in Mina: X, give the balls to her.
u undoes a line, and q quits.";
const CLEAR_SCREEN: &str = "\x1B[H\x1B[2J";

/// An interactive match, to which the user adds balls as they are bowled.
pub struct Live<'a> {
    pub sides: [Side; 2],
    pub bowlers: Option<&'a [Bowler; 2]>,
    /// The `--handicap` and `--average` options as text, for the printed command that resumes the
    /// match.
    pub options: String,
    /// Warnings about the input that may make the chances of winning wrong. They are printed again
    /// each time the screen is cleared.
    pub warnings: &'a [Message],
}

impl Live<'_> {
    /// Reads balls from standard input and updates the scoreboard until the user quits. Then prints
    /// the command that resumes the match.
    pub fn run(mut self) -> Result<()> {
        let input = Decoder::new(cli::open(None, "")?);
        cli::with_reader(input, cli::Output, |reader| {
            let outcome = self.prompt_loop(reader);
            writeln!(reader.output(), "\n{}", self.command())?;
            outcome
        })
    }

    /// Returns a shell command that recreates the current state of the match.
    fn command(&self) -> String {
        let games = self.sides.each_ref().map(|side| {
            let quoted = |name: &[u8]| SHELL.quote(&typed_line(name, &side.card));
            // If a name cannot be quoted for the shell, replace it, so that the balls are kept.
            quoted(&side.name)
                .or_else(|| quoted(b"Bowler"))
                .unwrap_or_default()
        });
        format!("bowling-helper match {}{}", self.options, games.join(" "))
    }

    /// Shows the scoreboard, prompts for a line and applies it, until the user quits or the input
    /// ends.
    fn prompt_loop<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<()> {
        let mut earlier = Vec::new();
        let mut has_changed = true;
        let clears = io::stdout().is_terminal();
        let start = if clears { CLEAR_SCREEN } else { "\n" };
        let mut warnings = self.warnings;
        loop {
            if has_changed {
                // The command is always on the screen, so that not even Ctrl-C loses a ball.
                writeln!(
                    reader.output(),
                    "{start}{}\n{}",
                    scoreboard::text(&self.sides, self.bowlers),
                    self.command()
                )?;
                reader.output().flush()?;
                warnings.iter().for_each(Message::tell);
                if !clears {
                    warnings = &[];
                }
            }
            write!(reader.output(), "{}: ", self.prompt())?;
            let slip = match reader.line() {
                Ok(None) => return Ok(()),
                Ok(Some(line)) => match &line.bytes.trim_ascii().to_ascii_lowercase()[..] {
                    b"q" | b"quit" | b"exit" => return Ok(()),
                    b"h" | b"help" | b"?" => {
                        writeln!(reader.output(), "{HELP}")?;
                        has_changed = false;
                        continue;
                    }
                    b"u" | b"undo" => self.undo(&mut earlier),
                    _ => self.bowl(line.bytes, &mut earlier),
                },
                Err(error @ ReadError::LongLine(_)) => {
                    reader.skip_to_line_end()?;
                    reader.line()?;
                    Err(error.reason())
                }
                Err(error) => return Err(error.into()),
            };
            has_changed = slip.is_ok();
            if let Err(slip) = slip {
                writeln!(reader.output(), "Once more: {slip}.")?;
            }
        }
    }

    /// Undoes the last line of input, by restoring the most recent state from the stack `earlier`.
    fn undo(&mut self, earlier: &mut Vec<[Side; 2]>) -> Result<(), String> {
        self.sides = earlier.pop().ok_or("there is nothing to undo")?;
        Ok(())
    }

    /// Adds the balls typed in `line` to the match, and pushes the previous state onto the undo
    /// stack `earlier`. If any ball is invalid, nothing changes and an error message is returned.
    fn bowl(&mut self, line: &[u8], earlier: &mut Vec<[Side; 2]>) -> Result<(), String> {
        let sides = self.after(line)?;
        earlier.push(std::mem::replace(&mut self.sides, sides));
        Ok(())
    }

    /// Returns the index (0 or 1) of the bowler that the user means by `name`, or an error message
    /// if the name matches neither bowler or both.
    fn side_called(&self, name: &[u8]) -> Result<usize, String> {
        let labels = [0, 1].map(|side| label(&self.sides, side));
        let names = [0, 1].map(|side| match &self.sides[side].name[..] {
            [] => labels[side].as_bytes(),
            name => name,
        });
        let side = find_bowler(&names, name).map_err(|doubt| doubt.to_string())?;
        side.ok_or_else(|| format!("nobody here is called {}", cli::quoted(name)))
    }

    fn prompt(&self) -> String {
        let Some(side) = whose_ball(&self.sides) else {
            return "Both games are over (help, undo, quit)".to_owned();
        };
        let game = self.sides[side].card.game();
        let rack = if game.is_fresh_rack() {
            String::new()
        } else {
            format!(", {} standing", game.standing())
        };
        format!(
            "{}, frame {}{rack} (help, undo, quit)",
            label(&self.sides, side),
            game.frame()
        )
    }

    /// Returns both bowlers' games with the balls typed in `line` added. Each ball goes to the
    /// bowler whose turn it is, unless the line starts with a name and a colon.
    fn after(&self, line: &[u8]) -> Result<[Side; 2], String> {
        let mut sides = self.sides.clone();
        let mut marks = line;
        let mut named = None;
        if let Some(colon) = line.iter().rposition(|&byte| byte == b':') {
            named = Some(self.side_called(&line[..colon])?);
            marks = &line[colon + 1..];
        }
        let groups = CalledBall::all_in(marks)?;
        if groups.is_empty() {
            return Err("type X, /, - or the pins".to_owned());
        }
        for group in groups {
            let side = named.or(whose_ball(&sides)).ok_or("both games are over")?;
            for ball in group {
                let place = format!(
                    "{}, frame {}",
                    label(&sides, side),
                    sides[side].card.game().frame()
                );
                if named.or(whose_ball(&sides)) == Some(1 - side) {
                    return Err(format!(
                        "those marks run past the end of {}'s frame: put a blank before the next bowler's",
                        label(&sides, side)
                    ));
                }
                ball.add_to(&mut sides[side].card)
                    .map_err(|why| format!("{why} ({place})"))?;
            }
        }
        Ok(sides)
    }
}

/// Returns the index of the bowler whose turn it is, or `None` if both games are over. A bowler in
/// the middle of a frame finishes it. Otherwise the bowler in the earlier frame goes next, or the
/// first bowler if both are in the same frame.
fn whose_ball(sides: &[Side; 2]) -> Option<usize> {
    let playing = (0..2)
        .map(|side| (side, sides[side].card.game()))
        .filter(|(_, game)| !game.is_over());
    playing
        .min_by_key(|(_, game)| (game.is_fresh_rack() && !game.is_fill(), game.frame()))
        .map(|(side, _)| side)
}
