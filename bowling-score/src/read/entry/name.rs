//! When two names are one bowler's.

use unicode_normalization::UnicodeNormalization;

/// The form of a name in which those that differ only in Unicode form, letter case or outer blanks
/// are equal.
pub fn name_key(name: &[u8]) -> Vec<u8> {
    match str::from_utf8(name) {
        // By way of upper case, so that `ß` and `SS` meet too.
        Ok(name) => String::from_iter(name.nfkc())
            .trim()
            .to_uppercase()
            .to_lowercase()
            .into_bytes(),
        Err(_) => name.trim_ascii().to_ascii_lowercase(),
    }
}
