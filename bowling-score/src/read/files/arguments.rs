//! Games on the command line, where a miss looks like the start of an option.

use super::rows::diagnose;
use crate::card::Scorecard;
use crate::notation::lexer::{Lexer, characters::is_mark};
use crate::notation::line::{Line, inspect};
use crate::notation::{Notation, Origin, Purpose, parser::Parser};
use crate::read::row::typed;
use anyhow::Result;
use common::Reader;
use common::internal::cli::{self, UsageError, printable};
use std::ffi::OsString;
use std::path::Path;

/// Parses the command line. `takers` are the subcommands that take games, each with how many values
/// come before its game, or `None` if each value is a game. A game where a FILE belongs is refused,
/// with the hint `instead`.
pub fn parse_arguments<P: clap::Parser>(
    takers: &[(&str, Option<usize>)],
    instead: &str,
) -> Result<P, UsageError> {
    refuse_game_as_file(&P::command(), instead)?;
    Ok(cli::parse(&with_marks_as_values(&P::command(), takers)))
}

/// The name, which may be empty, and the card of a game that was given in these `words`.
pub fn from_arguments(
    words: &[OsString],
    notation: Option<Notation>,
) -> Result<(Vec<u8>, Scorecard)> {
    let (mut lexer, text) = (Lexer::default(), joined(words));
    let (line, purpose) = (
        Line::new(&mut lexer, &text, Origin::Argument),
        Purpose::Card,
    );
    match typed::card(line, &text, Parser { notation, purpose }) {
        Ok((name, card)) => Ok((name.to_vec(), card)),
        Err(bad) => {
            let mut reader = Reader::new(&text[..]);
            let _ = reader.peek(text.len()); // A slice cannot fail.
            Err(diagnose(&mut reader, bad).into())
        }
    }
}

/// The arguments of `program`, with a space before each that is marks starting with `-`. So `clap`
/// takes it for a value, and options may still follow a game.
fn with_marks_as_values(
    program: &clap::Command,
    takers: &[(&str, Option<usize>)],
) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let taker = takers
        .iter()
        .find(|(name, _)| arguments.get(1).is_some_and(|first| first == name));
    let Some((command, leading)) =
        taker.and_then(|&(name, leading)| Some((program.find_subcommand(name)?, leading)))
    else {
        return arguments;
    };
    let takes_value = |text: &str| {
        let mut options = command
            .get_arguments()
            .filter(|option| option.get_action().takes_values());
        options.any(|option| {
            option
                .get_long()
                .is_some_and(|long| text.strip_prefix("--") == Some(long))
        })
    };
    let (mut values, mut is_option_value) = (0, false);
    for index in 2..arguments.len() {
        let text = arguments[index].to_string_lossy().into_owned();
        if std::mem::replace(&mut is_option_value, takes_value(&text)) {
            continue;
        }
        // `--` is a frame of two misses, unless all the values that are needed follow it.
        let ends_options = || match (leading, &arguments[index + 1..]) {
            (Some(leading), _) if values < leading => true,
            (Some(leading), [name, _, ..]) => {
                values == leading
                    && name.as_encoded_bytes().ends_with(b":")
                    && name.as_encoded_bytes().starts_with(b"-")
            }
            (Some(leading), [game]) => values == leading && is_more_than_a_frame(game),
            (None, rest) => {
                values + rest.len() == 2
                    && !rest.is_empty()
                    && !rest.iter().any(|word| is_option(&word.to_string_lossy()))
            }
            _ => false,
        };
        if text == "--" && ends_options() {
            break;
        }
        if is_option(&text) {
            continue;
        }
        values += 1;
        if text.starts_with('-') && text != "-" {
            arguments[index] = format!(" {text}").into();
        }
    }
    arguments
}

/// Whether an argument must be a whole game, and cannot be the second frame of one.
fn is_more_than_a_frame(argument: &OsString) -> bool {
    let text = argument.to_string_lossy();
    let is_frame = |card: Scorecard| card.balls().all(|ball| ball.before.frame() == 1);
    !is_option(&text)
        && (inspect(text.as_bytes(), |line| line.has_name())
            || !Scorecard::parse(&text, None).is_ok_and(is_frame))
}

/// Dashes and then a name that cannot be marks, and is no bowler's before a game.
fn is_option(argument: &str) -> bool {
    let name = argument.trim_start_matches('-');
    let mut letters = name.chars().take_while(char::is_ascii_alphabetic);
    let is_game = name
        .split('=')
        .next()
        .is_some_and(|name| name.contains([':', ',']));
    !is_game && (1..=2).contains(&(argument.len() - name.len())) && letters.any(|c| !is_mark(c))
}

/// The words of a game as one line.
fn joined(words: &[OsString]) -> Vec<u8> {
    let words = words
        .iter()
        .map(|word| word.as_encoded_bytes().trim_ascii_start());
    let text = words.collect::<Vec<_>>().join(&b' ');
    // A pasted game may bring a line end along.
    Vec::from_iter(
        text.into_iter()
            .map(|byte| if b"\r\n".contains(&byte) { b' ' } else { byte }),
    )
}

/// Refuses a call that has a game where a FILE belongs, and points to `instead`.
fn refuse_game_as_file(program: &clap::Command, instead: &str) -> Result<(), UsageError> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let is_file = |word: &OsString| word == "-" || word == "--" || Path::new(word).exists();
    let is_call = |word: &OsString| {
        program.find_subcommand(word).is_some() || is_option(&word.to_string_lossy())
    };
    let game = joined(&words);
    if words.iter().all(is_file)
        || is_call(&words[0])
        || !inspect(&game, |line| line.looks_like_game())
    {
        return Ok(());
    }
    let game = printable(game);
    Err(UsageError(format!(
        "\"{game}\" looks like a game, not a file\nhint: {instead}"
    )))
}
