//! Games on the command line, where a miss looks like the start of an option.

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

/// A subcommand that takes games as arguments.
pub struct GameTaker {
    /// The subcommand's name.
    pub name: &'static str,
    /// The place of the games among the subcommand's values.
    pub games: GamePlace,
}

/// Where games stand among a subcommand's values.
#[derive(Clone, Copy)]
pub enum GamePlace {
    /// All values after so many others are one game.
    After(usize),
    /// As `After`, but the game may start at any frame. So a `--` among its values is always a
    /// frame: what follows, such as `XXX`, may be the tenth.
    RestAfter(usize),
    /// There are two values, and each is a game.
    Pair,
}

/// Parses the `arguments`, of which the first is the program. A game where a FILE belongs is refused,
/// with the hint `instead`.
pub fn parse_arguments<P: clap::Parser>(
    mut arguments: Vec<OsString>,
    takers: &[GameTaker],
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

/// Returns the name, which may be empty, and the card of a game that was given in these `words`.
pub fn from_arguments(
    words: &[OsString],
    notation: Option<Notation>,
) -> Result<(Vec<u8>, Scorecard)> {
    from_arguments_after(0, words, notation)
}

/// As [`from_arguments`], for `words` that start after so many `frames`. On the card, each of
/// those frames is two misses.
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

/// Puts a space before each of a `command`'s `words` that is marks and starts with `-`. So `clap` takes
/// it for a value, and options may still follow a game.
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

/// Whether `word` is an option of `command` whose value is the next word.
fn takes_value(command: &clap::Command, word: &str) -> bool {
    word.strip_prefix("--").is_some_and(|name| {
        let mut options = command.get_arguments();
        options.any(|option| option.get_long() == Some(name) && option.get_action().takes_values())
    })
}

/// Whether a `--` after so many `values` ends the options. It is a frame of two misses, unless the
/// `rest` of the words has all the values that are still needed.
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

/// Whether an argument must be a whole game, and cannot be the second frame of one.
fn is_more_than_a_frame(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let is_one_frame = |card: Scorecard| card.balls().all(|ball| ball.before.frame() == 1);
    let has_name = inspect(text.as_bytes(), |line| line.has_name());
    !is_option(&text) && (has_name || !Scorecard::parse(&text, None).is_ok_and(is_one_frame))
}

/// Whether an argument is one or two dashes and then a word, which is neither marks nor a bowler's name.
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

/// Returns the words of a game as one line.
fn joined(words: &[OsString]) -> Vec<u8> {
    let words: Vec<_> = words
        .iter()
        .map(|word| word.as_encoded_bytes().trim_ascii_start())
        .collect();
    let mut text = words.join(&b' ');
    // A pasted game may bring a line end along.
    for byte in text.iter_mut().filter(|byte| matches!(byte, b'\r' | b'\n')) {
        *byte = b' ';
    }
    text
}

/// Refuses a call whose `words` are a game where a FILE belongs, and points to `instead`.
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

/// Returns those of a `command`'s `words` that are neither an option nor its value.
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
