//! When two names are one bowler's.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Returns the form of a name in which those are equal that differ only in Unicode form, in letter case, in
/// how many blanks they have, in the shape of an apostrophe, in invisible characters, or in a full stop at the end.
pub fn name_key(name: &[u8]) -> Vec<u8> {
    let folded = match str::from_utf8(name) {
        // By way of upper case, so that `ß` and `SS` meet too.
        Ok(name) => name
            .replace(['’', '‘', 'ʼ', '´', '`'], "'")
            .replace(is_invisible, "")
            .nfkc()
            .collect::<String>()
            .trim()
            .to_uppercase()
            .to_lowercase()
            .into_bytes(),
        Err(_) => name.trim_ascii().to_ascii_lowercase(),
    };
    let folded = match &folded[..] {
        [start @ .., b'.'] if !start.is_empty() => start,
        whole => whole,
    };
    let words: Vec<_> = folded
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(&b' ')
}

/// Returns the key that puts names in alphabetical order. It ignores accents, so that `Émile` comes before `Fay`.
pub fn alphabetical_key(name: &[u8]) -> String {
    let key = name_key(name);
    let letters = String::from_utf8_lossy(&key);
    letters.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Returns whether `c` is a soft hyphen, a zero-width character or a direction mark, which pasted text brings along.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}
