//! Shows a season's sums.

use bowling_score::PERFECT_SCORE;
use bowling_score::internal::{Latest, Record, Tally, Totals};
use common::internal::cli::{SCREEN, align, clip, counted, json_text, printable, text_cell};
use serde_json::{Value, json};

/// Columns for the plot in a table's row, and for one bowler's plot and bars.
const SMALL_PLOT: usize = 6;
const LARGE_PLOT: usize = 54;

/// A bowler's name and sums.
type Named<T> = (Vec<u8>, T);

/// How many games show a bowler's present form.
pub const LAST_GAMES: usize = 12;

/// A league's base and percent.
pub type Handicap = Option<(u16, u8)>;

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

/// What was made, and the chances of it.
type Rate = fn(Tally) -> (u64, u64);

const RATES: [(&str, Rate); 4] = [
    ("Strikes", |tally| (tally.strikes, tally.strike_chances)),
    ("Spares", |tally| (tally.spares, tally.spare_chances)),
    ("Single pins", |tally| {
        (tally.single_pins, tally.single_pin_chances)
    }),
    ("Splits made", |tally| (tally.splits_made, tally.splits)),
];

fn percent((made, chances): (u64, u64)) -> Option<String> {
    Some(format!(
        "{}%",
        (200 * made + chances).checked_div(2 * chances)?
    ))
}

/// The scores in order, from the lowest shown to the highest.
fn plot(record: &Record, columns: usize) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let means = record.trend.means(columns);
    let (low, high) = means
        .iter()
        .fold((f64::MAX, 0.0_f64), |(low, high), &mean| {
            (low.min(mean), high.max(mean))
        });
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

/// Games, average and high game for each bowler.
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

/// A row for each bowler.
pub fn table(records: &[Named<Record>], handicap: Handicap) -> String {
    let titles = ["Name", "Games", "Avg"]
        .into_iter()
        .chain(handicap.map(|_| "Hdcp"))
        .chain(["High", "High series", "Strike", "Spare", "1-pin"]);
    let row = |(name, record): &Named<Record>| {
        let mut row = vec![
            label(name),
            record.totals.games.to_string(),
            record.totals.average().to_string(),
        ];
        row.extend(
            handicap.map(|(base, percent)| record.totals.handicap(base, percent).to_string()),
        );
        row.extend([
            record.totals.high_game.to_string(),
            or_dash(record.high_series),
        ]);
        row.extend(
            RATES[..3]
                .iter()
                .map(|&(_, rate)| or_dash(record.tally.map(rate).and_then(percent))),
        );
        row
    };
    let rows = [titles.map(str::to_owned).collect()]
        .into_iter()
        .chain(records.iter().map(row));
    let plots = ["Scores".to_owned()]
        .into_iter()
        .chain(records.iter().map(|(_, record)| plot(record, SMALL_PLOT)));
    align(rows, 2 + SMALL_PLOT)
        .zip(plots)
        .map(|(line, plot)| format!("{line}  {plot}\n"))
        .collect()
}

