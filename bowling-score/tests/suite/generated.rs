//! Property tests that run the reader on the seasons that `generator.rs` makes.

use crate::generator::{Layout, Season};
use crate::hints::all_flags;
use crate::plans::score;
use crate::recaps::figures;
use fastrand::Rng;
use serde_json::Value;
use tooling::testing::rounds;

/// Runs `stats` on the sheet `text`, and returns the flags that its first hint suggests, if any.
fn first_hint(text: &str) -> Option<Vec<String>> {
    all_flags(&score().args(["stats"]).run(text).err)
        .into_iter()
        .next()
}

#[test]
fn no_followed_hint_is_wrong_and_the_two_common_layouts_get_flags() {
    for layout in Layout::ALL {
        let sheets = 24 * u64::from(rounds());
        let mut with_flags = 0;
        for seed in 0..sheets {
            let rng = &mut Rng::with_seed(seed);
            let weeks = [2, 3, 6, 30][rng.usize(..4)];
            let season = Season::new(layout, weeks, rng.usize(..weeks), rng);
            let text = season.text_from(0);
            let Some(flags) = first_hint(&text) else {
                assert!(
                    !matches!(layout, Layout::Numbered | Layout::Friends),
                    "seed {seed}:\n{text}"
                );
                continue;
            };
            with_flags += 1;
            let outcome = score()
                .args(["stats", "--json"])
                .args(&flags)
                .run(&text)
                .success();
            assert_eq!(
                figures(&outcome.out),
                season.figures(),
                "{layout:?}, seed {seed}: {flags:?}\n{text}"
            );
        }
        println!("{layout:?}: {with_flags} of {sheets} sheets get flags");
    }
}

/// Runs `stats --rows --json` on `text`, with any flags that the first hint suggests, and returns
/// the records of the rows after line `last_skipped`. Their line numbers are removed, so that
/// records from different sheets can be compared.
fn listed_below(last_skipped: usize, text: &str) -> Vec<Value> {
    let listing = score().args(["stats", "--rows", "--json"]);
    let out = listing
        .args(first_hint(text).unwrap_or_default())
        .run(text)
        .success()
        .out;
    let mut rows = Vec::new();
    for line in out.lines() {
        let mut row: Value = serde_json::from_str(line).unwrap();
        if row["line"].take().as_u64().unwrap() > last_skipped as u64 {
            rows.push(row);
        }
    }
    rows
}

#[test]
fn earlier_weeks_change_nothing_about_how_a_sheets_own_rows_are_read() {
    for layout in [Layout::Doubles, Layout::Numbered, Layout::Friends] {
        for seed in 0..12 * u64::from(rounds()) {
            let rng = &mut Rng::with_seed(seed);
            let earlier = rng.usize(1..40);
            // The last bowler is absent from all the earlier weeks, and appears only in the final
            // three.
            let season = Season::new(layout, earlier + 3, earlier, rng);
            let own = season.text_from(earlier);
            let whole = season.text_from(0);
            let added_lines = whole.lines().count() - own.lines().count();
            let alone = listed_below(1, &own);
            assert_eq!(
                listed_below(1 + added_lines, &whole),
                alone,
                "{layout:?}, seed {seed}:\n{own}"
            );
            let is_team_counted = |row: &Value| {
                row["name"]
                    .as_str()
                    .is_some_and(|name| name.starts_with("Otters"))
                    && row["left_out"] != "footer"
            };
            assert!(!alone.iter().any(is_team_counted), "seed {seed}:\n{own}");
        }
    }
}
