//! Text for answers that `{}` does not take.

use std::fmt::{self, Display};

/// The `items` with a `separator` between each two.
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

/// A row of bytes as text. One that is not UTF-8 shows as U+FFFD.
///
/// ```
/// assert_eq!(common::text(b"#.#"), "#.#");
/// ```
pub fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}
