//! Helpers for printing lists and byte strings, which `{}` cannot format.

use std::fmt::{self, Display};

/// Formats `items`, and joins them into one string with `separator` between them.
///
/// ```
/// assert_eq!(common::joined((1..4).map(|n| n * n), ", "), "1, 4, 9");
/// ```
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut all = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            all += separator;
        }
        fmt::write(&mut all, format_args!("{item}")).expect("a Display has failed");
    }
    all
}

/// Converts bytes, such as a row of a grid, to a `String`. Invalid UTF-8 becomes U+FFFD.
///
/// ```
/// assert_eq!(common::text(b"#.#"), "#.#");
/// ```
pub fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}
