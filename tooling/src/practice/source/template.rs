//! Builds the output of `source --template`: a starter `main`, followed by the crate `common` as an
//! inline module, in one file that `rustc` compiles without Cargo.
//!
//! The module is `common`'s `lib.rs` with each submodule inlined. Comments are removed and tabs are
//! used for indentation, to keep the file within 48 KiB. `rustfmt::skip` preserves that layout. It
//! is wrapped in a `cfg_attr` that is never true, because if rustc saw the attribute, the macros
//! could not be referred to by path.
//!
//! The inlined files must be safe Rust, use only `std`, and build without warnings in every edition
//! on Rust 1.78 and later. They refer to each other through `super::`, which works both in the
//! crate and in the template.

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

/// Words that mark the lines of `common`'s `lib.rs` that need an external crate. Those lines are
/// left out of the single file that `source --template` prints.
const OMITTED_LINE_MARKERS: [&str; 2] = ["decoder", "derive"];

/// The name and source text that replace `common::internal` in the template. Only the items that
/// the macros expand to are kept.
const INTERNAL: (&str, &str) = (
    "internal",
    "pub mod macros {\n    pub use super::super::macros::*;\n}",
);

/// Returns the complete text that `source --template` prints.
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

/// Returns the lines of `source`, except comment lines and attributes that only rustdoc and clippy
/// read.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| {
        let starts_with = |start: &&str| line.trim_start().starts_with(start);
        !["//", "#[doc", "#[clippy"].iter().any(starts_with)
    })
}

/// Appends `line` to `text`, indented with tabs and `depth` levels deeper than it was. A blank line
/// is dropped if it follows another blank line or an opening brace.
fn push_line(text: &mut String, depth: usize, line: &str) {
    let code = line.trim_start();
    if !code.is_empty() {
        let own_depth = (line.len() - code.len()) / 4;
        *text += &format!("{}{code}\n", "\t".repeat(depth + own_depth));
    } else if !text.ends_with("\n\n") && !text.ends_with("{\n") {
        text.push('\n');
    }
}
