//! Reports the headings, which are the lines above a file's games, and recognises files in other
//! formats.

use super::headers::has_total;
use super::survey::family_of;
use super::{Body, Plan};
use crate::notation::Purpose;
use crate::notation::error::WHOLE_GAME;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::entry::hash_of;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::{Remark, Topic};
use crate::read::row::typed;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::choices::Choices;
use crate::read::table::header::Candidate;
use crate::read::table::roles::Layout;
use crate::read::table::score_cell::is_usual_score;
use common::LINE_LIMIT;
use std::collections::HashSet;
use tooling::cli::{Message, clip, printable, quoted};

impl Plan {
    /// Returns the lines above the first game or header row, other than blank lines and comments.
    fn headings(&self) -> impl Iterator<Item = Heading<'_>> {
        let lines = self
            .window
            .get()
            .lines()
            .take_while(|rest| rest.line < self.line);
        let headings = lines.map(|rest| Heading {
            line: rest.line,
            text: rest.first_line(),
        });
        headings.filter(|heading| TypedKind::of(heading.text, Purpose::Score) != TypedKind::Blank)
    }

    /// Returns each line that is skipped above the games, with the note or the warning that reports
    /// it.
    pub fn heading_remarks(&self, parser: Parser) -> impl Iterator<Item = (Heading<'_>, Remark)> {
        // Several lines with two scores side by side are another table's rows. One may be a league's base and percent.
        let has_other_table = self
            .headings()
            .filter(|heading| heading.has_scores(2))
            .nth(1)
            .is_some();
        let may_be_row = move |heading: &Heading<'_>| {
            let is_other_row = has_other_table && heading.has_scores(2);
            match &self.body {
                Body::Table(table) => {
                    let games = table.games_in(heading.text, parser, &mut Buffers::default());
                    is_other_row || games.is_some_and(|games| games.has_usual_game())
                }
                Body::Typed => is_other_row,
                // A whole window of headings is a table of some kind.
                Body::Unseen => heading.has_scores(1),
                Body::Refused(_) => false,
            }
        };
        // Standings under `Name,Total` read as headings while their totals have only three digits.
        let is_total = |heading: &Heading<'_>| {
            self.heading_table.as_ref().is_some_and(|table| {
                Cells::split(heading.text, table.separator())
                    .is_some_and(|cells| has_total(table, &cells))
            })
        };
        let has_standings = self.headings().filter(is_total).nth(1).is_some();
        self.headings().map(move |heading| {
            let remark = if heading.may_be_game(parser.purpose) || may_be_row(&heading) {
                Remark::new(
                    Topic::GameAboveHeader,
                    [format!("start with line {}", heading.line)],
                )
            } else if has_standings && is_total(&heading) {
                Topic::TotalsAboveHeader.into()
            } else {
                Remark::new(Topic::Heading, [shown(heading.text)])
            };
            (heading, remark)
        })
    }
}

/// A line above the games that is skipped, such as the name of the league.
pub struct Heading<'a> {
    pub line: u64,
    pub text: &'a [u8],
}

/// Returns a warning if a table has no names, and a line above it labels its series differently, as
/// `,Pat,,,Sue,,` does. Those may be different bowlers.
pub fn captions_across(plan: &Plan) -> Option<Remark> {
    let table = plan.table()?;
    let (Layout::Scores(all), []) = (&table.roles().layout, &table.roles().names[..]) else {
        return None;
    };
    plan.headings().find_map(|heading| {
        let cells = Cells::split(heading.text, table.separator())?;
        let mut captions = Vec::new();
        let mut first = 0;
        for series in all {
            let over = (first..=series.last_column()).map(|column| cells.get(column));
            captions.extend(over.rev().find(|cell| !cell.is_empty()));
            first = series.last_column() + 1;
        }
        let differ = captions
            .iter()
            .any(|caption| family_of(caption) != family_of(captions[0]));
        differ.then(|| Remark::new(Topic::Captions, captions.into_iter().map(quoted)))
    })
}

