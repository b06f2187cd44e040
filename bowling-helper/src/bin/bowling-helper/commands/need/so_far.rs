//! Reads the game that `need` starts from: all its balls, or a running score and the balls since.

use anyhow::{Context, Error, Result, ensure};
use bowling_helper::internal::RunningScore;
use bowling_score::internal::{
    Entry, Lexer, Purpose, Settings, Visitor, from_arguments_after, is_lone_total, sheet_marks,
};
use bowling_score::{Ball, Game, Notation, Scorecard};
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, Write};
use tooling::cli::{self, Message, UsageError};

const NO_GAME: &str = "the input holds no game";

/// The unfinished game that the user passed to `need`, either as all its balls or as a running
/// score and the balls since.
pub struct GameSoFar {
    /// The state of the game after the last ball bowled. Its score includes the points of earlier
    /// frames that the user gave as a total with `--after`.
    pub game: Game,
    /// The scorecard of the typed balls. If the game starts from a running score (`--after`), the
    /// earlier frames are filled with misses, so this card's own score leaves out their points.
    pub card: Scorecard,
    after: Option<RunningScore>,
}

impl GameSoFar {
    /// Parses the game so far from the command-line arguments `words`, or reads it from standard
    /// input if the only argument is `-`.
    pub fn read(
        words: &[OsString],
        after: Option<RunningScore>,
        notation: Option<Notation>,
    ) -> Result<Self> {
        refuse_lone_total(&words.join(OsStr::new(" ")).to_string_lossy())?;
        let card = match after {
            Some(_) if words == ["-"] => {
                let error =
                    UsageError::new("with --after, the balls are not read from standard input");
                return Err(error
                    .with_hint("give them as arguments, and a lone miss as 0")
                    .into());
            }
            Some(after) => from_arguments_after(after.frame(), words, notation)?.1,
            None if words == ["-"] => from_input(notation)?,
            None => {
                if words.is_empty() && cli::is_input_piped() {
                    Message::note(
                        "this is before the first ball: give - as GAME to read standard input",
                    )
                    .tell();
                }
                from_arguments_after(0, words, notation)?.1
            }
        };
        let mut so_far = Self {
            game: card.game(),
            card,
            after,
        };
        if let Some(after) = after {
            let later: Vec<_> = so_far.typed_balls().iter().map(|ball| ball.pins).collect();
            so_far.game = after.game(&later).map_err(Error::msg)?;
        }
        Ok(so_far)
    }

    /// Returns the balls that the user has typed.
    pub fn typed_balls(&self) -> Vec<Ball> {
        self.card.balls().skip(self.untyped_balls()).collect()
    }

    /// Describes how the typed game was understood, as in "150 after frame 7, then X 9/". The text
    /// is empty before the first ball.
    pub fn text(&self) -> String {
        let marks = sheet_marks(&self.card, self.untyped_balls());
        match self.after {
            None => marks,
            Some(after) if marks.is_empty() => after.to_string(),
            Some(after) => format!("{after}, then {marks}"),
        }
    }

    /// Returns how many balls at the start of the scorecard are placeholder misses, which stand in
    /// for the frames that a running score (`--after`) covers.
    fn untyped_balls(&self) -> usize {
        self.after.map_or(0, |after| 2 * usize::from(after.frame()))
    }
}

/// Returns an error if the typed game is only a number such as `150`, with or without a name before
/// it. That is probably a total, but would be read as the balls 1, 5 and 0.
fn refuse_lone_total(text: &str) -> Result<()> {
    let text = text
        .split_once('#')
        .map_or(text, |(before_comment, _)| before_comment);
    let game = text.rsplit_once(':').map_or(text, |(_, game)| game);
    let lexer = Lexer::of(game.as_bytes());
    let items = lexer.items();
    if !is_lone_total(items) {
        return Ok(());
    }
    let total: String = items.texts().flatten().collect();
    let error =
        Message::error(format!("{total} looks like a total, not three balls")).with_hints([
            format!(
                "for a running score, use --after FRAME:{total} with the frame that it stands under"
            ),
            "for three balls, put blanks between them".to_owned(),
        ]);
    Err(error.into())
}

/// Reads a game from standard input. Fails unless the input contains exactly one game.
fn from_input(notation: Option<Notation>) -> Result<Scorecard> {
    drop(cli::open(None, "Type your game so far. Ctrl-D ends.")?);
    // A scorecard does not record whether its balls were typed as one number, so check the raw text
    // first. `fill_buf` leaves that text in the buffer of standard input.
    let start = io::stdin()
        .lock()
        .fill_buf()
        .context("cannot read the input")?
        .to_vec();
    ensure!(!start.is_empty(), NO_GAME);
    refuse_lone_total(&String::from_utf8_lossy(&start))?;

    let settings = Settings::default().in_notation(notation);
    let mut game = OneGame(None);
    settings.read_files(&[], "", &mut game)?.close(Ok(()))?;
    game.0.context(NO_GAME)
}

/// A visitor that stores the game read from an input, and fails if there is a second game.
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
