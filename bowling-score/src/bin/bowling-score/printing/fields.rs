//! Formats one bowler's statistics as JSON or CSV.

use super::season::{Handicap, Named};
use bowling_score::internal::{Counts, Record, Tally};
use serde_json::{Value, json};
use tooling::cli::{json_text, text_cell};

/// One bowler's statistics as the named fields that `stats --json` and `stats --csv` print, in
/// order.
pub struct Fields([(&'static str, Value); 18]);

impl Fields {
    pub fn of((name, record): &Named<Record>, handicap: Option<Handicap>) -> Self {
        let count =
            |field: fn(Counts<u64>) -> u64| json!(record.tally.map(|tally| field(tally.counts)));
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
                json!(handicap.map(|handicap| handicap.of(record))),
            ),
            ("strikes", count(|counts| counts.strikes)),
            ("strike_chances", count(|counts| counts.strike_chances)),
            ("spares", count(|counts| counts.spares)),
            ("spare_chances", count(|counts| counts.spare_chances)),
            ("single_pins", count(|counts| counts.single_pins)),
            (
                "single_pin_chances",
                count(|counts| counts.single_pin_chances),
            ),
            ("splits", count(|counts| counts.splits)),
            ("splits_made", count(|counts| counts.splits_made)),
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
            // Print four decimals. In locales where a point groups thousands, a spreadsheet would
            // read 8.125 as a whole number, and 8.5 or 8.12 as a date.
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
