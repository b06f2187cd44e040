//! The headings above a file's first game, and what they say of a file that cannot be read.

use crate::notation::Purpose;
use crate::notation::error::WHOLE_GAME;
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use crate::read::row::outcome::{Games, Played};
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::proposal::Sample;
use anyhow::{Result, bail};
use common::internal::cli::{clip, printable};

/// The note for line `number`, if its `text` is a heading.
pub fn heading_note(number: u64, text: &[u8]) -> Option<String> {
    inspect(text, |line| line.is_heading(Purpose::Score)).then(|| skipped(number, text))
}

pub fn skipped(number: u64, heading: &[u8]) -> String {
    format!(
        "skipped the heading in line {number}: {}",
        clip(&printable(heading), 44)
    )
}

/// What the headings so far say about the file.
#[derive(Default)]
pub struct Headings {
    /// The last that reads as a header.
    pub title: Option<Table>,
    /// Those that may be the rows of a table whose header is not known.
    pub sample: Sample,
    pub count: usize,
    /// The first few names that stood before one ball.
    names: Vec<Vec<char>>,
    /// Whether a line has started with a bracket, as JSON does.
    has_bracket: bool,
}

impl Headings {
    /// Enough for a lane's bowlers. More would make each heading cost more.
    const MAX_NAMES: usize = 32;

    /// Among the typed games under the title `Name,Score`, `Ann,90` is a score all the same.
    pub fn scores_under_title(&self, text: &[u8], parser: Parser) -> Option<Games> {
        let games = self.title.as_ref()?.games_in(text, parser)?;
        let is_scores = matches!(games.played, Played::Scores(_)) && games.is_well_shaped();
        let is_typed = || {
            games.name.contains(&b':')
                || typed::game(text, parser).is_some_and(|game| game.is_finished())
        };
        (is_scores && !is_typed()).then_some(games)
    }

    /// Whether `text`, the next line, has a key of a JSON object.
    pub fn shows_json(&mut self, text: &[u8]) -> bool {
        self.has_bracket |= matches!(text.trim_ascii_start(), [b'[' | b'{', ..]);
        let pieces = text.split(|&byte| byte == b'"');
        self.has_bracket
            && pieces
                .skip(2)
                .any(|piece| piece.trim_ascii_start().starts_with(b":"))
    }

    /// Takes a heading. `Lane,7` is one, but a name that comes again before a ball is a bowler's.
    pub fn add(&mut self, number: u64, text: &[u8], line: Line<'_>) -> Result<()> {
        if let Some(name) = line.name_before_one_ball() {
            if self.names.iter().any(|known| known == name) {
                bail!("line {number}: the file has a ball on each line, but {WHOLE_GAME}");
            } else if self.names.len() < Self::MAX_NAMES {
                self.names.push(name.to_vec());
            }
        }
        self.sample.add(number, text);
        Ok(())
    }
}
