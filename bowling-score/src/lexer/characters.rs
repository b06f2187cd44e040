//! What each character is to the lexer.
//!
//! Look-alikes are folded here and not in the decoder, so that a name or a line that is quoted in
//! an error keeps the form in which it was written.

use crate::positions::{Code, NO_MARK, SPARE, STRIKE};

/// A set of the kinds of character below.
pub type Kinds = u32;

/// Anything but an ASCII digit.
const NO_DIGIT: Kinds = 1 << 14;
/// Anything that is no ball by itself.
const NO_BALL: Kinds = NO_DIGIT | (NO_MARK as Kinds) << 8;
/// Stands between items: a blank, a delimiter, a quote or a bracket.
pub const SEPARATOR: Kinds = 1 << 15;
/// Ends a cell.
pub const DELIMITER: Kinds = 1 << 16;
/// A mark in some notation.
pub const MARK: Kinds = 1 << 17;
/// A mark of the contest's notation alone.
pub const CONTEST_MARK: Kinds = 1 << 18;
/// A mark of score sheets alone.
pub const SHEET_MARK: Kinds = 1 << 19;
/// `S`, which is a strike in the contest and a split on a sheet.
pub const STRIKE_OR_SPLIT: Kinds = 1 << 20;
pub const COLON: Kinds = 1 << 21;
pub const HASH: Kinds = 1 << 22;
pub const POINT: Kinds = 1 << 23;
/// Anything beyond ASCII, folded or not.
pub const WIDE: Kinds = 1 << 24;
pub const LINE_END: Kinds = 1 << 25;
/// Stands for a byte that is not UTF-8.
pub const NOT_UTF8: Kinds = 1 << 26;
/// No character's: the line starts with a separator, or has two in a row.
pub const WIDE_GAP: Kinds = 1 << 27;
/// A colon that is not the first of its line.
pub const SECOND_COLON: Kinds = 1 << 28;

/// Each byte's kinds. Below them are its upper-case form, in the low byte, and its [`class`].
pub static BYTES: [Kinds; 256] = {
    let (mut all, mut byte) = ([WIDE | NO_BALL; 256], 0_u8);
    while byte.is_ascii() {
        let upper = byte.to_ascii_uppercase();
        all[byte as usize] = upper as Kinds
            | match upper {
                b'0'..=b'9' => ((byte - b'0') as Kinds) << 8,
                b'-' | b'G' => NO_DIGIT,
                b'X' | b'S' => NO_DIGIT | (STRIKE as Kinds) << 8,
                b'/' | b'P' => NO_DIGIT | (SPARE as Kinds) << 8,
                _ => NO_BALL,
            }
            | match upper {
                b',' | b';' | b'\t' | b'|' => SEPARATOR | DELIMITER,
                b' ' | b'\x0B' | b'\x0C' | b'"' | b'\'' => SEPARATOR,
                b'(' | b')' | b'[' | b']' | b'{' | b'}' => SEPARATOR,
                b'0'..=b'9' | b'-' | b'G' | b'F' => MARK,
                b'P' => MARK | CONTEST_MARK,
                b'X' | b'/' => MARK | SHEET_MARK,
                b'S' => MARK | STRIKE_OR_SPLIT,
                b':' => COLON,
                b'#' => HASH,
                b'.' => POINT,
                b'\n' | b'\r' => LINE_END,
                _ => 0,
            };
        byte += 1;
    }
    all
};

/// The ASCII character that a pasted look-alike stands for. Any other character is itself.
#[inline]
pub fn fold(c: char) -> char {
    match c {
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        // Joining files leaves a byte-order mark between them.
        '\u{FEFF}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '×' => 'X',
        // The full-width forms are a copy of printable ASCII.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

/// The kinds of a folded character.
#[inline]
pub fn kinds(c: char) -> Kinds {
    match u8::try_from(c) {
        Ok(byte) => BYTES[usize::from(byte)],
        Err(_) if circled(c).is_some() => WIDE | NO_BALL | MARK | SHEET_MARK,
        Err(_) if c == char::REPLACEMENT_CHARACTER => WIDE | NO_BALL | NOT_UTF8,
        Err(_) => WIDE | NO_BALL,
    }
}

/// What the lexer keeps beside a character, so that it can look at several at once. The low four
/// bits are its [`code`]. The high four are 0 for a digit, and the top one is set for a separator.
#[inline(always)]
pub const fn class(kinds: Kinds) -> u8 {
    (kinds >> 8) as u8
}

/// The ball that a character of this class is by itself, with `S` as a strike.
#[inline(always)]
pub const fn code(class: u8) -> Code {
    class % 16
}

/// The count in a circled digit, which marks a split.
#[inline]
pub fn circled(c: char) -> Option<u8> {
    ('①'..='⑨')
        .contains(&c)
        .then(|| (c as u32 - '①' as u32) as u8 + 1)
}

#[inline]
pub fn is_separator(c: char) -> bool {
    kinds(c) & SEPARATOR != 0
}

#[inline]
pub fn is_delimiter(c: char) -> bool {
    kinds(c) & DELIMITER != 0
}

#[inline]
pub fn is_mark(c: char) -> bool {
    kinds(c) & MARK != 0
}

/// A byte of another encoding counts as a letter, since names and headings are where it belongs.
pub fn is_letter(c: char) -> bool {
    (c.is_alphabetic() && !c.is_numeric()) || c == char::REPLACEMENT_CHARACTER
}

/// Each character of `bytes` with its length. A byte that is not UTF-8 is one U+FFFD.
pub fn decoded(bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let strays = chunk
            .invalid()
            .iter()
            .map(|_| (char::REPLACEMENT_CHARACTER, 1));
        chunk
            .valid()
            .chars()
            .map(|c| (c, c.len_utf8()))
            .chain(strays)
    })
}
