//! Parses games that are written on the command line.
//!
//! A miss is written `-`, so a game such as `-- 9- X` looks like options to `clap`. The arguments
//! are therefore examined and adjusted before `clap` sees them.

use super::rows::diagnose;
use crate::card::Scorecard;
use crate::notation::lexer::{Lexer, characters::is_mark};
use crate::notation::line::{Line, inspect};
use crate::notation::{Notation, Origin, Purpose, parser::Parser};
use crate::read::plan::window::Window;
use crate::read::row::typed;
use anyhow::Result;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use tooling::cli::{self, UsageError, printable};

/// Describes a subcommand that takes games as command-line arguments.
pub struct GameSubcommand {
    /// The subcommand's name.
    pub name: &'static str,
    /// Which of the subcommand's positional arguments are games.
    pub games: GamePlace,
}

/// Says which of a subcommand's positional arguments are games.
#[derive(Clone, Copy)]
pub enum GamePlace {
    /// The game follows the given number of other positional arguments. All remaining arguments
    /// together form one game.
    After(usize),
    /// The subcommand takes the last frames of a game, after this many other positional arguments.
    /// A `--` is always read as a frame of two misses, and never as the end of the options.
    RestAfter(usize),
    /// The subcommand has exactly two positional arguments, and each is a whole game.
    Pair,
}

/// Parses the command line with `clap`, allowing games that start with `-` in the subcommands
/// listed in `takers`. The first of `arguments` is the program's name.
///
/// Fails if the user wrote a game where a file name is expected. The parameter `instead` is the
/// advice to show with that error.
pub fn parse_arguments<P: clap::Parser>(
    mut arguments: Vec<OsString>,
    takers: &[GameSubcommand],
    instead: &str,
) -> Result<P, UsageError> {
    let program = P::command();
    if let [_, words @ ..] = &mut arguments[..] {
        refuse_game_as_file(&program, words, instead)?;
        if let [name, rest @ ..] = words
            && let Some(taker) = takers.iter().find(|taker| name == taker.name)
            && let Some(command) = program.find_subcommand(taker.name)
        {
            protect_marks(rest, command, taker.games);
        }
    }
    Ok(cli::parse(&arguments))
}

/// Parses one game from the command-line arguments `words`. Returns the bowler's name, which may be
/// empty, and the scorecard.
pub fn from_arguments(
    words: &[OsString],
    notation: Option<Notation>,
) -> Result<(Vec<u8>, Scorecard)> {
    from_arguments_after(0, words, notation)
}

/// Parses the remainder of a game from the command-line arguments `words`, which leave out the
/// first `frames` frames. Returns the bowler's name and a scorecard on which each omitted frame is
/// two misses.
pub fn from_arguments_after(
    frames: u8,
    words: &[OsString],
    notation: Option<Notation>,
) -> Result<(Vec<u8>, Scorecard)> {
    let text = joined(words);
    let mut lexer = Lexer::default();
    let line = Line::new(&mut lexer, &text, Origin::Argument).after_frames(frames);
    let parser = Parser {
        notation,
        purpose: Purpose::Card,
    };
    match typed::card(line, &text, parser) {
        Ok((name, card)) => Ok((name.to_vec(), card)),
        Err(bad) => Err(diagnose(
            Window {
                text: &text,
                line: 1,
            },
            bad,
        )
        .into()),
    }
}

/// Inserts a space before each argument that starts with `-` but is not an option, such as the game
/// `-/X`. `clap` then treats the argument as a value, and options may still follow a game.
fn protect_marks(words: &mut [OsString], command: &clap::Command, games: GamePlace) {
    let mut values = 0;
    let mut index = 0;
    while index < words.len() {
        let word = words[index].to_string_lossy().into_owned();
        if word == "--" && ends_options(games, values, &words[index + 1..]) {
            return;
        }
        if takes_value(command, &word) {
            index += 1;
        } else if !is_option(&word) {
            values += 1;
            if word.starts_with('-') && word != "-" {
                words[index] = format!(" {word}").into();
            }
        }
        index += 1;
    }
}

