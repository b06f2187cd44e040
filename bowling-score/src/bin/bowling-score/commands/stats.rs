//! The `stats` command, which prints each bowler's statistics for a season.

use super::rows::Rows;
use crate::printing::fields::Fields;
use crate::printing::listing::Form;
use crate::printing::season::{self, Handicap, LAST_GAMES, Named};
use anyhow::Result;
use bowling_score::PERFECT_SCORE;
use bowling_score::internal::{
    Entry, Latest, LatestOf, ListedRow, MistakeCheck, OnFault, Purpose, Record, Season, Settings,
    Visitor, alphabetical_key,
};
use clap::value_parser;
use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use tooling::cli::{self, Document, Message, quoted};

/// The command-line arguments of `stats`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score stats league.csv --base 220 --percent 90")]
pub struct Stats {
    /// Games, one a line or in a table; `-` or none for standard input
    file: Vec<PathBuf>,
    /// Show one bowler in detail. One word of the name is enough if it is unique
    #[arg(long, value_name = "NAME")]
    bowler: Option<OsString>,
    /// Show handicaps: a percentage of how far each average is below this score
    #[arg(long, value_name = "SCORE", value_parser = value_parser!(u16).range(..=i64::from(PERFECT_SCORE)))]
    base: Option<u16>,
    /// The percentage used for handicaps
    #[arg(long, default_value_t = 100, requires = "base", value_parser = percent)]
    percent: u8,
    /// Sort the bowlers by a statistic, highest first, or by name
    #[arg(long, value_name = "BY")]
    sort: Option<SortBy>,
    #[command(flatten)]
    settings: Settings,
    /// Instead of statistics, list each input row and why it counts or not
    #[arg(long)]
    rows: bool,
    /// Print one JSON object for each bowler or row, and nothing else
    #[arg(long)]
    json: bool,
    /// Print the results as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// The values of `stats --sort`, which sets the order of the bowlers.
#[derive(Clone, Copy, clap::ValueEnum)]
enum SortBy {
    Average,
    High,
    Series,
    Games,
    Name,
}

impl SortBy {
    /// Sorts the bowlers' `records` by this key. Bowlers who tie keep their order.
    fn sort(self, records: &mut [&Named<Record>]) {
        match self {
            Self::Average => records.sort_by_key(|(_, record)| Reverse(record.totals.average())),
            Self::High => records.sort_by_key(|(_, record)| Reverse(record.totals.high_game)),
            Self::Series => records.sort_by_key(|(_, record)| Reverse(record.high_series)),
            Self::Games => records.sort_by_key(|(_, record)| Reverse(record.totals.games)),
            Self::Name => records.sort_by_cached_key(|(name, _)| alphabetical_key(name)),
        }
    }
}

/// Parses the value of `--percent`: a whole number from 0 to 100, with an optional `%`.
fn percent(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).trim().parse().ok();
    number
        .filter(|&percent| percent <= 100)
        .ok_or("write a whole number from 0 to 100")
}

/// Everything that the `stats` command collects while it reads the games.
#[derive(Default)]
struct StatsCollector {
    season: Season<Record>,
    recheck: MistakeCheck,
    /// The listing of input rows, if `--rows` was given.
    rows: Option<Rows>,
    /// The most recent games of the bowler named with `--bowler`, if that flag was given.
    latest: Option<LatestOf<LAST_GAMES>>,
}

impl Visitor for StatsCollector {
    fn purpose(&self) -> Purpose {
        Purpose::Stats
    }

    fn start(&mut self, document: &Document) {
        self.recheck.start(document);
        if let Some(latest) = &mut self.latest {
            latest.start(document);
        }
        if let Some(rows) = &mut self.rows {
            rows.start(document);
        }
    }

    fn lists_rows(&self) -> bool {
        self.rows.is_some()
    }

