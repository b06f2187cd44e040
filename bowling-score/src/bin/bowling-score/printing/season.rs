//! Formats a season's statistics for a terminal: a table of all bowlers, or a report on one.

use bowling_score::PERFECT_SCORE;
use bowling_score::internal::{GamesSummary, Latest, Record, Totals};
use std::iter;
use tooling::cli::{SCREEN, align, clip, counted, printable, range};

/// The width, in terminal columns, of the plot of scores in each row of the table of bowlers.
const SMALL_PLOT_WIDTH: usize = 6;
/// The greatest width, in terminal columns, of the plot of scores and of the histogram's bars in
/// the report on one bowler.
const LARGE_PLOT_WIDTH: usize = 54;

/// A bowler's name, paired with some statistics about her games.
pub type Named<T> = (Vec<u8>, T);

/// How many of a bowler's most recent games are averaged for the "Last games" line of her report.
pub const LAST_GAMES: usize = 12;

/// A league's handicap rule: a bowler gets `percent` percent of the amount by which her average is
/// below `base`.
#[derive(Clone, Copy)]
pub struct Handicap {
    pub base: u16,
    pub percent: u8,
}

impl Handicap {
    pub fn of(self, record: &Record) -> u16 {
        record.totals.handicap(self.base, self.percent)
    }
}

