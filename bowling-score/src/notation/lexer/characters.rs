//! Classifies characters for the lexer: separators, bowling marks and letters.
//!
//! Unicode look-alikes are replaced by ASCII here and not in the decoder, so that a name, or a line
//! quoted in an error, is still shown as it was written.

/// A bit set of character classes, such as [`SEPARATOR`] and [`MARK`].
pub type Kinds = u16;

/// The bit flag for characters that separate the words of a line: blanks, cell delimiters, quotes
/// and brackets.
pub const SEPARATOR: Kinds = 1;
/// The bit flag for characters that end a table cell: comma, semicolon, tab and `|`.
pub const DELIMITER: Kinds = 1 << 1;
/// The bit flag for characters that can stand for a ball in at least one notation, such as `X`, `/`
/// and the digits.
pub const MARK: Kinds = 1 << 2;
/// The bit flag for `P`, a spare, which only the contest's notation uses.
pub const CONTEST_MARK: Kinds = 1 << 3;
/// The bit flag for the characters that only score sheets use: `X`, `/` and the circled digits.
pub const SHEET_MARK: Kinds = 1 << 4;
/// The bit flag for the letter `S`, which means a strike in the contest's notation and a split on a
/// score sheet.
pub const STRIKE_OR_SPLIT: Kinds = 1 << 5;

/// Returns the classes that `c` belongs to. `c` must already be in upper case and have passed
/// through [`fold`].
pub fn kinds(c: char) -> Kinds {
    match ASCII_KINDS.get(c as usize) {
        Some(&kinds) => kinds,
        None => kinds_of(c),
    }
}

/// The character classes of each ASCII character, precomputed because a table lookup is faster than
/// a `match`.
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

/// Replaces a Unicode look-alike with the ASCII character that it resembles, such as `×` with `X`
/// or an en dash with `-`. Other characters are returned unchanged.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' => c,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        // Concatenating files can leave a byte-order mark in the middle of the text.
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

/// Returns the value of a circled digit from `①` to `⑨`, which is how score sheets mark a split.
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

/// Returns whether `c` is a letter. U+FFFD, which replaces a byte that is not UTF-8, counts as a
/// letter, because such bytes usually come from names and headings in another encoding.
pub fn is_letter(c: char) -> bool {
    (c.is_alphabetic() && !c.is_numeric()) || c == char::REPLACEMENT_CHARACTER
}

/// Decodes `bytes` as UTF-8, yielding each character with its length in bytes. Each invalid byte
/// becomes one U+FFFD.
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
