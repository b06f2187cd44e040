//! The lines above a file's games.

use crate::notation::Purpose;
use crate::notation::error::WHOLE_GAME;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;

use crate::read::row::typed;
use common::internal::cli::{clip, printable};

/// A line that is passed over because it stands above the games.
pub struct Title<'a> {
    pub line: u64,
    pub text: &'a [u8],
    /// Whether it looks so much like a game that it gets a warning, and not a note.
    pub may_be_game: bool,
}

/// The note for line `number`, if its `text` is a heading.
pub fn heading_note(number: u64, text: &[u8]) -> Option<String> {
    inspect(text, |line| line.is_heading(Purpose::Score)).then(|| skipped_note(number, text))
}

/// The note for a `heading` in line `number`.
pub fn skipped_note(number: u64, heading: &[u8]) -> String {
    format!(
        "skipped the heading in line {number}: {}",
        clip(&printable(heading), 44)
    )
}

/// Whether a line that is no heading holds more of a game than a year, a date or a row of numbers
/// does by chance: it is legal up to the sixth frame, or is mostly marks and has a strike or a spare.
pub fn may_be_game(text: &[u8]) -> bool {
    let parser = Parser {
        notation: None,
        purpose: Purpose::Card,
    };
    let is_long = typed::game(text, parser).is_some_and(|card| card.game().frame() > 5);
    let has_mark = text
        .split(|byte| b" ,;\t|".contains(byte))
        .any(|item| matches!(item, b"X" | b"x" | [_, b'/']));
    is_long || (has_mark && inspect(text, |line| line.is_mostly_marks()))
}

/// Watches the lines above the games for signs of a file that no flags would read.
#[derive(Default)]
pub struct OtherFormats {
    has_bracket: bool,
    /// The names that have stood before a single ball.
    names: Vec<Vec<char>>,
}

impl OtherFormats {
    /// Refuses JSON and HTML by the next line, which is no game.
    pub fn check_markup(&mut self, text: &[u8]) -> Result<(), String> {
        let text = text.trim_ascii_start();
        self.has_bracket |= matches!(text, [b'[' | b'{', ..]);
        let mut after_quotes = text.split(|&byte| byte == b'"').skip(2);
        if self.has_bracket && after_quotes.any(|rest| rest.trim_ascii_start().starts_with(b":")) {
            return Err(
                "this is JSON, not a table or typed games\nhint: export the games as CSV"
                    .to_owned(),
            );
        }
        let is_tag = |tag: &[u8]| {
            tag.starts_with(b"html") || tag.starts_with(b"table") || tag.starts_with(b"!doctype")
        };
        if text.starts_with(b"<")
            && text
                .to_ascii_lowercase()
                .split(|&byte| byte == b'<')
                .any(is_tag)
        {
            return Err("this is HTML, not a table or typed games\nhint: open it in a spreadsheet, and save it as CSV".to_owned());
        }
        Ok(())
    }

    /// Refuses a file with a ball on each line, by its next heading. `Lane,7` is a heading, but a
    /// name that comes before a ball again is a bowler's.
    pub fn check_heading(&mut self, text: &[u8]) -> Result<(), String> {
        match inspect(text, |line| {
            line.name_before_one_ball().map(<[char]>::to_vec)
        }) {
            Some(name) if self.names.contains(&name) => {
                return Err(format!(
                    "the file has a ball on each line, but {WHOLE_GAME}"
                ));
            }
            name => self.names.extend(name),
        }
        Ok(())
    }
}
