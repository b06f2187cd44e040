//! Peeks at the next row in each mode, and has it classified.

use super::{Mode, Rows};
use crate::notation::Origin;
use crate::notation::error::OTHER_COLUMNS;
use crate::notation::line::Line;
use crate::read::Source;
use crate::read::files::ahead;
use crate::read::files::top::Top;
use crate::read::row::outcome::BadRow;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::outcome::Outcome;
use anyhow::{Result, bail};
use common::{LINE_LIMIT, ReadError};

/// A row's length and what it is. One that is refused before its end has no length.
type Classified = (Option<usize>, Outcome);

impl Rows<'_> {
    pub(super) fn next(&mut self, reader: &mut Source<'_>) -> Result<Classified> {
        match &self.mode {
            _ if matches!(reader.unread(), [b'\n' | b'\r', ..]) => Ok((Some(0), Outcome::Blank)),
            Mode::Top => self.row_at_top(reader),
            Mode::Typed => self.typed_line(reader),
            Mode::Table(table) => self.table_row(table, reader),
        }
    }

    fn table_row(&self, table: &Table, reader: &mut Source<'_>) -> Result<Classified> {
        Ok(match ahead::row(reader, table.separator)? {
            Ok(cells) => {
                let text = &reader.unread()[..cells.length];
                (
                    Some(cells.length),
                    table.classify(text, &cells, self.parser, &self.settings.choices),
                )
            }
            Err(cause) => (None, Outcome::Fault(BadRow::new(0, cause))),
        })
    }

    fn row_at_top(&mut self, reader: &mut Source<'_>) -> Result<Classified> {
        reader.peek_line(LINE_LIMIT)?;
        let (place, text) = (reader.place(), reader.line_around().1);
        if self.headings.shows_json(text) && typed::game(text, self.parser).is_none() {
            bail!(
                "{place}: this is JSON, not a table or typed games\nhint: export the games as CSV"
            );
        }
        let top = Top {
            parser: self.parser,
            choices: &self.settings.choices,
        };
        if let Ok(Some(table)) = Table::headless(text, top.choices) {
            self.note(format!("the letters give {}", table.header.summary()));
            let row = self.table_row(&table, reader);
            self.mode = Mode::Table(Box::new(table));
            return row;
        }
        match top.header_or_title(reader)? {
            Some((_, Outcome::Fault(bad))) => return Err(self.fault(reader, bad)),
            Some((length, outcome)) => return Ok((Some(length), outcome)),
            None => {}
        }
        let (length, outcome) = self.typed_line(reader)?;
        let (unmet, is_fault) = (top.choices.unmet(), matches!(outcome, Outcome::Fault(_)));
        if !is_fault && !matches!(outcome, Outcome::Games(_)) {
            return Ok((length, outcome));
        }
        // A table that is not understood is refused once, and not row by row.
        let is_table = (is_fault || unmet.is_some())
            && top.is_unknown_table(reader, &mut self.headings.sample)?;
        match (unmet, outcome) {
            (Some(unmet), _) => bail!(self.with_proposal(format!("{place}: {unmet}"))),
            (_, Outcome::Fault(bad))
                if is_table
                    && (self.headings.sample.has_header()
                        || bad.hint.as_deref() == Some(OTHER_COLUMNS)) =>
            {
                bail!(self.with_proposal(self.fault(reader, bad).to_string()))
            }
            (_, outcome) => {
                self.mode = Mode::Typed;
                Ok((length, outcome))
            }
        }
    }

    fn typed_line(&mut self, reader: &mut Source<'_>) -> Result<Classified> {
        let place = reader.place();
        let Some(text) = reader.peek_line(LINE_LIMIT)? else {
            let cause = ReadError::LongLine(place).reason();
            return Ok((None, Outcome::Fault(BadRow::new(0, cause))));
        };
        let line = Line::new(&mut self.lexer, text, Origin::File);
        let outcome = if line.is_blank() {
            Outcome::Blank
        } else if matches!(self.mode, Mode::Top) && line.is_heading(self.parser.purpose) {
            self.headings.add(place.line, text, line)?;
            Outcome::Heading
        } else if let Some(games) = self.headings.scores_under_title(text, self.parser) {
            Outcome::Games(games)
        } else {
            typed::read(line, text, self.parser).map_or_else(Outcome::Fault, Outcome::Games)
        };
        Ok((Some(text.len()), outcome))
    }
}
