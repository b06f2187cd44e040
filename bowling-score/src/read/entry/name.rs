//! Normalizes bowlers' names, for comparing and for sorting.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Normalizes a bowler's name for comparison. Two names get the same key if they differ only in
/// Unicode form, letter case, the amount of whitespace, the shape of apostrophes, invisible
/// characters, or a final full stop.
pub fn name_key(name: &[u8]) -> Vec<u8> {
    let folded = match str::from_utf8(name) {
        // Converting to upper case first makes `ß` and `SS` equal too.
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

/// Returns the key that puts names in alphabetical order. It ignores accents, so that `Émile` comes
/// before `Fay`.
pub fn alphabetical_key(name: &[u8]) -> String {
    let key = name_key(name);
    let letters = String::from_utf8_lossy(&key);
    letters.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Returns whether `c` is a soft hyphen, a zero-width character or a text direction mark. Pasted
/// text often contains these.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}
