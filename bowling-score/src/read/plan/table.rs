//! The plan for a table: its header, held against the values below it.

use super::audit::Audit;
use super::flags::Flags;
use super::head::Head;
use super::start::FirstRow;
use super::survey::Survey;
use super::{Body, Plan, Planner, dates, sums};
use crate::notation::Purpose;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::Topic;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use crate::read::table::header::{BadHeader, Header, Layout, Remedy};
use crate::read::table::outcome::Outcome;
use common::joined;

/// Enough titles for a message.
const MAX_LISTED: usize = 12;

impl Planner<'_> {
    /// The plan for a `table` that starts at `rest`, in this `head`.
    pub(super) fn plan_table(
        self,
        mut table: Table,
        rest: Head<'_>,
        head: Head<'_>,
    ) -> Plan<'static> {
        let survey = self.learn(&mut table, rest);
        let audit = Audit::new(&table.header, &survey, self.choices);
        let hint = || self.hint(audit.flags(&survey, self.choices), head);
        let header = &table.header;
        let line = rest.line;

        if let Some(column) = audit.with_handicap {
            let offset = rest
                .rows(table.separator)
                .next()
                .map_or(0, |row| row.cells.offset(column));
            let cause = "these games differ from an earlier or a later series by one number in each row, \
                so they look like the same games with a handicap";
            return Plan::new(Body::BadHeader(
                BadRow::new(offset, cause).with_hint(hint()),
            ));
        }

        let mut notes = vec![match table.header_length {
            0 => format!("the letters give {}", header.summary()),
            _ => format!("the header in line {line} gives {}", header.summary()),
        }];
        if !audit.unread.is_empty() {
            notes.push(format!(
                "not read as games: {}",
                listed(header, &audit.unread)
            ));
        }

        notes.extend(dates::note(&table, &survey));

        let mut doubts = Vec::new();
        if !audit.missed_games.is_empty() {
            doubts.push(format!(
                "has columns that look like games, but are not read: {}",
                listed(header, &audit.missed_games)
            ));
        }
        if let Some(column) = audit.second_name {
            doubts.push(format!(
                "has text under {}, so the games after that may be a second bowler's",
                header.title(column)
            ));
        }
        if let Some(column) = audit.name
            && self.parser.purpose == Purpose::Stats
        {
            doubts.push(format!("has no known column of names, so all games count for one bowler, beside the text under {}", header.title(column)));
        }
        let warnings = doubts
            .into_iter()
            .map(|doubt| format!("the table in line {line} {doubt}\nhint: {}", hint()))
            .collect();

        table.columns_to_watch = audit.past_last_title.clone();
        if !audit.parts.is_empty() {
            table.hint_for_parts = Some(hint());
        }
        Plan {
            skipped: table.header_length,
            notes,
            warnings,
            is_final: self.needs_no_more_rows(&table, &survey),
            ..Plan::new(Body::Table(Box::new(table)))
        }
    }

    /// Surveys a `table` that starts at `rest`, and sets in it what only values can show.
    pub(super) fn learn<'a>(self, table: &mut Table, rest: Head<'a>) -> Survey<'a> {
        let mut rows = Vec::new();
        let mut buffers = Buffers::default();
        for row in rest.below(table.header_length).rows(table.separator) {
            match table.classify(
                row.text,
                &row.cells,
                self.parser,
                self.choices,
                &mut buffers,
            ) {
                Outcome::Header(other) if !other.has_titles_of(table) => break,
                Outcome::Header(_)
                | Outcome::Blank
                | Outcome::Passed(Topic::Footer | Topic::Comment) => {}
                _ => rows.push(row),
            }
        }
        let survey = Survey::new(table.header.titles.clone(), rows);
        if let Layout::Scores(series) = &mut table.header.layout {
            sums::learn(series, &survey);
        }
        table.date_order = dates::order(&table.header, &survey);
        survey
    }

    /// A header of balls or frames says all that an answer needs, once it is known to be no title.
    /// Statistics come at the end, so they lose nothing by waiting for the whole head, and `--where`
    /// needs it to read dates.
    fn needs_no_more_rows(self, table: &Table, survey: &Survey<'_>) -> bool {
        let mut buffers = Buffers::default();
        let has_row = survey.rows.iter().any(|row| {
            table
                .games_in(row.text, self.parser, &mut buffers)
                .is_some()
        });
        table.header.layout.has_balls()
            && self.parser.purpose != Purpose::Stats
            && dates::compared(&table.header).next().is_none()
            && (has_row || !table.header.may_be_title)
    }

    /// The fault of a header that cannot be used, with the flags that would mend it if there are such.
    pub(super) fn refuse_header(self, bad: BadHeader, head: Head<'_>) -> BadRow {
        let fault = BadRow::new(bad.offset, bad.cause);
        match bad.remedy {
            Remedy::Advice(advice) => fault.with_hint(advice),
            Remedy::Choose(choice) => {
                let mut flags = Flags::new(&choice.titles, &self.choices.columns);
                flags.set(choice.role, &choice.columns);
                fault.with_hint(self.completed_hint(flags, head))
            }
        }
    }

    /// The hint for `flags`, with any more that the table turns out to need once they are given.
    /// Where two bowlers stand side by side, the name is in doubt first, and then the scores.
    fn completed_hint(self, mut flags: Flags<'_>, head: Head<'_>) -> String {
        /// Each round adds the flags for one of the four roles.
        const ROUNDS: usize = 4;
        for _ in 0..ROUNDS {
            let choices = Choices::of_columns(flags.columns.clone());
            let planner = Planner {
                choices: &choices,
                ..self
            };
            let start = planner.start(head);
            match start.row {
                FirstRow::BadHeader(BadHeader {
                    remedy: Remedy::Choose(choice),
                    ..
                }) => flags.set(choice.role, &choice.columns),
                FirstRow::Table(mut table) => {
                    let survey = planner.learn(&mut table, start.rest);
                    flags.columns = Audit::new(&table.header, &survey, &choices)
                        .flags(&survey, &choices)
                        .columns;
                    break;
                }
                _ => break,
            }
        }
        self.hint(flags, head)
    }
}

/// The titles of the first few of `columns`.
fn listed(header: &Header, columns: &[usize]) -> String {
    let list = joined(
        columns
            .iter()
            .take(MAX_LISTED)
            .map(|&column| header.title(column)),
        ", ",
    );
    match columns.len().saturating_sub(MAX_LISTED) {
        0 => list,
        more => format!("{list} and {more} more"),
    }
}
