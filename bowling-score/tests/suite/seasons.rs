//! Runs `stats` on seeded league sheets with absent bowlers, as CSV and as workbooks, and compares
//! the figures with a naive count.

use fastrand::Rng;
use serde_json::Value;
use tooling::testing::Program;

const NAMES: [&str; 4] = ["Ann Lee", "Bo", "김민아", "O'Neil, Cy"];

/// The number of games, the total pins and the best three-game total of each of the four bowlers.
type Figures = [(u64, u64, Option<u64>); 4];

/// Generates one bowler's night, with random absences. Returns four cells (three games and their
/// sum), and the scores of the games that were really bowled.
fn night(rng: &mut Rng) -> (Vec<String>, Vec<u64>) {
    let scores = [(); 3].map(|()| rng.u64(60..=300));
    let mut cells = Vec::new();
    let mut bowled = Vec::new();
    let sum = match rng.u8(..8) {
        0 => return (vec!["0".to_owned(); 4], bowled),
        1 => {
            cells.extend(scores.map(|score| score.to_string()));
            0
        }
        _ => {
            for score in scores {
                let absences = ["", "ABS", "-", "b140", "120v", "0", "dnb", "불참"];
                let absence = absences.get(rng.usize(..40));
                cells.push(absence.map_or(score.to_string(), |word| (*word).to_owned()));
                bowled.extend(absence.is_none().then_some(score));
            }
            bowled.iter().sum()
        }
    };
    cells.push(sum.to_string());
    (cells, bowled)
}

/// Generates a season's sheet as rows of cells, and the figures that the program should report.
/// With an even `seed` each row has one week, and with an odd `seed` it has four weeks side by
/// side.
fn season(seed: u64) -> (Vec<Vec<String>>, Figures) {
    let mut rng = Rng::with_seed(seed);
    let mut figures = Figures::default();
    let (weeks_in_row, blocks) = if seed.is_multiple_of(2) {
        (1, 6)
    } else {
        (4, 2)
    };
    let cells = |text: &str| text.split(';').map(str::to_owned).collect::<Vec<_>>();
    let header = cells(&format!(
        "Bowler{};Present",
        ";G1;G2;G3;Series".repeat(weeks_in_row)
    ));
    let mut rows = vec![cells("52nd Trios League, 2026")];
    for block in 0..blocks {
        rows.extend((block == 0 || rng.bool()).then(|| header.clone()));
        for (bowler, name) in NAMES.into_iter().chain(["Vacant"]).enumerate() {
            let mut row = vec![name.to_owned()];
            let is_present = weeks_in_row > 1 || rng.u8(..8) > 0;
            for _ in 0..weeks_in_row {
                let (cells, bowled) = night(&mut rng);
                row.extend(cells);
                if is_present && let Some((games, pins, series)) = figures.get_mut(bowler) {
                    let sum = bowled.iter().sum();
                    *games += bowled.len() as u64;
                    *pins += sum;
                    *series = (*series).max((bowled.len() == 3).then_some(sum));
                }
            }
            row.push(if is_present { "yes" } else { "No" }.to_owned());
            rows.push(row);
        }
        rows.extend([cells("Team total;650;702;588;1940"), Vec::new()]);
    }
    (rows, figures)
}

fn assert_figures(file: &[u8], wanted: Figures) {
    let outcome = Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(["stats", "--json"])
        .run(file)
        .success();
    let mut warnings = outcome
        .err
        .lines()
        .filter(|line| line.starts_with("warning"));
    assert!(
        warnings.all(|warning| warning.contains("taken as blind scores")),
        "{}",
        outcome.err
    );
    let mut figures = Figures::default();
    for line in outcome.out.lines() {
        let bowler: Value = serde_json::from_str(line).unwrap();
        let [games, pins, series] =
            ["games", "pins", "high_series"].map(|key| bowler[key].as_u64());
        figures[NAMES
            .iter()
            .position(|name| bowler["name"] == *name)
            .unwrap()] = (games.unwrap(), pins.unwrap(), series);
    }
    assert_eq!(figures, wanted, "{}", String::from_utf8_lossy(file));
}

#[test]
fn as_csv() {
    for (rows, figures) in (0..60).map(season) {
        assert_figures(
            rows.iter()
                .map(|row| row.join(";") + "\r\n")
                .collect::<String>()
                .as_bytes(),
            figures,
        );
    }
}

#[cfg(feature = "workbooks")]
#[test]
fn as_a_workbook() {
    for (rows, figures) in (0..60).map(season) {
        let mut cells = Vec::new();
        for (row, texts) in (2..).zip(&rows) {
            cells.extend(
                (1..)
                    .zip(texts)
                    .map(|(column, text)| (row, column, &text[..])),
            );
        }
        assert_figures(&crate::xlsx::workbook(cells), figures);
    }
}
