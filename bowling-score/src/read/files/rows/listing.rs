//! Converts the outcome of reading a row into the entries that `stats --rows` prints.

use crate::notation::Purpose;
use crate::read::entry::{LeftOut, ListedRow};
use crate::read::plan::walk::WalkedRow;
use crate::read::row::outcome::{Footer, Outcome, RowGames};
use crate::read::row::remark::Topic;
use crate::read::table::Table;
use crate::read::table::cells::{Cells, SEPARATORS};
use common::joined;
use tooling::cli::{lines, printable, unguarded};

/// Returns the entries that `stats --rows` prints for one row: none for an empty row, one per
/// bowler for a row with several bowlers, and otherwise one. `text` is the row's text. If the row
/// belongs to `table`, then `cells` holds its cells.
pub fn entries(
    row: &WalkedRow,
    text: &[u8],
    table: Option<&Table>,
    cells: &Cells,
) -> Vec<ListedRow> {
    let is_filler = |byte: &u8| SEPARATORS.contains(byte) || b" \"".contains(byte);
    let (reason, detail) = match &row.outcome {
        Outcome::Games(games) => {
            return games
                .parts()
                .iter()
                .map(|part| of_games(row.line, part))
                .collect();
        }
        Outcome::Fault(bad) => (LeftOut::Fault, bad.cause.clone()),
        _ if text.iter().all(is_filler) => return Vec::new(),
        Outcome::Blank | Outcome::Heading | Outcome::Skipped(Topic::Comment | Topic::Caption) => {
            (LeftOut::Heading, String::new())
        }
        Outcome::Header => (LeftOut::Header, String::new()),
        Outcome::Refused => (LeftOut::Fault, "its table is not read".to_owned()),
        Outcome::Footer(Footer::Labelled) => (LeftOut::Footer, String::new()),
        Outcome::Footer(Footer::Sum(summed)) => {
            (LeftOut::Footer, format!("the sum of {}", lines(summed)))
        }
        Outcome::Footer(Footer::Summary) => (
            LeftOut::Footer,
            "the means, highs or lows of the columns".to_owned(),
        ),
        Outcome::Footer(Footer::Doubtful) => {
            (LeftOut::Footer, "in doubt, as the warning says".to_owned())
        }
        Outcome::Skipped(Topic::Unwanted) => (LeftOut::Where, String::new()),
        Outcome::Skipped(Topic::NoValue) => (LeftOut::Where, "no value to compare".to_owned()),
        Outcome::Skipped(Topic::Unplayed) => (LeftOut::Unplayed, String::new()),
        Outcome::Skipped(topic) => (LeftOut::Unplayed, topic.wording().subject.to_owned()),
    };
    let mut entry = ListedRow {
        line: row.line,
        name: Vec::new(),
        date: Vec::new(),
        games: Vec::new(),
        left_out: Some(reason),
        detail,
        warning: None,
    };
    if let Some(table) = table
        && !matches!(reason, LeftOut::Heading | LeftOut::Header)
        && cells.row() == text
    {
        table.append_name(cells, &mut entry.name);
        let date = table
            .roles()
            .date
            .map(|column| unguarded(cells.get(column)));
        entry.date = date.unwrap_or_default().to_vec();
    }
    vec![entry]
}

/// Builds the line that `stats --rows` prints for one bowler's games in the input row at `line`. It
/// shows the same games that the statistics include, and says why any others are left out.
fn of_games(line: u64, games: &RowGames) -> ListedRow {
    let mut counted = Vec::new();
    let mut left_out = games.is_empty().then_some(LeftOut::Unplayed);
    for entry in games.entries(line, Purpose::Stats) {
        match entry {
            Some(entry) if entry.is_finished() => counted.push(entry.score),
            Some(_) => left_out = Some(LeftOut::Unfinished),
            None => left_out = Some(LeftOut::Blind),
        }
    }
    let unbowled = games
        .scores
        .iter()
        .filter(|score| games.is_absent || !score.is_bowled);
    let numbers = unbowled.map(|score| score.pins.to_string());
    let mut detail = joined(numbers.chain(games.absences.iter().map(printable)), " ");
    if let Some(bad) = &games.fault {
        left_out = Some(LeftOut::Fault);
        detail.clone_from(&bad.cause);
    }
    ListedRow {
        line,
        name: games.name.clone(),
        date: games.date.clone(),
        games: counted,
        left_out,
        detail,
        warning: None,
    }
}
