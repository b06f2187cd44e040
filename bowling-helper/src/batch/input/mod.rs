//! The general reader: parses contest cases in any form that people type or save, and answers them.
//!
//! Bytes go in, such as the judge's format, CSV rows, or text with comments and headings. One
//! answer line for each case comes out, until an error names its line and column.
//!
//! Start at [`answer_cases`]. Its loop loads a line, or part of one, with [`piece`], and passes
//! that to the parser in [`cases`]. The errors are in [`rejection`].

mod cases;
mod piece;
mod rejection;

use crate::batch::answers::Answers;
use anyhow::{Result, bail};
use bowling_score::internal::{Lexer, heading_note};
use cases::{CaseParser, Stop};
use common::{Decoder, LINE_LIMIT, Reader};
use piece::PieceEnd;
use rejection::Rejection;
use std::io::{Read, Write};
use tooling::FastPath;
use tooling::cli::{self, Message};

/// Reads contest cases from `input`, and writes an answer line for each to `output`. If the input
/// has an error, the cases before it are still answered.
pub fn answer_cases(
    input: Decoder<impl Read>,
    output: impl Write,
    fast_path: &mut FastPath,
) -> Result<()> {
    cli::with_reader(input, output, |reader| read(reader, fast_path))
}

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn read<R: Read, W: Write>(reader: &mut Reader<R, W>, fast_path: &mut FastPath) -> Result<()> {
    let mut lexer = Lexer::default();
    let mut cases = CaseParser::default();
    let mut answers = Answers::default();
    #[cfg(target_arch = "x86_64")]
    let mut fast = crate::batch::fast::FastReader::new(fast_path);
    let mut first_heading = None;
    let mut last_line = None;
    cli::refuse_workbook(reader, "save the sheet as CSV")?;
    while reader.peek(0)?.is_some() {
        let piece = piece::load(&mut lexer, reader)?;
        let text = &reader.unread()[..piece.length];
        let unread = reader.unread().len();
        #[cfg(target_arch = "x86_64")]
        let pauses = |answers: &Answers| fast.is_due(answers, unread);
        #[cfg(not(target_arch = "x86_64"))]
        let pauses = |_: &Answers| false;
        let stop = cases.take(&lexer, text, piece.end, &mut answers, pauses);
        let offset = |index| Lexer::offset(text, index);
        match stop {
            None => {
                reader.skip_bytes(piece.length);
                // Unless a digit comes next, the input may end here in the middle of a case.
                // Remember this line for the error message.
                if cases.is_open() && cases.has_number_in_line() && !is_digit_next(reader.unread())
                {
                    last_line = Some((reader.place(), reader.line_around().0.to_vec()));
                }
                answers.write_to(reader.output())?;
                if piece.end == PieceEnd::Comment {
                    reader.skip_to_line_end()?;
                }
                if piece.end != PieceEnd::More {
                    reader.skip_line_end();
                    cases.start_line();
                }
            }
            Some(Stop::Closed) => return Ok(answers.write_to(reader.output())?),
            Some(Stop::Paused(index)) => {
                reader.skip_bytes(offset(index));
                #[cfg(target_arch = "x86_64")]
                fast.run(reader, &mut answers);
                answers.write_to(reader.output())?;
            }
            Some(Stop::Rejected(item, rejection)) => {
                reader.skip_bytes(offset(item.start));
                answers.write_to(reader.output())?;
                let place = reader.place();
                let is_at_top = answers.count() == 0 && !cases.is_open();
                if !(is_at_top && rejection.may_be_heading() && skip_heading(reader)?) {
                    bail!(
                        Message::at_next_byte(reader, cases.location(&answers), &rejection)
                            .with_hints(rejection.hint())
                    );
                }
                first_heading.get_or_insert(place);
            }
        }
    }
    if cases.is_open()
        && let Some((place, line)) = last_line
    {
        let part = cases.location(&answers);
        bail!(Message::in_line(
            place,
            &line,
            b"",
            part,
            Rejection::CutShort
        ));
    }
    if answers.count() == 0
        && let Some(place) = first_heading
    {
        bail!("{place}: case 1 is missing: a word is not a number");
    }
    Ok(())
}

/// Returns whether a digit comes next after any whitespace, looking at most 16 bytes ahead.
fn is_digit_next(unread: &[u8]) -> bool {
    unread[..unread.len().min(16)]
        .trim_ascii_start()
        .first()
        .is_some_and(u8::is_ascii_digit)
}

/// Skips the rest of the current line if the line is a heading, such as a league's name above the
/// first case, and prints a note about it. Returns whether the line was skipped.
fn skip_heading<R: Read, W: Write>(reader: &mut Reader<R, W>) -> Result<bool> {
    let before = reader.line_around().0.to_vec();
    let number = reader.place().line;
    let Some(rest) = reader.peek_line(LINE_LIMIT)? else {
        return Ok(false);
    };
    let length = rest.len();
    let Some(note) = heading_note(number, &[&before, rest].concat()) else {
        return Ok(false);
    };
    note.tell();
    reader.skip_bytes(length);
    Ok(true)
}
