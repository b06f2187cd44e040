//! The I/O of `common` as one file that bare `rustc` compiles, below a `main` to start from.
//!
//! It is `lib.rs` with each module in its place. Comments are left out and tabs indent, so that it
//! stays within 48 KiB. rustfmt is told to keep that form, by an attribute that rustc never sees: a plain
//! one would keep the macros from being named by a path. The files are safe Rust that uses only `std`,
//! and build without a warning in every edition from Rust 1.78 on. They name each other by `super::`,
//! which holds in both places.

use common::internal::{LIB_SOURCE, MODULE_SOURCES};

const TOP: &str = r#"// input! is proconio's, so a solution for that can take the place of main.
// Beyond it: the types Line and Digits, joined(items, " "), text(bytes) and fixed(x, 6).
//
// For much output, in place of #[fastout], take both macros for the whole file:
//     use common::fastout::{print, println};
// and start main with:
//     let _buffer = common::fastout::buffer();
// Call common::fastout::flush() before process::exit, and before any other use of stdout().
//
// A nested module must say crate:: first, or it gets std's macros and the judge's proconio:
//     use crate::common::fastout::{print, println};
//     use crate::common::input;
fn main() {
    use common::input;

    input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().sum::<i64>());
}

// The library, from the folder common/src, without its comments.
#[allow(unused_imports)]
use common as proconio;
#[allow(dead_code, unused_imports)]
#[cfg_attr(any(), rustfmt::skip)]
mod common {
"#;

/// What marks the lines of `lib.rs` that stay out.
const OMITTED_LINE_MARKERS: [&str; 2] = ["decoder", "derive"];

/// The template's version of the hidden module, which has only what the macros expand to.
const INTERNAL: (&str, &str) = (
    "internal",
    "pub mod macros {\n    pub use super::super::macros::*;\n}",
);

/// The whole file.
pub fn template() -> String {
    let mut text = TOP.to_owned();
    for line in code_lines(LIB_SOURCE) {
        let module = MODULE_SOURCES
            .iter()
            .chain([&INTERNAL])
            .find(|(name, _)| line.ends_with(&format!("mod {name};")));
        if let Some((_, source)) = module {
            push_line(&mut text, 1, &line.replace(';', " {"));
            code_lines(source).for_each(|line| push_line(&mut text, 2, line));
            push_line(&mut text, 1, "}");
            push_line(&mut text, 1, "");
        } else if !OMITTED_LINE_MARKERS.iter().any(|part| line.contains(part)) {
            push_line(&mut text, 1, line);
        }
    }
    text.replace("$crate::internal::", "$crate::common::internal::") + "}\n"
}

/// The lines of `source` but for comments, and for attributes that only rustdoc and clippy read.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| {
        let starts_with = |start: &&str| line.trim_start().starts_with(start);
        !["//", "#[doc", "#[clippy"].iter().any(starts_with)
    })
}

/// Adds `line`, `depth` levels deeper than it stands. A blank one is kept only between two others.
fn push_line(text: &mut String, depth: usize, line: &str) {
    let code = line.trim_start();
    if !code.is_empty() {
        let own_depth = (line.len() - code.len()) / 4;
        *text += &format!("{}{code}\n", "\t".repeat(depth + own_depth));
    } else if !text.ends_with("\n\n") && !text.ends_with("{\n") {
        text.push('\n');
    }
}
