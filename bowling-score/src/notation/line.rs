//! Splits a line into a name and items.

use super::name;
use super::symbols::{is_failed_cell, normal};
use common::internal::text::{self, BYTE_ORDER_MARK, COMMENT, Gap};
use std::ops::Range;

/// A run of characters between separators: a ball, a frame, or several frames.
#[derive(Clone, Copy)]
pub struct Item {
    /// The index of its first character in the line.
    pub start: usize,
    pub end: usize,
    /// How many empty spreadsheet cells stand right before it.
    pub empty_cells: u8,
}

/// A line without its comment.
#[derive(Default)]
pub struct Line {
    /// One for each character of the line, as [`normal`] gives it.
    chars: Vec<char>,
    name: Option<name::Name>,
    items: Vec<Item>,
    /// How many of the gaps between items end a cell.
    delimited: usize,
    /// How many cells end after the last item.
    cell_ends_after: u8,
}

impl Line {
    pub fn load(&mut self, bytes: &[u8]) {
        self.chars.clear();
        if bytes.is_ascii() {
            self.chars
                .extend(bytes.iter().map(|b| char::from(b.to_ascii_uppercase())));
        } else {
            self.chars
                .extend(text::char_indices(bytes).map(|(_, c)| normal(c)));
        }
        if let Some(comment) = self.chars.iter().position(|&c| c == COMMENT)
            && !is_failed_cell(&self.chars[comment..])
        {
            self.chars.truncate(comment);
        }
        if let Some(first @ &mut BYTE_ORDER_MARK) = self.chars.first_mut() {
            *first = ' ';
        }
        self.name = name::find(&self.chars);
        self.split(self.name.as_ref().map_or(0, |name| name.game_start));
    }

    fn split(&mut self, mut next: usize) {
        self.items.clear();
        self.delimited = 0;
        let (mut gap, mut leading) = (Gap::default(), Gap::default());
        while let Some(&c) = self.chars.get(next) {
            if text::is_separator(c) {
                gap.push(c);
                next += 1;
                continue;
            }
            let start = next;
            while self
                .chars
                .get(next)
                .is_some_and(|&c| !text::is_separator(c))
            {
                next += 1;
            }
            if self.items.is_empty() {
                leading = gap;
            } else {
                self.delimited += usize::from(gap.cell_ends() > 0);
            }
            let empty_cells = std::mem::take(&mut gap).cell_ends().saturating_sub(1);
            self.items.push(Item {
                start,
                end: start + text::whole_length(&self.chars[start..next]),
                empty_cells,
            });
        }
        self.cell_ends_after = gap.cell_ends();
        if !self.is_row() {
            leading = leading.without_tabs();
        }
        if let Some(first) = self.items.first_mut() {
            // One delimiter is the end of the name's cell.
            first.empty_cells = leading
                .cell_ends()
                .saturating_sub(self.name.is_some().into());
        }
    }

    pub fn chars(&self) -> &[char] {
        &self.chars
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn text(&self, item: Item) -> &[char] {
        &self.chars[item.start..item.end]
    }

    pub fn texts(&self) -> impl Iterator<Item = &[char]> + Clone {
        self.items.iter().map(|&item| self.text(item))
    }

    /// The index after the last item.
    pub fn end(&self) -> usize {
        self.items.last().map_or(self.chars.len(), |item| item.end)
    }

    /// Whether commas, semicolons or tabs stand between any items.
    pub fn is_row(&self) -> bool {
        self.delimited > 0
    }

    /// If each item has a cell to itself: the cells up to the last item, and with the empty ones
    /// after it.
    pub fn cells(&self) -> Option<(usize, usize)> {
        let filled = self
            .items
            .iter()
            .map(|item| 1 + usize::from(item.empty_cells))
            .sum();
        let all = filled + usize::from(self.cell_ends_after);
        (self.delimited + 1 == self.items.len()).then_some((filled, all))
    }

    pub fn has_name(&self) -> bool {
        self.name.is_some()
    }

    pub fn name_has_colon(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.has_colon)
    }

    /// The name as it was written in `bytes`.
    pub fn name<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let Range { start, end } = self.name.as_ref()?.text;
        (start < end).then(|| &bytes[offset(bytes, start)..offset(bytes, end)])
    }
}

/// Where the character at `index` starts in `bytes`.
pub fn offset(bytes: &[u8], index: usize) -> usize {
    text::char_indices(bytes)
        .nth(index)
        .map_or(bytes.len(), |(offset, _)| offset)
}