/// One bowler in full.
pub fn bowler(
    (name, record): &Named<Record>,
    latest: &Latest<LAST_GAMES>,
    handicap: Handicap,
) -> String {
    let mut lines = vec![
        ("Games", record.totals.games.to_string()),
        ("Pins", record.totals.pins.to_string()),
        ("Average", record.totals.average().to_string()),
    ];
    lines.extend(handicap.map(|(base, percent)| {
        (
            "Handicap",
            record.totals.handicap(base, percent).to_string(),
        )
    }));
    lines.extend([
        ("High game", record.totals.high_game.to_string()),
        ("High series", or_dash(record.high_series)),
    ]);
    for (title, rate) in RATES {
        let shown =
            |counts @ (made, chances)| Some(format!("{made} of {chances} ({})", percent(counts)?));
        lines.push((title, or_dash(record.tally.map(rate).and_then(shown))));
    }
    let figure = |of: fn(&Tally) -> f64, places: usize, unit: &str| {
        or_dash(
            record
                .tally
                .map(|tally| format!("{:.places$} {unit}", of(&tally))),
        )
    };
    lines.push(("First ball", figure(Tally::first_ball, 2, "pins")));
    lines.push((
        "Open frames",
        figure(Tally::open_frames_a_game, 1, "a game"),
    ));
    if let Some(tally) = record.tally {
        let cost = |pins: f64, misses| format!("{pins:.1} pins a game at {misses}");
        lines.push(("Misses cost", cost(tally.single_pin_cost(), "single pins")));
        lines.push(("", cost(tally.spare_cost(), "all spares")));
    }
    let (last, earlier) = latest.split();
    for (title, stretch) in [("Last games", last)]
        .into_iter()
        .chain(earlier.map(|earlier| ("Earlier", earlier)))
    {
        lines.push((
            title,
            format!(
                "{} over {} ({})",
                stretch.average,
                counted(stretch.games, "game"),
                stretch.span
            ),
        ));
    }
    lines.push((
        "Scores",
        format!(
            "{}  {} to {}",
            plot(record, LARGE_PLOT),
            record.low_game,
            record.totals.high_game
        ),
    ));
    let lines = lines
        .into_iter()
        .map(|(title, value)| format!("{title:<12} {value}\n"));
    format!(
        "{}\n{}\n{}",
        label(name),
        lines.collect::<String>(),
        histogram(record)
    )
}

fn histogram(record: &Record) -> String {
    let most = record.histogram.iter().copied().max().unwrap_or(0);
    let bars = (0..=record.totals.high_game)
        .step_by(Record::BAR_WIDTH.into())
        .zip(record.histogram)
        .skip_while(|&(_, games)| games == 0);
    let line = |(low, games): (u16, u64)| {
        let scores = if low == PERFECT_SCORE {
            low.to_string()
        } else {
            format!("{low} to {}", low + Record::BAR_WIDTH - 1)
        };
        let length = (games * most.min(LARGE_PLOT as u64)).div_ceil(most);
        format!(
            "{scores:>10}   {}{}{games}\n",
            "█".repeat(length as usize),
            if games > 0 { " " } else { "" }
        )
    };
    bars.map(line).collect()
}

/// The fields of `--json` and `--csv`, in order.
pub struct Fields([(&'static str, Value); 18]);

impl Fields {
    pub fn of((name, record): &Named<Record>, handicap: Handicap) -> Self {
        let count = |field: fn(Tally) -> u64| json!(record.tally.map(field));
        let mean = |of: fn(&Tally) -> f64| json!(record.tally.as_ref().map(of));
        Self([
            ("name", json!(json_text(name))),
            ("games", json!(record.totals.games)),
            ("pins", json!(record.totals.pins)),
            ("average", json!(record.totals.average())),
            ("high_game", json!(record.totals.high_game)),
            ("high_series", json!(record.high_series)),
            (
                "handicap",
                json!(handicap.map(|(base, percent)| record.totals.handicap(base, percent))),
            ),
            ("strikes", count(|tally| tally.strikes)),
            ("strike_chances", count(|tally| tally.strike_chances)),
            ("spares", count(|tally| tally.spares)),
            ("spare_chances", count(|tally| tally.spare_chances)),
            ("single_pins", count(|tally| tally.single_pins)),
            (
                "single_pin_chances",
                count(|tally| tally.single_pin_chances),
            ),
            ("splits", count(|tally| tally.splits)),
            ("splits_made", count(|tally| tally.splits_made)),
            ("first_ball", mean(Tally::first_ball)),
            ("single_pin_cost", mean(Tally::single_pin_cost)),
            ("spare_cost", mean(Tally::spare_cost)),
        ])
    }

    pub fn csv_header(&self) -> String {
        self.0.each_ref().map(|(key, _)| *key).join(",") + "\n"
    }

    pub fn csv_row(&self) -> String {
        let cell = |(_, value): &(_, Value)| match value {
            Value::Null => String::new(),
            Value::String(text) => text_cell(text.as_bytes()),
            // Where a point groups thousands, 8.125 would be a whole number, and 8.5 or 8.12 a date.
            Value::Number(number) if number.is_f64() => {
                format!("{:.4}", number.as_f64().unwrap_or_default())
            }
            value => value.to_string(),
        };
        self.0.each_ref().map(cell).join(",") + "\n"
    }
}

impl serde::Serialize for Fields {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
