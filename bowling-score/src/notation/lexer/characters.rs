//! What each character is to the lexer.
//!
//! Look-alikes are folded here and not in the decoder, so that a name or a line that is quoted in
//! an error keeps the form in which it was written.

/// A set of the kinds of character below.
pub type Kinds = u16;

/// Stands between items: a blank, a delimiter, a quote or a bracket.
pub const SEPARATOR: Kinds = 1;
/// Ends a cell.
pub const DELIMITER: Kinds = 1 << 1;
/// A mark in some notation.
pub const MARK: Kinds = 1 << 2;
/// A mark of the contest's notation alone.
pub const CONTEST_MARK: Kinds = 1 << 3;
/// A mark of score sheets alone.
pub const SHEET_MARK: Kinds = 1 << 4;
/// `S`, which is a strike in the contest and a split on a sheet.
pub const STRIKE_OR_SPLIT: Kinds = 1 << 5;

/// The kinds of a character that is folded and in upper case.
pub fn kinds(c: char) -> Kinds {
    match ASCII_KINDS.get(c as usize) {
        Some(&kinds) => kinds,
        None => kinds_of(c),
    }
}

/// [`kinds_of`] each ASCII character, since a table is faster than a `match`.
static ASCII_KINDS: [Kinds; 128] = {
    let mut table = [0; 128];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = kinds_of(byte as char);
        byte += 1;
    }
    table
};

const fn kinds_of(c: char) -> Kinds {
    match c {
        ',' | ';' | '\t' | '|' => SEPARATOR | DELIMITER,
        ' ' | '\x0B' | '\x0C' | '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' => SEPARATOR,
        '0'..='9' | '-' | 'G' | 'F' => MARK,
        'P' => MARK | CONTEST_MARK,
        'X' | '/' | '①'..='⑨' => MARK | SHEET_MARK,
        'S' => MARK | STRIKE_OR_SPLIT,
        _ => 0,
    }
}

/// The ASCII character that a pasted look-alike stands for. Any other character is itself.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' => c,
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

/// The count in a circled digit, which marks a split.
pub fn circled(c: char) -> Option<u8> {
    ('①'..='⑨')
        .contains(&c)
        .then(|| (c as u32 - '①' as u32) as u8 + 1)
}

pub fn is_separator(c: char) -> bool {
    kinds(c) & SEPARATOR != 0
}

pub fn is_delimiter(c: char) -> bool {
    kinds(c) & DELIMITER != 0
}

pub fn is_mark(c: char) -> bool {
    kinds(c.to_ascii_uppercase()) & MARK != 0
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
