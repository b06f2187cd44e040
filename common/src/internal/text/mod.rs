//! Text as people type, paste and save it: look-alike characters, separators and comments.
//!
//! Characters are folded where they are read and not in the decoder, so that a name or a line
//! quoted in an error keeps the form in which it was written.

mod fields;

pub use fields::{Field, Fields};

/// Starts a comment, which runs to the end of the line.
pub const COMMENT: char = '#';

/// What a spreadsheet saves for a cell whose formula failed. It is no comment: taking it for one
/// would drop the rest of its row in no_reply.
pub const FAILED_CELLS: [&str; 9] = [
    "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!",
];

/// A byte-order mark. Joining files leaves one at the start of a line.
pub const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// The ASCII character that a pasted look-alike stands for. Any other character is itself.
#[inline]
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' => c,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        // The full-width forms are a copy of printable ASCII.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

/// The first character of `bytes` and its length. A byte that is not UTF-8 is one U+FFFD.
#[inline]
pub fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let &lead = bytes.first()?;
    if lead.is_ascii() {
        return Some((char::from(lead), 1));
    }
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    Some(match chunk.valid().chars().next() {
        Some(c) => (c, c.len_utf8()),
        None => (char::REPLACEMENT_CHARACTER, 1),
    })
}

/// Each character of `bytes` with its offset, as [`first_char`] reads them.
pub fn char_indices(bytes: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (c, length) = first_char(&bytes[next..])?;
        next += length;
        Some((next - length, c))
    })
}

/// Whether a folded character only stands between items: a blank, a delimiter, a bar, a quote or
/// a bracket.
#[inline]
pub const fn is_separator(c: char) -> bool {
    is_delimiter(c)
        || matches!(c, ' ' | '\x0B' | '\x0C' | '|' | '"' | '\'')
        || matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}

/// Whether a folded character ends a spreadsheet cell.
#[inline]
pub const fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// The length of an item without the `.0` with which data tools write a whole number.
#[inline]
pub fn whole_length<C: Copy + Into<char>>(item: &[C]) -> usize {
    let digits = item
        .iter()
        .take_while(|&&c| c.into().is_ascii_digit())
        .count();
    let is_zeros = |rest: &[C]| !rest.is_empty() && rest.iter().all(|&c| c.into() == '0');
    match &item[digits..] {
        [point, rest @ ..] if digits > 0 && (*point).into() == '.' && is_zeros(rest) => digits,
        _ => item.len(),
    }
}

/// The separators between two items of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    commas: u8,
    tabs: u8,
}

impl Gap {
    /// Adds a separator.
    #[inline]
    pub fn push(&mut self, separator: char) {
        match separator {
            '\t' => self.tabs = self.tabs.saturating_add(1),
            c if is_delimiter(c) => self.commas = self.commas.saturating_add(1),
            _ => {}
        }
    }

    /// How many cells end in the gap. Beside a comma or a semicolon, a tab is only padding.
    #[inline]
    pub fn cell_ends(self) -> u8 {
        if self.commas > 0 {
            self.commas
        } else {
            self.tabs
        }
    }

    /// The gap with its tabs taken as indentation.
    pub fn without_tabs(self) -> Self {
        Self { tabs: 0, ..self }
    }
}
