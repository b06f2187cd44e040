//! What stands above a file's first game: headings, a header, or signs of a file that holds none.

use crate::notation::error::{ENCODING_HINT, NotationError, OTHER_COLUMNS, WHOLE_GAME};
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use crate::solver::game::Game;
use crate::table::columns::ColumnChoice;
use crate::table::header::{BadHeader, Header};
use crate::table::records::{MAX_ROW, Records};
use anyhow::{Result, bail};
use common::internal::cli::{Diagnostic, clip, printable};
use common::{LINE_LIMIT, Reader};
use std::io::{self, Read, Write};

/// A tie between two goes to the earlier.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// How `.xlsx` and `.ods` files start, and `.xls` files.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Refuses a workbook, if `reader` is at the start of one. It waits only on the first bytes of one.
pub fn refuse_workbook(
    reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
) -> Result<()> {
    'kinds: for start in WORKBOOKS {
        for (offset, &byte) in start.iter().enumerate() {
            if reader.peek(offset)? != Some(byte) {
                continue 'kinds;
            }
        }
        bail!("this is a workbook, not text\nhint: save the sheet as CSV");
    }
    Ok(())
}

/// The note for a heading that was passed over.
pub fn heading_note(line: u64, heading: &[u8]) -> String {
    format!(
        "skipped the heading in line {line}: {}",
        clip(&printable(heading), 44)
    )
}

/// A header, with its cells.
pub struct Found {
    pub header: Header,
    pub records: Records,
    /// The length of its row.
    pub length: usize,
}

/// The header that `reader` is at, if it is at one, by the separator that makes the most of it.
pub fn find_header<R: Read, W: Write>(
    reader: &mut Reader<R, W>,
    choices: &[ColumnChoice],
    parser: Parser,
) -> Result<Option<Found>> {
    let Some(line) = reader.peek_line(MAX_ROW)? else {
        return Ok(None);
    };
    // A quote that is left open has the row go on in the next line. That is not waited for after a game.
    let goes_on = line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let is_game = || inspect(line, |line| line.looks_like_game());
    let mut separators = Vec::from_iter(
        SEPARATORS
            .into_iter()
            .filter(|separator| goes_on || line.contains(separator)),
    );
    if (goes_on || separators.is_empty()) && is_game() {
        return Ok(None);
    } else if separators.is_empty() {
        separators.push(SEPARATORS[0]);
    }
    let (mut best, mut refusal) = (None::<Found>, None);
    for mut records in separators.into_iter().map(Records::new) {
        let Ok(length) = records.load(reader)? else {
            continue;
        };
        match Header::of(&Vec::from_iter(records.cells(0)), choices) {
            Ok(Some(header))
                if best
                    .as_ref()
                    .is_none_or(|best| header.known > best.header.known) =>
            {
                best = Some(Found {
                    header,
                    records,
                    length,
                });
            }
            Ok(_) => {}
            Err(bad) => {
                refusal = Some((records.offset(&reader.unread()[..length], bad.column), bad))
            }
        }
    }
    // Above a whole game, a header that cannot be used is a mere title.
    if let (None, Some((offset, BadHeader { cause, hint, .. }))) = (&best, refusal)
        && !game_below_headings(reader, parser)?.is_some_and(Game::is_over)
    {
        reader.skip_bytes(offset);
        bail!(Diagnostic::at(reader, "", cause).with_hint(Some(hint)));
    }
    Ok(best)
}

/// The typed game that comes next, if only headings and comments stand before it. It looks
/// [`LINE_LIMIT`] bytes ahead, and leaves them unread.
pub fn game_below_headings(
    reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    parser: Parser,
) -> io::Result<Option<Game>> {
    let game_in = |line: Line<'_>| {
        let is_passed = line.is_blank() || line.is_heading(parser.purpose);
        (!is_passed).then(|| parser.line(line).ok().map(|(card, _)| card.game()))
    };
    let mut start = 0;
    for end in 0..LINE_LIMIT {
        let byte = reader.peek(end)?;
        if let None | Some(b'\n' | b'\r') = byte {
            match inspect(&reader.unread()[start..end], game_in) {
                None if byte.is_some() => start = end + 1,
                game => return Ok(game.flatten()),
            }
        }
    }
    Ok(None)
}

/// What the headings so far say about the file.
#[derive(Default)]
pub struct Headings {
    /// The line of the last that was a row of cells, and that row.
    last_row: Option<(u64, Vec<u8>)>,
    /// The first few names that stood before one ball.
    names: Vec<Vec<char>>,
}

impl Headings {
    /// Enough for a lane's bowlers. More would make each heading cost more.
    const MAX_NAMES: usize = 32;

    /// Takes a heading. `Lane,7` is one, but a name that comes again before a ball is a bowler's.
    pub fn add(&mut self, number: u64, text: &[u8], line: Line<'_>) -> Result<()> {
        if let Some(name) = line.name_before_one_ball() {
            if self.names.iter().any(|known| known == name) {
                bail!("line {number}: the file has a ball on each line, but {WHOLE_GAME}");
            } else if self.names.len() < Self::MAX_NAMES {
                self.names.push(name.to_vec());
            }
        }
        if cell_count(text) > 1 {
            self.last_row = Some((number, text.to_vec()));
        }
        Ok(())
    }

    /// A hint for the faulty `row` in line `number`, if that or the heading above it looks like a header.
    pub fn unknown_header(
        &mut self,
        number: u64,
        row: &[u8],
        error: &NotationError,
    ) -> Option<String> {
        let cells = row
            .split(|byte| SEPARATORS.contains(byte))
            .filter(|cell| !cell.trim_ascii().is_empty());
        let is_title = |cell: &&[u8]| !inspect(cell, |cell| cell.has_marks());
        if cell_count(row) > 2 && 3 * cells.clone().filter(is_title).count() > 2 * cells.count() {
            self.last_row = Some((number, row.to_vec()));
        }
        // A name and a game need no header, and a title may have a comma, so two cells say little.
        let has_other_columns = error.hint == Some(OTHER_COLUMNS);
        let fits = |header: &[u8]| match cell_count(header) {
            2 => has_other_columns && cell_count(row) == 2,
            cells => has_other_columns || cell_count(row) == cells,
        };
        self.last_row
            .as_ref()
            .filter(|(_, header)| fits(header))
            .and(self.header_hint())
    }

    /// The hint that the last heading of several cells is a header that is not known.
    pub fn header_hint(&self) -> Option<String> {
        let (line, header) = self.last_row.as_ref()?;
        let hint = format!(
            "line {line} looks like a header, but names no known column of games or scores: \
             name them, as in --column game=NAME or --column score=NAME"
        );
        Some(if str::from_utf8(header).is_ok() {
            hint
        } else {
            format!("{hint}\nhint: {ENCODING_HINT}")
        })
    }
}

/// Roughly how many cells a row has: quotes are not heeded.
fn cell_count(row: &[u8]) -> usize {
    let counts = SEPARATORS.map(|separator| row.iter().filter(|&&byte| byte == separator).count());
    1 + counts.into_iter().max().unwrap_or(0)
}