/// Returns whether `word` is a long option of `command` that takes the next argument as its value.
fn takes_value(command: &clap::Command, word: &str) -> bool {
    word.strip_prefix("--").is_some_and(|name| {
        let mut options = command.get_arguments();
        options.any(|option| option.get_long() == Some(name) && option.get_action().takes_values())
    })
}

/// Returns whether a `--` on the command line means "end of options". It could also be a frame of
/// two misses.
///
/// `values` is the number of positional arguments before the `--`, and `rest` has the arguments
/// after it. The `--` ends the options only if `rest` can be all the arguments that are still
/// missing.
fn ends_options(games: GamePlace, values: usize, rest: &[OsString]) -> bool {
    match games {
        GamePlace::After(others) if values == others => match rest {
            [] => false,
            [game] => is_more_than_a_frame(game),
            [name, ..] => matches!(name.as_encoded_bytes(), [b'-', .., b':']),
        },
        GamePlace::After(others) | GamePlace::RestAfter(others) => values < others,
        GamePlace::Pair => {
            let has_option = rest.iter().any(|word| is_option(&word.to_string_lossy()));
            !rest.is_empty() && values + rest.len() == 2 && !has_option
        }
    }
}

/// Returns whether a command-line argument is clearly more than one frame of a game, as `X7/9-` and
/// `Mina: X` are. Returns `false` for an option.
fn is_more_than_a_frame(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let is_one_frame = |card: Scorecard| card.balls().all(|ball| ball.before.frame() == 1);
    let has_name = inspect(text.as_bytes(), |line| line.has_name());
    !is_option(&text) && (has_name || !Scorecard::parse(&text, None).is_ok_and(is_one_frame))
}

/// Returns whether a command-line argument is an option, such as `--json`, rather than a game that
/// starts with a miss. An option is one or two dashes and then a word that is neither bowling marks
/// nor a bowler's name.
fn is_option(argument: &str) -> bool {
    let name = argument.trim_start_matches('-');
    let dashes = argument.len() - name.len();
    let mut letters = name.chars().take_while(char::is_ascii_alphabetic);
    let is_game = name
        .split('=')
        .next()
        .is_some_and(|name| name.contains([':', ',']));
    !is_game && (1..=2).contains(&dashes) && letters.any(|c| !is_mark(c))
}

/// Joins the command-line arguments of a game into one line, separated by spaces.
fn joined(words: &[OsString]) -> Vec<u8> {
    let words: Vec<_> = words
        .iter()
        .map(|word| word.as_encoded_bytes().trim_ascii_start())
        .collect();
    let mut text = words.join(&b' ');
    // A pasted game may include a line ending.
    for byte in text.iter_mut().filter(|byte| matches!(byte, b'\r' | b'\n')) {
        *byte = b' ';
    }
    text
}

/// Fails if the command-line arguments `words` look like a game where file names are expected. The
/// error has the hint `instead`.
fn refuse_game_as_file(
    program: &clap::Command,
    words: &[OsString],
    instead: &str,
) -> Result<(), UsageError> {
    let is_file = |word: &OsString| word == "-" || word == "--" || Path::new(word).exists();
    let is_call = |word: &OsString| {
        program.find_subcommand(word).is_some() || is_option(&word.to_string_lossy())
    };
    let values = without_options(program, words);
    let game = joined(&values);
    if values.iter().all(is_file)
        || is_call(&words[0])
        || !inspect(&game, |line| line.looks_like_game())
    {
        return Ok(());
    }
    let text = format!("\"{}\" looks like a game, not a file", printable(game));
    Err(UsageError::new(text).with_hint(instead))
}

/// Returns the positional arguments among `words`, leaving out the options of `command` and their
/// values.
fn without_options(command: &clap::Command, words: &[OsString]) -> Vec<OsString> {
    let mut values = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if takes_value(command, &text) {
            words.next();
        } else if !is_option(&text) {
            values.push(word.clone());
        }
    }
    values
}
