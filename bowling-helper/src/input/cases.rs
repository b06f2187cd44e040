//! Reads a batch as people type and save it: with separators, comments and headings.

use super::builder::{CaseBuilder, Progress};
use crate::solver::contest::{Case, GIVEN_FRAMES};
use anyhow::{Result, bail};
use bowling_score::PINS;
use bowling_score::internal::{is_heading, note_heading};
use common::internal::Scan;
use common::internal::cli::Diagnostic;
use common::internal::text::{self, Field, Fields};
use common::{Place, ReadError, Reader};
use std::io::{Read, Write};

/// The cells of a row that holds the opponent and then two for each frame.
const COLUMNS: usize = 1 + 2 * GIVEN_FRAMES as usize;

/// A fault, before the line is put to it.
struct BadField {
    place: Place,
    cause: String,
    hint: Option<&'static str>,
}

/// The cases of one input.
#[derive(Default)]
pub struct Cases {
    /// The numbers so far. The caller answers each case through it.
    pub builder: CaseBuilder,
    fields: Fields,
    first_heading: Option<Place>,
    /// Whether the last number was a strike, after which a cell may be empty.
    after_strike: bool,
    /// The cells that the open case has taken, if it began a spreadsheet row and has kept to it.
    row_cells: Option<usize>,
}

impl Cases {
    /// The next case, or `None` after the last.
    pub fn next<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<Option<Case>> {
        loop {
            let fault = match self.take_number(reader)? {
                Ok(Progress::More) => continue,
                Ok(Progress::Complete(case)) => return Ok(Some(case)),
                Ok(Progress::Stop) => return Ok(None),
                Err(fault) => fault,
            };
            if self.at_top() && self.skip_heading(reader, fault.place)? {
                continue;
            }
            let (before, after) = self.fields.line_around(reader);
            let BadField { place, cause, hint } = fault;
            let (part, hint) = (self.builder.to_string(), hint.map(str::to_owned));
            bail!(Diagnostic {
                place,
                part,
                cause,
                before,
                after,
                hint
            });
        }
    }

    /// Whether no number has been taken yet.
    fn at_top(&self) -> bool {
        self.builder.answered == 0 && self.builder.open.is_none()
    }

    /// Gives the batch one number. The outer error is one that no line can be shown for.
    fn take_number<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<Result<Progress, BadField>> {
        let at_top = self.at_top();
        let read = self.fields.next(reader).and_then(|field| {
            let Field {
                token,
                gap,
                starts_line,
            } = field;
            let cell_ends = if starts_line { gap.without_tabs() } else { gap }.cell_ends();
            Ok((token.int()?, token.place, starts_line, cell_ends))
        });
        let (number, place, starts_line, cell_ends): (i64, _, _, _) = match read {
            Ok(read) => read,
            Err(ReadError::End(place)) => match self.first_heading {
                Some(heading) if at_top => {
                    bail!("{heading}: case 1 is missing: a word is not a number")
                }
                _ => (-1, place, true, 0),
            },
            Err(error) => {
                let Some(place) = error.place() else {
                    bail!(error)
                };
                let is_word = matches!(error, ReadError::BadToken(..));
                let hint = is_word.then_some("a case is whole numbers only; put # before a remark");
                return Ok(Err(BadField {
                    place,
                    cause: error.reason(),
                    hint,
                }));
            }
        };
        let fault = |cause: &str, hint| {
            Ok(Err(BadField {
                place,
                cause: cause.to_owned(),
                hint,
            }))
        };

        let empty_cells = cell_ends.saturating_sub((!starts_line).into());
        if number >= 0 && empty_cells > u8::from(self.after_strike && !starts_line) {
            let hint = Some("write 0 for a miss, or remove the cell");
            return fault(
                "the empty cell before this could be a miss or nothing",
                hint,
            );
        }
        let game = self.builder.open.map(|case| case.game);
        self.after_strike =
            number == i64::from(PINS) && game.is_some_and(|game| game.is_fresh_rack());
        self.row_cells = match game {
            None => starts_line.then_some(1),
            Some(_) if starts_line || cell_ends == 0 => None,
            Some(_) => self.row_cells.map(|cells| cells + usize::from(cell_ends)),
        };

        let mut batch = self.builder;
        match batch.take(number) {
            Err(bad) => fault(&bad.to_string(), None),
            Ok(Progress::Complete(_)) if self.is_row_of_columns(reader)? => fault(
                "the case ends here, but its row has two cells for each frame",
                Some("if a 0 stands after each strike, leave those cells empty"),
            ),
            Ok(step) => {
                self.builder = batch;
                Ok(Ok(step))
            }
        }
    }

    /// Whether the row that this case began goes on to just the length that it would have with a
    /// 0 after each strike. Read as balls, those would shift the rest of the input.
    fn is_row_of_columns<R: Read, W: Write>(&self, reader: &mut Reader<R, W>) -> Result<bool> {
        let Some(taken @ ..COLUMNS) = self.row_cells else {
            return Ok(false);
        };
        let rest = String::from_utf8_lossy(reader.peek_line()?.unwrap_or_default());
        let rest = rest
            .chars()
            .map(text::fold)
            .take_while(|&c| c != text::COMMENT);
        let rest: String = rest.collect();
        let more = rest
            .split(text::is_separator)
            .filter(|item| !item.is_empty());
        Ok(taken + more.count() == COLUMNS && !rest.contains('-'))
    }

    /// Passes over the line of the field that was just refused, if it is a heading.
    fn skip_heading<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
        place: Place,
    ) -> Result<bool> {
        // An endless number must be refused at once, without waiting for its line to end.
        let field = self.fields.text();
        if field.len() > common::TOKEN_LIMIT && field.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(false);
        }
        let mut line = reader.line_around().0.to_vec();
        let Some(rest) = reader.peek_line()? else {
            return Ok(false);
        };
        let length = rest.len();
        line.extend(rest);
        if !is_heading(&line) {
            return Ok(false);
        }
        note_heading(place, &line);
        reader.skip(length);
        self.first_heading.get_or_insert(place);
        Ok(true)
    }
}
