//! `stats`: a season's statistics, by bowler.

use super::rows::Rows;
use crate::printing::fields::Fields;
use crate::printing::listing::Form;
use crate::printing::season::{self, Handicap, LAST_GAMES, Named};
use anyhow::Result;
use bowling_score::PERFECT_SCORE;
use bowling_score::internal::{
    Entry, Latest, LatestOf, ListedRow, OnFault, Purpose, Recheck, Record, Season, Settings,
    Visitor, alphabetical_key,
};
use clap::value_parser;
use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use tooling::cli::{self, Document, Message, quoted};

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score stats league.csv --base 220 --percent 90")]
pub struct Stats {
    /// Games, one a line or in a table; `-` or none for standard input
    file: Vec<PathBuf>,
    /// Show this bowler in full. One word of her name is enough if only one has it
    #[arg(long, value_name = "NAME")]
    bowler: Option<OsString>,
    /// Add the handicap, which is a percent of this score less the average
    #[arg(long, value_name = "SCORE", value_parser = value_parser!(u16).range(..=i64::from(PERFECT_SCORE)))]
    base: Option<u16>,
    /// The percent for the handicap
    #[arg(long, default_value_t = 100, requires = "base", value_parser = percent)]
    percent: u8,
    /// Order the bowlers by a figure, the highest first, or by name
    #[arg(long, value_name = "BY")]
    sort: Option<SortBy>,
    #[command(flatten)]
    settings: Settings,
    /// List each row, and why it counts or not, in place of the figures
    #[arg(long)]
    rows: bool,
    /// Print one JSON object for each bowler or row, and nothing else
    #[arg(long)]
    json: bool,
    /// Print the same as a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// What the bowlers can be ordered by.
#[derive(Clone, Copy, clap::ValueEnum)]
enum SortBy {
    Average,
    High,
    Series,
    Games,
    Name,
}

impl SortBy {
    /// Sorts the `records`. Bowlers who tie keep their order.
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

fn percent(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).trim().parse().ok();
    number
        .filter(|&percent| percent <= 100)
        .ok_or("write a whole number from 0 to 100")
}

#[derive(Default)]
struct Gathered {
    season: Season<Record>,
    recheck: Recheck,
    /// The listing of `--rows`.
    rows: Option<Rows>,
    /// The last games of `--bowler`.
    latest: Option<LatestOf<LAST_GAMES>>,
}

impl Visitor for Gathered {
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
    /// Shows the statistics.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, each with its name. Ctrl-D ends.";
        let bowler = self.bowler.as_ref().map(|name| name.as_encoded_bytes());
        let mut games = Gathered {
            latest: bowler.map(LatestOf::new),
            recheck: Recheck::new(bowler),
            rows: self
                .rows
                .then(|| Rows::new(self.form(), self.file.len(), bowler)),
            ..Gathered::default()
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

    /// Returns the name and the last games of `--bowler`, if that is given. It fails if she has no game.
    fn find_bowler<'a>(
        &self,
        games: &'a Gathered,
    ) -> Result<Option<&'a Named<Latest<LAST_GAMES>>>> {
        let Some((name, latest)) = self.bowler.as_ref().zip(games.latest.as_ref()) else {
            return Ok(None);
        };
        let found = latest.found()?.ok_or_else(|| {
            let text = format!("{} has no finished game", quoted(name.as_encoded_bytes()));
            Message::error(text).with_hint(latest.who_is_there())
        })?;
        Ok(Some(found))
    }

    fn finish_listing(&self, mut rows: Rows, games: &Gathered) -> Result<()> {
        match self.find_bowler(games) {
            Ok(bowler) => rows.finish(bowler.map(|(name, _)| &name[..])),
            Err(error) => {
                let _ = rows.finish(None); // The error says more than any of this.
                Err(error)
            }
        }
    }

    fn show(&self, games: &Gathered) -> Result<()> {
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
