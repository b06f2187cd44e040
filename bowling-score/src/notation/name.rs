//! Finds the name that may stand before a game.

use super::stray::is_mostly_marks;
use super::symbols::{is_marks, is_wordy};
use super::{Origin, calendar};
use crate::notation::lexer::characters::{is_delimiter, is_letter, is_mark, is_separator};
use crate::notation::lexer::items::{Items, number};
use std::ops::Range;

/// A name, which runs from the start of its line.
#[derive(Clone, Copy)]
pub struct Name {
    /// The index after it.
    pub end: usize,
    pub has_colon: bool,
    /// False for one that could be marks or a slip, as `GG` and `J` could. It is a name only if a
    /// finished game follows.
    pub is_certain: bool,
}

impl Name {
    /// The indices of the name's own characters in `line`.
    pub fn text(self, line: &[char]) -> Range<usize> {
        trim(line, 0..self.end)
    }
}

/// Any text before a colon, or a first cell that is no marks, with the items after it.
pub fn find(line: Items<'_>) -> Option<(Name, Items<'_>)> {
    if let Some(end) = line.chars().contains(&':').then(|| colon(line)).flatten()
        && (!holds_frames(line, end) || labels_game_with_numbers(line, end))
    {
        return Some((
            Name {
                end,
                has_colon: true,
                is_certain: true,
            },
            line.from(end + 1),
        ));
    }
    let name = line.has_delimiter().then(|| first_cell(line))??;
    Some((name, line.from(name.end)))
}

/// The name that the `#` at `index` is part of, as in `Team #2` and `#1 Fan`, if a game follows it.
/// In a file, `#1 lane: 7` is likelier a comment, but an argument is a game however short.
pub fn around_hash(line: Items<'_>, index: usize, origin: Origin) -> Option<Name> {
    let before = &line.chars()[..index];
    let after = &line.chars()[index + 1..];
    let last_item = before
        .rsplit(|&c| is_separator(c))
        .find(|item| !item.is_empty());
    let is_numbered = after
        .iter()
        .find(|&&c| c != ' ')
        .is_some_and(char::is_ascii_digit);
    let is_joined = after.first().is_some_and(|&c| c != ' ');
    let is_quoted = last_item.is_none() && before.ends_with(&['"']);
    let may_be_in_name = match last_item {
        None => is_quoted || (is_joined && (is_numbered || origin == Origin::Argument)),
        Some(item) => !is_marks(item) && (is_numbered || is_joined),
    };
    let (name, game) = may_be_in_name.then(|| find(line)).flatten()?;
    let balls = game.texts().take_while(|text| !text.starts_with(&['#']));
    let marks = balls
        .clone()
        .filter(|text| is_marks(text) && !calendar::is_date(text));
    let is_more_than_a_number = marks.clone().count() > 1
        || marks
            .clone()
            .any(|text| number(text).is_none() || text.len() > 4);
    let is_game = match (marks.count(), balls.clone().count()) {
        (marks, all) if marks == all && origin == Origin::Argument => true,
        (marks, all) if 2 * marks > all => is_more_than_a_number || (is_quoted && !name.has_colon),
        _ => is_mostly_marks(balls),
    };
    (name.end > index && is_game).then_some(name)
}

/// The first colon that marks follow, or else the last. The one in a time of day is none.
fn colon(line: Items<'_>) -> Option<usize> {
    // Only an item's last colon can have marks alone after it.
    let mut colons = line.iter().enumerate().filter_map(|(number, item)| {
        let text = line.text(item);
        let at = text
            .iter()
            .rposition(|&c| c == ':')
            .filter(|_| !calendar::is_time(text))?;
        let precedes_marks = match &text[at + 1..] {
            [] => line
                .item(number + 1)
                .is_none_or(|next| is_marks(line.text(next))),
            rest => is_marks(rest),
        };
        Some((item.start + at, precedes_marks))
    });
    let first = colons.clone().find(|&(_, precedes_marks)| precedes_marks);
    first.or_else(|| colons.next_back()).map(|(at, _)| at)
}

/// Whether the text before `end` holds several frames, as it does before `Total: 167`.
fn holds_frames(line: Items<'_>, end: usize) -> bool {
    let is_sign = |&&c: &&char| matches!(c, 'X' | '/' | 'S' | 'P' | '-');
    let mut balls = 0;
    let mut frames = 0;
    for item in line.iter().take_while(|item| item.start < end) {
        let text = &line.chars()[item.start..item.end.min(end)];
        if !is_marks(text) || calendar::is_date(text) {
            balls = 0;
            frames = 0;
            continue;
        }
        // A dash or an initial alone says nothing, and a long number may be a member's.
        let signs = text.iter().filter(is_sign).count();
        let has_digit = text.iter().any(|c| c.is_numeric());
        balls += usize::from(has_digit || text.contains(&'X'));
        frames += usize::from((has_digit && signs > 0) || text.contains(&'X'));
        if balls >= 3 || frames >= 2 || (text.len() >= 4 && signs >= 2) || text.len() >= 16 {
            return true;
        }
    }
    false
}

