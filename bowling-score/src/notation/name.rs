//! Finds the name that may stand before a game.

use super::calendar;
use super::symbols::{is_mark, is_wordy};
use common::internal::text::{is_delimiter, is_separator};
use std::ops::Range;

/// Indices into the line's characters.
pub struct Name {
    pub text: Range<usize>,
    pub game_start: usize,
    pub has_colon: bool,
}

/// Any text before a colon, or a first cell that is a word.
pub fn find(line: &[char]) -> Option<Name> {
    let (end, has_colon) = match colon(line) {
        Some(colon) => (colon, true),
        None => (first_cell(line)?, false),
    };
    let (text, game_start) = (trim(line, 0..end), end + usize::from(has_colon));
    Some(Name {
        text,
        game_start,
        has_colon,
    })
}

/// The first colon that marks follow, or else the last. The one in a time of day is none.
fn colon(line: &[char]) -> Option<usize> {
    if !line.contains(&':') {
        return None;
    }
    let in_time = |at: usize| {
        let start = line[..at]
            .iter()
            .rposition(|&c| is_separator(c))
            .map_or(0, |i| i + 1);
        calendar::is_time(first_item(&line[start..]))
    };
    let mut colons = (0..line.len()).filter(|&at| line[at] == ':' && !in_time(at));
    let before_marks = |&at: &usize| first_item(&line[at + 1..]).iter().all(|&c| is_mark(c));
    colons
        .clone()
        .find(before_marks)
        .or_else(|| colons.next_back())
}

fn first_item(text: &[char]) -> &[char] {
    let mut items = text.split(|&c| is_separator(c));
    items.find(|item| !item.is_empty()).unwrap_or_default()
}

/// The end of the first cell, if that cell is a name.
fn first_cell(line: &[char]) -> Option<usize> {
    let start = line.iter().position(|&c| !is_separator(c))?;
    let digit = line
        .iter()
        .position(char::is_ascii_digit)
        .unwrap_or(line.len());
    let find = |from: usize, is_end: fn(char) -> bool| (from..digit).find(|&at| is_end(line[at]));
    // Within quotes, as in `"Kim, Mina"`, a comma does not end the cell.
    let closing_quote = find(start, |c| c == '"').filter(|_| line[..start].ends_with(&['"']));
    let end = closing_quote
        .and_then(|quote| find(quote, is_delimiter))
        .or_else(|| find(start, is_delimiter))
        .or_else(|| find(start, |c| c == '|'))?;
    is_wordy(&line[start..end]).then_some(end)
}

/// Leaves out the blanks and delimiters around a name, and quotes or brackets that enclose it.
fn trim(line: &[char], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    let is_blank = |c: char| is_delimiter(c) || matches!(c, ' ' | '|');
    let partner = |c: char| match c {
        '"' | '\'' => Some(c),
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    };
    while start < end {
        let (first, rest) = (line[start], &line[start + 1..end]);
        match partner(first) {
            _ if is_blank(line[end - 1]) => end -= 1,
            _ if is_blank(first) => start += 1,
            Some(closer) if rest.ends_with(&[closer]) => (start, end) = (start + 1, end - 1),
            Some(closer) if !rest.contains(&closer) => start += 1,
            _ => break,
        }
    }
    start..end
}
