//! Finds the bowler's name that may come before a game on its line.

use super::stray::is_mostly_marks;
use super::symbols::{is_marks, is_wordy};
use super::{Origin, calendar};
use crate::notation::lexer::characters::{is_delimiter, is_letter, is_mark, is_separator};
use crate::notation::lexer::items::{Items, number};
use std::ops::Range;

/// The location of a bowler's name, which begins at the start of its line.
#[derive(Clone, Copy)]
pub struct Name {
    /// The character index just past the name, where its colon or cell delimiter is.
    pub end: usize,
    pub has_colon: bool,
    /// Whether the text is certainly a name. If it could also be bowling marks or a typo, like `GG`
    /// or `J`, it counts as a name only when a finished game follows.
    pub is_certain: bool,
}

impl Name {
    /// Returns the character range of the name in `line`, without surrounding blanks, quotes or
    /// brackets.
    pub fn text(self, line: &[char]) -> Range<usize> {
        trim(line, 0..self.end)
    }
}

/// Finds the bowler's name at the start of `line`, and returns it with the rest of the line. A name
/// is the text before a colon, or a first cell that is not bowling marks.
pub fn find(line: Items<'_>) -> Option<(Name, Items<'_>)> {
    if line.chars().contains(&':')
        && let Some(end) = find_colon(line)
        && (!contains_frames(line, end) || labels_game_with_numbers(line, end))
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

/// Checks whether the `#` at `index` is part of a bowler's name, as in `Team #2` or `#1 Fan`, and
/// returns that name if so.
///
/// A game must follow the name. In a file, a game of only a few balls is not enough, since a line
/// such as `#1 lane: 7` is more likely a comment.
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

/// Returns the index of the colon that could end a name: the first colon that is followed by
/// bowling marks, or else the last colon. Colons in a time of day are ignored.
fn find_colon(line: Items<'_>) -> Option<usize> {
    let mut last = None;
    for (number, item) in line.iter().enumerate() {
        let text = line.text(item);
        // Only the last colon of an item can be followed by nothing but marks.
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

/// Returns whether the text before index `end` contains several frames of a game, and so is not a
/// name. An example is the text before the colon in `X 7/ 9- Total: 167`.
fn contains_frames(line: Items<'_>, end: usize) -> bool {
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
        // A lone dash or initial is no evidence of a game, and a long number may be a membership
        // number.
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

/// Returns whether the numbers before the colon at index `end` only describe the game, and are not
/// its first frames. An example is the date and the lanes in `3/5 7-8: X 7/`. This requires that
/// there are only a few numbers, and that balls follow the colon.
fn labels_game_with_numbers(line: Items<'_>, end: usize) -> bool {
    /// The limit on numbers before the colon in a line such as `3/5 7-8: X 7/`. It allows three for
    /// a date, two for lanes, and one each for the week and the game.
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

/// Returns the index of the first character at or after `start` for which `is_wanted` is true.
fn find_from(chars: &[char], start: usize, is_wanted: fn(char) -> bool) -> Option<usize> {
    (start..chars.len()).find(|&index| is_wanted(chars[index]))
}

/// Returns the line's first cell as a name, if it is in double quotes and could be a name. A comma
/// within the quotes does not end the cell, as in `"Kim, Mina"`.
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

/// Returns the line's first, unquoted cell as a name, if it is a word or initials.
fn plain_cell(line: Items<'_>) -> Option<Name> {
    let chars = line.chars();
    let first = line.item(0)?;
    if chars[first.start].is_ascii_digit() {
        return None;
    }
    // A `|` ends the cell only if no other delimiter comes before the first ball.
    let has_no_digit = |&end: &usize| {
        !without_hash_numbers(&chars[first.start..end])
            .iter()
            .any(char::is_ascii_digit)
    };
    let end = find_from(chars, first.start, |c| is_delimiter(c) && c != '|')
        .filter(has_no_digit)
        .or_else(|| find_from(chars, first.start, |c| c == '|'))?;

    let is_certain = is_wordy(&without_hash_numbers(&chars[first.start..end]));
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

/// Returns `text` with each `#` and the number after it removed, so that `Team #2` loses its `#2`.
fn without_hash_numbers(text: &[char]) -> std::borrow::Cow<'_, [char]> {
    if !text.contains(&'#') {
        return text.into();
    }
    let mut parts = text.split(|&c| c == '#');
    let first = parts.next().unwrap_or_default();
    let later = parts.flat_map(|part| part.iter().skip_while(|&&c| c.is_ascii_digit() || c == ' '));
    first.iter().chain(later).copied().collect()
}

/// Shrinks the range of a name in `line` to exclude surrounding blanks and delimiters, and any
/// quotes or brackets that enclose the name.
fn trim(line: &[char], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    let is_blank = |c: char| is_delimiter(c) || c == ' ';
    // Each layer of brackets needs a search for the closing one, so only a few layers are removed.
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

/// Returns the character that closes the quote or bracket `opener`, or `None` if it is neither.
fn closer_of(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        _ => None,
    }
}
