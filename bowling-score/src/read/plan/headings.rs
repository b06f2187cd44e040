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

    /// Returns each line that is skipped above the first game or header row, together with a
    /// message about it. The message is a warning if the line looks like games, and otherwise a
    /// note.
    pub fn heading_remarks(&self, parser: Parser) -> impl Iterator<Item = (Heading<'_>, Remark)> {
        // Two or more lines with two adjacent scores are probably the rows of another table. A
        // single one could be the league's handicap base and percentage.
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
                // No game or header row was found, so a line with a score is probably a row of an
                // unrecognised table.
                Body::Unseen => heading.has_scores(1),
                Body::Refused(_) => false,
            }
        };
        // Standings under `Name,Total` are skipped as headings if their totals have only three
        // digits, so they need a warning of their own.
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

/// Returns a warning if a table without a name column has different labels above its groups of
/// score columns, as in the line `,Pat,,,Sue,,`. The groups may then belong to different bowlers.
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
    /// Returns whether this skipped line may really be a game: it parses as more than five frames,
    /// or it is mostly bowling marks and has a strike or a spare. A year or a date does not pass
    /// either test.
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

/// What a line near the top of a file appears to be, such as blank, a heading or a named game,
/// assuming that the file has a game on each line.
#[derive(PartialEq)]
pub enum TypedKind {
    Blank,
    Heading,
    NamedGame,
    /// The line's meaning depends on what follows. Above a header row it is skipped as text, and
    /// otherwise it is parsed as a game. For example, `2026` could be a year or four balls.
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
    /// Checks one of the first lines of a file, and fails if it shows that the file is JSON or
    /// HTML.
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

    /// Checks one of the first lines of a file, and fails if the file seems to have only one ball
    /// on each line. The sign of that is two lines such as `Ann,7` and `Ann,2`, with the same name.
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
