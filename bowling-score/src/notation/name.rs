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
    if line.chars().contains(&':')
        && let Some(end) = colon(line)
        && (!holds_frames(line, end) || labels_game_with_numbers(line, end))
    {
        let name = Name {
            end,
            has_colon: true,
            is_certain: true,
        };
        return Some((name, line.from(end + 1)));
    }
    if !line.has_delimiter() {
        return None;
    }
    let name = quoted_cell(line).or_else(|| plain_cell(line))?;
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
    if !may_be_in_name {
        return None;
    }
    let (name, game) = find(line)?;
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
    let mut last = None;
    for (number, item) in line.iter().enumerate() {
        let text = line.text(item);
        // Only an item's last colon can have marks alone after it.
        let Some(at) = text.iter().rposition(|&c| c == ':') else {
            continue;
        };
        if calendar::is_time(text) {
            continue;
        }
        last = Some(item.start + at);
        let precedes_marks = match &text[at + 1..] {
            [] => line
                .item(number + 1)
                .is_none_or(|next| is_marks(line.text(next))),
            rest => is_marks(rest),
        };
        if precedes_marks {
            break;
        }
    }
    last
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
    let is_more_than_total = after.count() > 1
        || after
            .texts()
            .any(|text| text.len() > 3 || number(text).is_none());
    is_more_than_total
        && parts.clone().count() <= MAX_NUMBERS
        && parts.all(|part| part.len() <= 4 && number(part).is_some())
}

/// The index of the first character from `start` on that `is_wanted`.
fn find_from(chars: &[char], start: usize, is_wanted: fn(char) -> bool) -> Option<usize> {
    (start..chars.len()).find(|&index| is_wanted(chars[index]))
}

/// The first cell, if it stands in quotes and is or may be a name. A comma does not end such a cell, as
/// in `"Kim, Mina"`.
fn quoted_cell(line: Items<'_>) -> Option<Name> {
    let chars = line.chars();
    let start = line.item(0)?.start;
    if !chars[..start].ends_with(&['"']) {
        return None;
    }
    let quote = find_from(chars, start, |c| c == '"')?;
    let end = find_from(chars, quote, is_delimiter)?;
    let letters = chars[start..end]
        .iter()
        .filter(|&&c| !is_mark(c) && (is_letter(c) || c == '#'))
        .count();
    (letters > 0).then(|| Name {
        end,
        has_colon: false,
        is_certain: letters > 1 || is_wordy(&chars[start..end]),
    })
}

/// The first cell, if it is a word or initials.
fn plain_cell(line: Items<'_>) -> Option<Name> {
    let chars = line.chars();
    let first = line.item(0)?;
    if chars[first.start].is_ascii_digit() {
        return None;
    }
    // A bar ends the cell only where no other delimiter does before the first ball.
    let has_no_digit = |&end: &usize| {
        !without_ranks(&chars[first.start..end])
            .iter()
            .any(char::is_ascii_digit)
    };
    let end = find_from(chars, first.start, |c| is_delimiter(c) && c != '|')
        .filter(has_no_digit)
        .or_else(|| find_from(chars, first.start, |c| c == '|'))?;

    let is_certain = is_wordy(&without_ranks(&chars[first.start..end]));
    let stands_alone = line.item(1).is_some_and(|next| next.start > end);
    let letters = line.text(first);
    let is_initials =
        stands_alone && letters != ['X'] && letters.iter().all(|&c| is_letter(c) || c == '.');
    (is_certain || is_initials).then_some(Name {
        end,
        has_colon: false,
        is_certain,
    })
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
    // Each layer of brackets costs a search for its partner, so only a few are taken off.
    let mut layers_left = 8;
    while start < end {
        if is_blank(line[end - 1]) {
            end -= 1;
        } else if is_blank(line[start]) {
            start += 1;
        } else if layers_left > 0
            && let Some(closer) = closer_of(line[start])
        {
            let rest = &line[start + 1..end];
            if rest.ends_with(&[closer]) {
                end -= 1;
            } else if rest.contains(&closer) {
                break;
            }
            start += 1;
            layers_left -= 1;
        } else {
            break;
        }
    }
    start..end
}

/// What closes a quote or a bracket.
fn closer_of(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}