    fn list(&mut self, row: ListedRow, output: &mut dyn Write) -> Result<()> {
        if let Some(rows) = &mut self.rows {
            rows.add(row, output)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn visit(&mut self, entry: &Entry<'_>, _: &mut dyn Write) -> Result<()> {
        if !entry.is_finished() {
            return Ok(());
        }
        self.season.sums(entry.name).add(entry);
        self.recheck.add(entry);
        if let Some(latest) = &mut self.latest {
            latest.add(entry);
        }
        Ok(())
    }
}

impl Stats {
    /// Reads all the games, and prints the statistics or, with `--rows`, the listing of rows.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, each with its name. Ctrl-D ends.";
        let bowler = self.bowler.as_ref().map(|name| name.as_encoded_bytes());
        let mut games = StatsCollector {
            latest: bowler.map(LatestOf::new),
            recheck: MistakeCheck::new(bowler),
            rows: self
                .rows
                .then(|| Rows::new(self.form(), self.file.len(), bowler)),
            ..StatsCollector::default()
        };
        let mut report = self
            .settings
            .on_fault(OnFault::KeepGoing)
            .read_files(&self.file, prompt, &mut games)?;
        report.warnings.extend(games.recheck.warnings());
        let outcome = match games.rows.take() {
            Some(mut rows) => {
                rows.mark(&report.warnings);
                self.finish_listing(rows, &games)
            }
            None => self.show(&games),
        };
        report.close(outcome)
    }

    fn form(&self) -> Form {
        if self.json {
            Form::Json
        } else if self.csv {
            Form::Csv
        } else {
            Form::Text
        }
    }

    /// Returns the full name and the most recent games of the bowler named with `--bowler`, or
    /// `None` without that flag. Fails if the name does not identify a bowler with a finished game.
    fn find_bowler<'a>(
        &self,
        games: &'a StatsCollector,
    ) -> Result<Option<&'a Named<Latest<LAST_GAMES>>>> {
        let Some((name, latest)) = self.bowler.as_ref().zip(games.latest.as_ref()) else {
            return Ok(None);
        };
        let found = latest.found()?.ok_or_else(|| {
            let text = format!("{} has no finished game", quoted(name.as_encoded_bytes()));
            Message::error(text).with_hint(latest.known_bowlers_hint())
        })?;
        Ok(Some(found))
    }

    fn finish_listing(&self, mut rows: Rows, games: &StatsCollector) -> Result<()> {
        match self.find_bowler(games) {
            Ok(bowler) => rows.finish(bowler.map(|(name, _)| &name[..])),
            Err(error) => {
                let _ = rows.finish(None); // The first error is the one to report.
                Err(error)
            }
        }
    }

    fn show(&self, games: &StatsCollector) -> Result<()> {
        let season = &games.season;
        let bowler = self.find_bowler(games)?;
        let mut records: Vec<_> = match bowler {
            Some((name, _)) => season.find(name).into_iter().collect(),
            None => season.bowlers().iter().collect(),
        };
        if let Some(sort) = self.sort {
            sort.sort(&mut records);
        }
        if records.is_empty() {
            return Ok(());
        }
        let handicap = self.base.map(|base| Handicap {
            base,
            percent: self.percent,
        });
        let mut output = BufWriter::new(cli::Output);
        let mut rows = records.iter().map(|record| Fields::of(record, handicap));
        if self.json {
            rows.try_for_each(|row| cli::write_json(&mut output, &row))?;
        } else if self.csv {
            write!(output, "{}", Fields::of(records[0], handicap).csv_header())?;
            rows.try_for_each(|row| write!(output, "{}", row.csv_row()))?;
        } else if let Some((_, latest)) = bowler {
            if let Some(note) = latest.note() {
                note.tell();
            }
            write!(output, "{}", season::bowler(records[0], latest, handicap))?;
        } else {
            write!(output, "{}", season::table(&records, handicap))?;
        }
        Ok(output.flush()?)
    }
}