/// Whether all that looks like frames before `end` is a few numbers, such as a date and lanes in
/// `3/5 7-8: X 7/`, and more than a total follows.
fn labels_game_with_numbers(line: Items<'_>, end: usize) -> bool {
    /// A date, a week, two lanes and a game.
    const MAX_NUMBERS: usize = 7;
    let marks = line.chars()[..end]
        .split(|&c| is_separator(c))
        .filter(|text| text.iter().any(|&c| c != '-') && is_marks(text));
    let mut parts = marks.flat_map(|text| text.split(|c| matches!(c, '/' | '-')));
    let after = line.from(end + 1);
    (after.count() > 1
        || after
            .texts()
            .any(|text| text.len() > 3 || number(text).is_none()))
        && parts.clone().count() <= MAX_NUMBERS
        && parts.all(|part| part.len() <= 4 && number(part).is_some())
}

/// The first cell, if that is a name or may be one.
fn first_cell(line: Items<'_>) -> Option<Name> {
    let chars = line.chars();
    let start = line.iter().next()?.start;
    let find =
        |from: usize, is_end: fn(char) -> bool| (from..chars.len()).find(|&at| is_end(chars[at]));
    let name = |end, is_certain| {
        Some(Name {
            end,
            has_colon: false,
            is_certain,
        })
    };

    // Within quotes, as in `"Kim, Mina"`, a comma does not end the cell.
    let quote = chars[..start]
        .ends_with(&['"'])
        .then(|| find(start, |c| c == '"'))
        .flatten();
    if let Some(end) = quote.and_then(|quote| find(quote, is_delimiter)) {
        let others = line
            .texts()
            .zip(line.iter())
            .take_while(|(_, item)| item.start < end);
        let others = others
            .flat_map(|(text, _)| text)
            .filter(|&&c| !is_mark(c) && (is_letter(c) || c == '#'));
        match others.count() {
            _ if is_wordy(&chars[start..end]) => return name(end, true),
            0 => {}
            count => return name(end, count > 1),
        }
    }
    if chars[start].is_ascii_digit() {
        return None;
    }
    // A bar ends the cell only where no other delimiter does before the first ball.
    let cell = |is_end| find(start, is_end).map(|end| (end, without_ranks(&chars[start..end])));
    let (end, text) = cell(|c| is_delimiter(c) && c != '|')
        .filter(|(_, text)| !text.iter().any(char::is_ascii_digit))
        .or_else(|| cell(|c| c == '|'))?;
    if is_wordy(&text) {
        return name(end, true);
    }
    let letters = line.text(line.iter().next()?);
    let stands_alone = line.item(1)?.start > end;
    let is_initials =
        stands_alone && letters != ['X'] && letters.iter().all(|&c| is_letter(c) || c == '.');
    name(end, false).filter(|_| is_initials)
}

/// `text` without each `#` and the digits after it.
fn without_ranks(text: &[char]) -> std::borrow::Cow<'_, [char]> {
    if !text.contains(&'#') {
        return text.into();
    }
    let mut parts = text.split(|&c| c == '#');
    let first = parts.next().unwrap_or_default();
    let later = parts.flat_map(|part| part.iter().skip_while(|&&c| c.is_ascii_digit() || c == ' '));
    first.iter().chain(later).copied().collect()
}

/// Leaves out the blanks and delimiters around a name, and quotes or brackets that enclose it.
fn trim(line: &[char], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    let is_blank = |c: char| is_delimiter(c) || c == ' ';
    let partner = |c: char| match c {
        '"' | '\'' => Some(c),
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    };
    // Each layer of brackets costs a search for its partner, so only a few are taken off.
    let mut layers = 0;
    while start < end {
        let first = line[start];
        let rest = &line[start + 1..end];
        layers += usize::from(partner(first).is_some() && !is_blank(line[end - 1]));
        match partner(first).filter(|_| layers <= 8) {
            _ if is_blank(line[end - 1]) => end -= 1,
            _ if is_blank(first) => start += 1,
            Some(closer) if rest.ends_with(&[closer]) => (start, end) = (start + 1, end - 1),
            Some(closer) if !rest.contains(&closer) => start += 1,
            _ => break,
        }
    }
    start..end
}
