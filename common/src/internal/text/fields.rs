//! Streams the items of typed text, for input whose lines may be of any length.

use super::{
    BYTE_ORDER_MARK, COMMENT, FAILED_CELLS, Gap, first_char, fold, is_separator, whole_length,
};
use crate::io::reader::Reader;
use crate::io::token::{Place, ReadError, TOKEN_LIMIT, Token};
use std::io::{self, Read, Write};

/// An item between separators.
pub struct Field<'a> {
    /// The item, folded.
    pub token: Token<'a>,
    /// The separators before it on its line.
    pub gap: Gap,
    /// Whether it is the first item of its line.
    pub starts_line: bool,
}

/// Reads fields from a [`Reader`], past separators, line ends and comments.
#[derive(Default)]
pub struct Fields {
    text: String,
    /// How many bytes of the input the last field has taken.
    taken: usize,
    /// The last field's line, if the reader has moved past its end, and where that end is.
    left_line: Vec<u8>,
    left_at: Option<Place>,
}

impl Fields {
    /// The next field, or [`ReadError::End`] placed where the last field's line stops.
    pub fn next<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<Field<'_>, ReadError> {
        let (gap, starts_line) = self.cross_gap(reader)?;
        let (place, mut taken) = (reader.place(), 0);
        self.text.clear();
        self.left_at = None;
        while let Some((c, length)) = peek(reader)? {
            if is_separator(c) || matches!(c, '\n' | '\r') || (c == COMMENT && taken > 0) {
                break;
            }
            self.text.push(c);
            reader.skip(length);
            taken += length;
            if taken > TOKEN_LIMIT {
                break;
            }
        }
        self.taken = taken;
        if taken > TOKEN_LIMIT {
            return Err(ReadError::LongToken(place));
        }
        let bytes = self.text.as_bytes();
        let bytes = &bytes[..whole_length(bytes)];
        let token = Token { bytes, place };
        Ok(Field {
            token,
            gap,
            starts_line,
        })
    }

    /// The last field, folded.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line of the last result of [`Fields::next`], cut in two at that result's place.
    pub fn line_around<R: Read, W: Write>(&self, reader: &Reader<R, W>) -> (Vec<u8>, Vec<u8>) {
        if self.left_at.is_some() {
            return (self.left_line.clone(), Vec::new());
        }
        let (before, after) = reader.line_around();
        let (before, field) = before.split_at(before.len().saturating_sub(self.taken));
        (before.to_vec(), [field, after].concat())
    }

    /// Moves to the start of the next field.
    fn cross_gap<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<(Gap, bool), ReadError> {
        let (mut gap, mut starts_line) = (Gap::default(), reader.place().column == 1);
        let mut in_comment = false;
        while let Some((c, length)) = peek(reader)? {
            match c {
                '\n' | '\r' => {
                    self.leave_line(reader);
                    (gap, starts_line, in_comment) = (Gap::default(), true, false);
                }
                _ if in_comment => {}
                COMMENT if !at_failed_cell(reader)? => {
                    self.leave_line(reader);
                    in_comment = true;
                }
                BYTE_ORDER_MARK if reader.place().column == 1 => {}
                _ if is_separator(c) => gap.push(c),
                _ => return Ok((gap, starts_line)),
            }
            reader.skip(length);
        }
        Err(ReadError::End(self.leave_line(reader)))
    }

    fn leave_line<R: Read, W: Write>(&mut self, reader: &Reader<R, W>) -> Place {
        *self.left_at.get_or_insert_with(|| {
            reader.line_around().0.clone_into(&mut self.left_line);
            reader.place()
        })
    }
}

fn at_failed_cell<R: Read, W: Write>(reader: &mut Reader<R, W>) -> io::Result<bool> {
    'cells: for cell in FAILED_CELLS {
        for (offset, byte) in cell.bytes().enumerate() {
            if reader.peek(offset)? != Some(byte) {
                continue 'cells;
            }
        }
        return Ok(true);
    }
    Ok(false)
}

/// The next character, folded, and its length. It waits only for bytes of that character.
#[inline]
fn peek<R: Read, W: Write>(reader: &mut Reader<R, W>) -> io::Result<Option<(char, usize)>> {
    let Some(lead) = reader.peek(0)? else {
        return Ok(None);
    };
    for offset in 1..lead.leading_ones().min(4) as usize {
        if reader.peek(offset)?.is_none_or(|byte| byte.is_ascii()) {
            break;
        }
    }
    Ok(first_char(reader.unread()).map(|(c, length)| (fold(c), length)))
}