impl Heading<'_> {
    /// Returns whether this skipped line looks like a typed game: it is legal up to the sixth
    /// frame, or is mostly marks and has a strike or a spare. A year or a date does not pass that
    /// test.
    fn may_be_game(&self, purpose: Purpose) -> bool {
        let text = self.text;
        if TypedKind::of(text, purpose) != TypedKind::Unclear
            || Candidate::starting(text, &Choices::default()).is_some()
        {
            return false;
        }
        let parser = Parser {
            notation: None,
            purpose: Purpose::Card,
        };
        let is_long = typed::game(text, parser).is_some_and(|card| card.game().frame() > 5);
        let has_mark = text
            .split(|byte| b" ,;\t|".contains(byte))
            .any(|item| matches!(item, b"X" | b"x" | [_, b'/']));
        is_long || (has_mark && inspect(text, |line| line.is_mostly_marks()))
    }

    /// Returns whether this line has `count` plausible scores in neighbouring cells.
    fn has_scores(&self, count: usize) -> bool {
        let cells: Vec<_> = self.text.split(|byte| SEPARATORS.contains(byte)).collect();
        cells
            .windows(count)
            .any(|run| run.iter().all(|cell| is_usual_score(cell.trim_ascii())))
    }
}

fn shown(heading: &[u8]) -> String {
    clip(&printable(heading), 44)
}

/// Returns the note that reports line `number` as skipped, if its `text` is a heading such as a
/// league's name.
pub fn heading_note(number: u64, text: &[u8]) -> Option<Message> {
    let subject = Topic::Heading.wording().subject;
    (TypedKind::of(text, Purpose::Score) == TypedKind::Heading)
        .then(|| Message::note(format!("{subject} in line {number}: {}", shown(text))))
}

/// How a line near the top of a file looks when it is read as a typed game.
#[derive(PartialEq)]
pub enum TypedKind {
    Blank,
    Heading,
    NamedGame,
    /// The line is a heading if a header row follows, and otherwise a game or an error. For
    /// example, `2026` could be a year or four balls.
    Unclear,
}

impl TypedKind {
    pub fn of(text: &[u8], purpose: Purpose) -> Self {
        if text.len() > LINE_LIMIT {
            return Self::Unclear;
        }
        inspect(text, |line| {
            if line.is_blank() {
                Self::Blank
            } else if line.is_heading(purpose) {
                Self::Heading
            } else if line.has_name() && line.looks_like_game() {
                Self::NamedGame
            } else {
                Self::Unclear
            }
        })
    }
}

/// Detects files that cannot be read with any flags: JSON, HTML, and files with one ball on each
/// line.
#[derive(Default)]
pub struct OtherFormats {
    has_bracket: bool,
    /// The hashes of the names that have been seen on a line with a single ball.
    names: HashSet<u64>,
}

impl OtherFormats {
    /// Checks the next line above the games, and fails if it shows that the file is JSON or HTML.
    pub fn check_markup(&mut self, text: &[u8]) -> Result<(), BadRow> {
        let text = text.trim_ascii_start();
        self.has_bracket |= matches!(text, [b'[' | b'{', ..]);
        let mut after_quotes = text.split(|&byte| byte == b'"').skip(2);
        if self.has_bracket && after_quotes.any(|rest| rest.trim_ascii_start().starts_with(b":")) {
            let fault = BadRow::new(0, "this is JSON, not a table or typed games");
            return Err(fault.with_hint("export the games as CSV"));
        }
        let is_tag = |tag: &[u8]| {
            tag.starts_with(b"html") || tag.starts_with(b"table") || tag.starts_with(b"!doctype")
        };
        if text.starts_with(b"<")
            && text
                .to_ascii_lowercase()
                .split(|&byte| byte == b'<')
                .any(is_tag)
        {
            let fault = BadRow::new(0, "this is HTML, not a table or typed games");
            return Err(fault.with_hint("open it in a spreadsheet, and save it as CSV"));
        }
        Ok(())
    }

    /// Checks the next line above the games, and fails if the file has one ball on each line. A
    /// single `Lane,7` is a heading, but a name that comes with one ball twice is a bowler's.
    pub fn check_heading(&mut self, text: &[u8]) -> Result<(), BadRow> {
        match inspect(text, |line| line.name_before_one_ball().map(hash_of)) {
            Some(name) if self.names.contains(&name) => {
                let cause = format!("the file has a ball on each line, but {WHOLE_GAME}");
                return Err(BadRow::new(0, cause));
            }
            name => self.names.extend(name),
        }
        Ok(())
    }
}
