//! The rows below a header.

use super::{Outcome, Reason, Rows, is_foreign};
use crate::input::preamble::{Found, find_header, game_below_headings, heading_note};
use crate::lexer::stream::{PieceEnd, finish_line};
use crate::notation::line::{Line, inspect};
use crate::notation::{Origin, Purpose};
use crate::table::guard::unguarded;
use crate::table::header::{Header, Layout};
use crate::table::records::{BadRecord, MAX_ROW, Records};
use crate::table::row::{BadCell, Checked, Content, Row};
use crate::table::title::{Fit, fit};
use anyhow::Result;
use common::internal::cli::Diagnostic;
use common::{LINE_LIMIT, Reader};
use std::io::{Read, Write};

pub struct Table {
    header: Header,
    records: Records,
    /// The header's line and text, until a row has shown whether it is one or a mere title.
    unconfirmed: Option<(u64, Vec<u8>)>,
    /// Whether it has turned out a title. It is then tried only on rows that are no typed games.
    pub is_title: bool,
}

impl Rows<'_> {
    pub(super) fn start_table<R: Read, W: Write>(
        &mut self,
        found: Found,
        reader: &mut Reader<R, W>,
    ) -> Outcome {
        let Found {
            header,
            records,
            length,
        } = found;
        if self
            .table
            .as_ref()
            .is_none_or(|table| table.header != header)
        {
            self.confirm_header(false);
            let unconfirmed = Some((reader.place().line, reader.unread()[..length].to_vec()));
            self.table = Some(Table {
                header,
                records,
                unconfirmed,
                is_title: false,
            });
        }
        finish_line(reader, length);
        Outcome::Passed(Reason::Header)
    }

    /// Notes what the header has turned out to be, once.
    #[cold]
    pub(super) fn confirm_header(&mut self, is_used: bool) {
        if let Some(table) = &mut self.table
            && let Some((line, text)) = table.unconfirmed.take()
        {
            table.is_title = !is_used && table.header.may_be_title;
            self.notes.push(match table.is_title {
                true => heading_note(line, &text),
                false => format!("the header in line {line} gives {}", table.header.summary()),
            });
        }
    }

    #[inline(always)]
    pub(super) fn row_below_header<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<Outcome> {
        if self.is_typed()
            && let Some(game) = self.finished_typed_game(reader)?
        {
            return Ok(game);
        }
        self.table_row(reader)
    }

    #[inline(never)]
    fn finished_typed_game<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<Option<Outcome>> {
        let piece = self.lexer.load_line(reader)?;
        let text = &reader.unread()[..piece.length];
        let line = Line::new(&mut self.lexer, text, Origin::File);
        match self.parser.line_into(&line, &mut self.reading) {
            Ok(name) if piece.end == PieceEnd::Line && self.reading.card.game().is_over() => {
                let game = self.take_typed_game(name, text, reader);
                finish_line(reader, piece.length);
                Ok(Some(game))
            }
            _ => Ok(None),
        }
    }

    #[inline(never)]
    fn table_row<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<Outcome> {
        let table = self.table.as_mut().expect("a header has come");
        let length = match table.records.load(reader)? {
            Ok(length) => length,
            Err(_) if table.header.may_be_title && self.is_typed_game(reader)? => {
                return self.typed_line(reader);
            }
            Err(BadRecord::OpenQuote) => {
                return Ok(
                    self.refuse_line(reader, "a quote in this row is never closed".to_owned())
                );
            }
            Err(BadRecord::TooLong) => {
                let cause = format!(
                    "the row is longer than {MAX_ROW} bytes, or a quote in it is never closed"
                );
                return Ok(self.refuse_line(reader, cause));
            }
        };
        let (header, cells, is_first) =
            (&table.header, &table.records, table.unconfirmed.is_some());
        let mut row = Row {
            header,
            cells,
            parser: self.parser,
            lexer: &mut self.lexer,
        };
        let content = row.content(&mut self.reading.card);
        let name = row.name();
        if self.parser.purpose != Purpose::Score {
            Self::label(
                &mut self.entry,
                unguarded(name),
                unguarded(cells.cell(header.date)),
            );
        }
        let foreign_name = (!self.has_noted_encoding && is_foreign(name)).then(|| name.to_vec());
        let is_sure = match &content {
            _ if header.may_be_title && name.contains(&b':') => false,
            &Ok(Content::Game { is_over }) => is_over,
            Ok(Content::Scores(_)) => true,
            Ok(Content::Footer | Content::Nothing) | Err(_) => false,
        };
        if !is_sure && let Some(outcome) = self.other_row(reader, &content)? {
            return Ok(outcome);
        }
        let outcome = match content {
            Ok(Content::Nothing) => Outcome::Passed(Reason::Unplayed),
            Ok(Content::Footer) => {
                self.notes.push(format!(
                    "skipped the footer in line {}",
                    reader.place().line
                ));
                Outcome::Passed(Reason::Footer)
            }
            Ok(Content::Game { .. }) => self.take_card(),
            Ok(Content::Scores(mut scores)) => {
                scores.reverse();
                (self.entry.score, self.entry.card) = (scores.pop().unwrap_or_default(), None);
                self.scores = scores;
                Outcome::Game
            }
            Err(bad) => return Ok(self.refuse_cell(*bad, length, reader)),
        };
        if matches!(outcome, Outcome::Game) {
            if is_first {
                self.confirm_header(true);
            }
            if let Some(name) = foreign_name {
                self.note_encoding(&name, reader);
            }
        }
        finish_line(reader, length);
        Ok(outcome)
    }

    fn is_typed_game(
        &self,
        reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    ) -> Result<bool> {
        let is_game = |line: Line<'_>| line.has_marks() && self.parser.line(line).is_ok();
        Ok(reader
            .peek_line(LINE_LIMIT)?
            .is_some_and(|text| inspect(text, is_game)))
    }

    /// Reads a row that the table does not surely take as something else, if it is that: a header,
    /// or a typed line under a title.
    #[cold]
    fn other_row<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
        content: &Checked<Content>,
    ) -> Result<Option<Outcome>> {
        let Table {
            header, records, ..
        } = self.table.as_ref().expect("a header has come");
        let filled = records.cells(0).filter(|cell| !cell.is_empty()).count();
        if filled == 0 {
            return Ok(None);
        }
        let is_header_here = || {
            !matches!(content, Ok(Content::Game { .. })) && {
                Header::of(&Vec::from_iter(records.cells(0)), self.choices)
                    .is_ok_and(|header| header.is_some())
            }
        };
        if (records.count() == 1 || is_header_here())
            && let Some(found) = find_header(reader, self.choices, self.parser)?
            && (found.header.known >= header.known || found.header.known > 2)
        {
            return Ok(Some(self.start_table(found, reader)));
        }
        let Some(text) = reader.peek_line(LINE_LIMIT)? else {
            return Ok(None);
        };
        let is_typed = match fit(text, content, header, records, self.parser, self.has_begun) {
            Fit::Row => false,
            Fit::TypedLine => true,
            Fit::RowOrHeading => game_below_headings(reader, self.parser)?.is_some(),
        };
        if !is_typed {
            return Ok(None);
        }
        self.confirm_header(false);
        self.typed_line(reader).map(Some)
    }

    #[cold]
    fn refuse_cell<R: Read, W: Write>(
        &mut self,
        bad: BadCell,
        length: usize,
        reader: &mut Reader<R, W>,
    ) -> Outcome {
        self.confirm_header(true);
        let Table {
            header, records, ..
        } = self.table.as_mut().expect("a header has come");
        let column = match header.layout {
            Layout::Game {
                column,
                is_last: true,
            } => bad.column.min(column),
            _ => bad.column,
        };
        let title = header
            .titles
            .get(column)
            .map(|title| format!("under {title}"));
        let part = Vec::from_iter(
            title
                .into_iter()
                .chain(bad.frame.map(|frame| format!("frame {frame}"))),
        )
        .join(", ");
        let offset = records.offset(&reader.unread()[..length], bad.column);
        reader.skip_bytes(offset);
        let diagnostic = Diagnostic::at(reader, part, bad.cause).with_hint(bad.hint);
        finish_line(reader, length - offset);
        Outcome::Fault(Box::new(diagnostic))
    }
}