fn label(name: &[u8]) -> String {
    if name.is_empty() {
        "(no name)".to_owned()
    } else {
        clip(&printable(name), SCREEN)
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

/// A success rate, such as the number of spares made out of the chances to make one.
#[derive(Clone, Copy)]
struct Rate {
    made: u64,
    chances: u64,
}

impl Rate {
    /// Returns a bowler's success rates for strikes, spares, single pins and splits, each with its
    /// label.
    fn all(record: &Record) -> [(&'static str, Self); 4] {
        let counts = record.tally.unwrap_or_default().counts;
        let rate = |made, chances| Self { made, chances };
        [
            ("Strikes", rate(counts.strikes, counts.strike_chances)),
            ("Spares", rate(counts.spares, counts.spare_chances)),
            (
                "Single pins",
                rate(counts.single_pins, counts.single_pin_chances),
            ),
            ("Splits made", rate(counts.splits_made, counts.splits)),
        ]
    }

    /// Formats this rate to the nearest whole percent, such as `67%`. Returns `None` if there were
    /// no chances.
    fn percent(self) -> Option<String> {
        let percent = (200 * self.made + self.chances).checked_div(2 * self.chances)?;
        Some(format!("{percent}%"))
    }

    fn in_full(self) -> Option<String> {
        Some(format!(
            "{} of {} ({})",
            self.made,
            self.chances,
            self.percent()?
        ))
    }
}

/// Draws a bowler's scores in order as a sparkline, such as `▁▃▂▇`, at most `columns` wide. It is
/// scaled from the lowest value shown to the highest.
fn plot(record: &Record, columns: usize) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let means = record.trend.means(columns);
    let low = means.iter().copied().fold(f64::MAX, f64::min);
    let high = means.iter().copied().fold(0.0, f64::max);
    let level = |mean: &f64| {
        if high > low {
            (mean - low) / (high - low)
        } else {
            0.5
        }
    };
    means
        .iter()
        .map(|mean| LEVELS[(level(mean) * (LEVELS.len() - 1) as f64).round() as usize])
        .collect()
}

/// Returns the lines of a table with each bowler's number of games, average and highest game.
pub fn averages(bowlers: &[Named<Totals>]) -> impl Iterator<Item = String> {
    let row = |(name, totals): &Named<Totals>| {
        vec![
            label(name),
            totals.games.to_string(),
            totals.average().to_string(),
            totals.high_game.to_string(),
        ]
    };
    let titles = ["Name", "Games", "Average", "High"]
        .map(str::to_owned)
        .to_vec();
    align([titles].into_iter().chain(bowlers.iter().map(row)), 0)
}

/// Formats the table of statistics, with one row for each bowler. Columns that are empty for every
/// bowler are left out.
pub fn table(records: &[&Named<Record>], handicap: Option<Handicap>) -> String {
    const TITLES: [&str; 9] = [
        "Name",
        "Games",
        "Avg",
        "Hdcp",
        "High",
        "High series",
        "Strike",
        "Spare",
        "1-pin",
    ];
    let rows = records.iter().map(|named| table_row(named, handicap));
    let mut is_filled = [false; TITLES.len()];
    for row in rows.clone() {
        for (is_filled, cell) in is_filled.iter_mut().zip(row) {
            *is_filled |= cell.is_some();
        }
    }
    let shown = |row: [Option<String>; TITLES.len()]| -> Vec<String> {
        let cells = row
            .into_iter()
            .zip(is_filled)
            .filter(|&(_, is_filled)| is_filled);
        cells.map(|(cell, _)| or_dash(cell)).collect()
    };
    let titles = TITLES.map(|title| Some(title.to_owned()));
    let plots = records
        .iter()
        .map(|(_, record)| plot(record, SMALL_PLOT_WIDTH));
    let lines = align(
        iter::once(titles).chain(rows).map(shown),
        2 + SMALL_PLOT_WIDTH,
    );
    let plots = iter::once("Scores".to_owned()).chain(plots);
    lines
        .zip(plots)
        .map(|(line, plot)| format!("{line}  {plot}\n"))
        .collect()
}

fn table_row((name, record): &Named<Record>, handicap: Option<Handicap>) -> [Option<String>; 9] {
    let totals = record.totals;
    let [strikes, spares, single_pins, _splits] = Rate::all(record).map(|(_, rate)| rate.percent());
    [
        Some(label(name)),
        Some(totals.games.to_string()),
        Some(totals.average().to_string()),
        handicap.map(|handicap| handicap.of(record).to_string()),
        Some(totals.high_game.to_string()),
        record.high_series.map(|series| series.to_string()),
        strikes,
        spares,
        single_pins,
    ]
}

/// Formats the detailed report on one bowler that `stats --bowler` prints.
pub fn bowler(
    (name, record): &Named<Record>,
    latest: &Latest<LAST_GAMES>,
    handicap: Option<Handicap>,
) -> String {
    let mut text = format!("{}\n", label(name));
    let mut line = |title: &str, value: String| text += &format!("{title:<12} {value}\n");

    let totals = record.totals;
    line("Games", totals.games.to_string());
    line("Pins", totals.pins.to_string());
    line("Average", totals.average().to_string());
    if let Some(handicap) = handicap {
        line("Handicap", handicap.of(record).to_string());
    }
    line("High game", totals.high_game.to_string());
    if let Some(series) = record.high_series {
        line("High series", series.to_string());
    }

    if let Some(tally) = record.tally {
        for (title, rate) in Rate::all(record) {
            line(title, or_dash(rate.in_full()));
        }
        line("First ball", format!("{:.2} pins", tally.first_ball()));
        line(
            "Open frames",
            format!("{:.1} a game", tally.open_frames_a_game()),
        );
        let cost = |pins: f64, misses| format!("{pins:.1} pins a game at {misses}");
        line("Misses cost", cost(tally.single_pin_cost(), "single pins"));
        line("", cost(tally.spare_cost(), "all spares"));
    }

    let (last, earlier) = latest.split();
    line("Last games", in_words(&last));
    if let Some(earlier) = earlier {
        line("Earlier", in_words(&earlier));
    }
    let plot = plot(record, LARGE_PLOT_WIDTH);
    line(
        "Scores",
        format!("{plot}  {} to {}", record.low_game, totals.high_game),
    );
    format!("{text}\n{}", histogram(record))
}

fn in_words(stretch: &GamesSummary) -> String {
    let games = counted(stretch.games, "game");
    format!("{} over {games} ({})", stretch.average, stretch.span)
}

fn histogram(record: &Record) -> String {
    let most = record.histogram.iter().copied().max().unwrap_or(0);
    let bars = (0..=record.totals.high_game)
        .step_by(Record::BAR_WIDTH.into())
        .zip(record.histogram)
        .skip_while(|&(_, games)| games == 0);
    let line = |(low, games): (u16, u64)| {
        let scores = range(low, PERFECT_SCORE.min(low + Record::BAR_WIDTH - 1));
        let length = (games * most.min(LARGE_PLOT_WIDTH as u64)).div_ceil(most);
        format!(
            "{scores:>10}   {}{}{games}\n",
            "█".repeat(length as usize),
            if games > 0 { " " } else { "" }
        )
    };
    bars.map(line).collect()
}
