//! This crate's I/O as one file that bare `rustc` compiles, below a `main` to start from.
//!
//! Its files are safe Rust that uses only `std`, and build without a warning in every edition
//! from Rust 1.78 on. They keep to the rules of [`bundle`](super::bundle) too.

use super::bundle::join;
use std::collections::{HashMap, HashSet};

const TOP: &str = r#"// input! is proconio's, so a solution for that can take the place of main.
// Beyond it: the types Line and Digits, joined(items, " "), text(bytes) and fixed(x, 6).
// This println takes the place of #[fastout], and is flushed before each wait for input.
fn main() {
    use common::fastout::println;
    use common::input;

    input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().sum::<i64>());
}

// The library, from the folder common/src, made small.
#[allow(unused_imports)]
use common as proconio;
#[allow(dead_code, nonstandard_style, unused_imports)]
mod common {
"#;

/// The files whose items all land in `common` itself.
const FLAT: [&str; 11] = [
    include_str!("../../../macros.rs"),
    include_str!("../../../digits.rs"),
    include_str!("../../../floats.rs"),
    include_str!("../../../output.rs"),
    include_str!("../../../readable.rs"),
    include_str!("../../../reader.rs"),
    include_str!("../../../show.rs"),
    include_str!("../../../stdio.rs"),
    include_str!("../../../token.rs"),
    include_str!("../../../writable.rs"),
    include_str!("../../../writer.rs"),
];

const MODULES: [(&str, &str); 3] = [
    ("fastout", include_str!("../../../fastout.rs")),
    ("marker", include_str!("../../../marker.rs")),
    ("source", include_str!("../../../source.rs")),
];

const EXPORTS: &str = "
use std::str::from_utf8;
type Bad = ReadError;
pub use self::source::{RuntimeReadable, Source};
pub use crate::{__i as input, __v as read_value};
pub use self::{input as input_interactive, input as input_once, read_value as read_value_interactive, read_value as read_value_once};
";

/// The private names that take the most room. The template has a letter or two for each. None is
/// a variable of an exported macro, where a constant of the user's could have that name.
const PRIVATE_NAMES: &str = "\
    length buffer writer number write_words is_negative write_one_word EIGHT_DIGITS next digits \
    is_space counted bad_value leading_digits byte reader Writer HISTORY FOUR_DIGITS EIGHT_ZEROS \
    start parse_last token_before eight_digits own_place Unclaimed join_digits \
    is_line_end Words put_first or_panic EACH_BYTE parse_digits write_displayed values WINDOW \
    Flush FRACTION release plain_integer integer_error format_digits word line_up_to IS_CLAIMED \
    write_tuples value_length read_rare_integer hand_on digit CAPACITY is_signed high before \
    splits_crlf scale read_tuples count_up_to FLUSHES_AT_EXIT Scratch string offset POWERS size \
    read_integers read_from limit word_at word_length skip_spaces parse_short name spaces powers \
    parse_wide held Shared units too_low scratch product ended General CHUNK separator line_ends \
    tuple too_long these second room_for question others lets kinds halves fraction end_line \
    first rest end item wanted places array table outcome SCRATCH SHARED found fresh ends_line \
    eight done buffered blanks zeros whole point fours twos ones blocks ends sign shift bits \
    written full low wrote is_held is_tie slot Claim claim Lock HELD BUFFER FULL SPACES Kind \
    code how user last after stop run peek parse_next fill hold gap window";

/// The whole file.
pub fn template() -> String {
    let mut library = join(&FLAT).replace("#![allow(dead_code)]", "") + EXPORTS;
    for (name, source) in MODULES {
        let lines = source
            .lines()
            .filter(|line| !line.starts_with("use ") || line.contains("source::"));
        library += &format!(
            "pub mod {name} {{ use super::*;\n{}\n}}\n",
            Vec::from_iter(lines).join("\n")
        );
    }
    for (long, short) in [
        ("$crate::internal::macros::", "$crate::common::"),
        ("pub(crate) ", ""),
        (", ReadError>", ", Bad>"),
        ("ReadError::", "Bad::"),
        ("std::str::from_utf8(", "from_utf8("),
        ("PoisonError::into_inner", "|e| e.into_inner()"),
        ("__read!", "__r!"),
        ("#[allow(non_snake_case)]", ""),
        ("__read {", "__r {"),
        // An exported macro lands in the crate's root, where `use common::input` would clash with it.
        ("$crate::input!", "$crate::__i!"),
        ("macro_rules! input", "macro_rules! __i"),
        ("macro_rules! read_value", "macro_rules! __v"),
    ] {
        library = library.replace(long, short);
    }
    format!(
        "{TOP}{}\n}}\n",
        shortened(&bare(&library).replace("(always)", ""))
    )
}

/// `source` with short names for the [`PRIVATE_NAMES`], in its code and in the braces of its strings.
fn shortened(source: &str) -> String {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let used = HashSet::<_>::from_iter(source.split(is_gap));
    let letters = ('a'..='z').chain('A'..='Z');
    let pairs = letters
        .clone()
        .flat_map(|letter| (0..10).map(move |digit| format!("{letter}{digit}")));
    let free = letters
        .map(String::from)
        .chain(pairs)
        .filter(|name| !used.contains(name.as_str()));
    let short = HashMap::<_, _>::from_iter(PRIVATE_NAMES.split(' ').zip(free));
    let (mut text, mut is_in_string) = (String::new(), false);
    for piece in source.split_inclusive(is_gap) {
        let word = piece.strip_suffix(is_gap).unwrap_or(piece);
        let is_code = !is_in_string || text.ends_with(['{', '.']);
        text += short
            .get(word)
            .filter(|_| is_code)
            .map_or(word, String::as_str);
        text += &piece[word.len()..];
        is_in_string ^= piece.ends_with('"');
    }
    text
}

/// `source` without comments, idle attributes and needless blanks, in lines of about a screen.
fn bare(source: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || "_'\"".contains(c);
    let (mut text, mut line_start) = (String::new(), 0);
    for line in source.lines().map(str::trim) {
        if [
            "//",
            "#[doc",
            "#[inline]",
            "#[non_exhaustive]",
            "#[must_use]",
        ]
        .iter()
        .any(|idle| line.starts_with(idle))
        {
            continue;
        }
        if text.ends_with(',') && line.starts_with(['}', ')', ']']) {
            text.pop();
        }
        if text.len() > line_start + 200 {
            text.push('\n');
            line_start = text.len();
        }
        // Every other piece lies within a string, and `' '` is the only character with a blank.
        for (index, piece) in line
            .split(" // ")
            .next()
            .unwrap_or(line)
            .replace("\\\"", "\0")
            .split('"')
            .enumerate()
        {
            if index % 2 == 1 {
                text += &format!("\"{}\"", piece.replace('\0', "\\\""));
                continue;
            }
            for word in piece.split(' ').filter(|word| !word.is_empty()) {
                let joins = |ends: &[char], starts: &[char]| {
                    text.ends_with(ends) && word.starts_with(starts)
                };
                // Without the blank these would be other tokens.
                if (text.ends_with(is_word) && word.starts_with(is_word))
                    || joins(&[':'], &[':'])
                    || joins(&['*', '>'], &['='])
                    || joins(&['&', '|', '<'], &['&', '|', '-'])
                {
                    text.push(' ');
                }
                text += word;
            }
        }
    }
    text
}
