//! Games on the command line, where a miss looks like the start of an option.

use crate::notation::parser::{is_mark, looks_like_game};
use common::internal::cli::{UsageError, printable};
use std::ffi::OsString;
use std::path::Path;

/// The program's arguments, with a space before each one after `subcommand` that is marks
/// starting with `-`. So `clap` takes it for a value, and options may still follow a game.
/// `leading` values come before the game.
pub fn with_marks_as_values(subcommand: &str, leading: usize) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.get(1).is_none_or(|first| first != subcommand) {
        return arguments;
    }
    let (mut values, mut is_option_value) = (0, false);
    for index in 2..arguments.len() {
        let text = arguments[index].to_string_lossy().into_owned();
        if std::mem::replace(
            &mut is_option_value,
            text == "--file" || text == "--notation",
        ) {
            continue;
        }
        // `--` is a frame of two misses, unless it stands before the leading values or before a
        // whole game in one argument.
        let before_game = matches!(&arguments[index + 1..], [game] if game.len() > 3);
        if text == "--" && (values < leading || (values == leading && before_game)) {
            break;
        }
        if is_option(&text) {
            continue;
        }
        values += 1;
        if text.starts_with('-') {
            arguments[index] = format!(" {text}").into();
        }
    }
    arguments
}

/// Dashes and then a name that cannot be marks.
fn is_option(argument: &str) -> bool {
    let name = argument.trim_start_matches('-');
    let mut letters = name.chars().take_while(char::is_ascii_alphabetic);
    (1..=2).contains(&(argument.len() - name.len())) && letters.any(|c| !is_mark(c))
}

/// The words of a game as one line.
pub fn joined(words: &[OsString]) -> Vec<u8> {
    let words = words
        .iter()
        .map(|word| word.as_encoded_bytes().trim_ascii_start());
    words.collect::<Vec<_>>().join(&b' ')
}

/// Refuses a call that has a game where a FILE belongs, and points to `instead`.
pub fn refuse_game_as_file(program: &clap::Command, instead: &str) -> Result<(), UsageError> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let is_file = |word: &OsString| word == "-" || word == "--" || Path::new(word).exists();
    let is_call = |word: &OsString| {
        program.find_subcommand(word).is_some() || is_option(&word.to_string_lossy())
    };
    let game = joined(&words);
    if words.iter().all(is_file) || is_call(&words[0]) || !looks_like_game(&game) {
        return Ok(());
    }
    let game = printable(game);
    Err(UsageError(format!(
        "\"{game}\" looks like a game, not a file\nhint: {instead}"
    )))
}
