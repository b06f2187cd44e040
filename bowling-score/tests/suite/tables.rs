//! Tests that games written into a table of any layout are read back unchanged, and that no row is
//! dropped without a message.

use crate::naive;
use crate::record;
use crate::written;
use bowling_score::internal::{Purpose, Settings};
use proptest::prelude::*;
use proptest::sample::select;
use tooling::testing::{Trickle, seeded};
use tooling::{Backend, FastPath};

/// Returns the column title and the cell for each column that records a game's balls. `layout`
/// selects the format: 0 to 4 have a column for each ball, 5 one for each frame, 6 and 7 a single
/// column, and 8 none.
fn game_cells(layout: u8, frames: &[Vec<u8>]) -> Vec<(String, String)> {
    let marks = written::marks(frames, "X/-");
    let by_frame = |cell: &dyn Fn(usize, usize) -> Option<String>, filler: &str| {
        let slots = (0..10)
            .flat_map(|frame| [(frame, 0), (frame, 1)])
            .chain([(9, 2)]);
        let named = |(frame, ball)| {
            (
                format!("F{} B{}", frame + 1, ball + 1),
                cell(frame, ball).unwrap_or(filler.into()),
            )
        };
        slots.map(named).collect::<Vec<_>>()
    };
    let pins = |frame: usize, ball: usize| frames[frame].get(ball).map(u8::to_string);
    let numbered = |word: &str, cells: Vec<String>| {
        (1..)
            .zip(cells)
            .map(|(n, cell)| (format!("{word} {n}"), cell))
            .collect()
    };
    match layout {
        0 => by_frame(&pins, ""),
        1 => by_frame(&pins, "0"),
        2 => by_frame(
            &|frame, ball| marks[frame].chars().nth(ball).map(String::from),
            "",
        ),
        3 => numbered(
            "Roll",
            by_frame(&pins, "")
                .into_iter()
                .map(|(_, cell)| cell)
                .collect(),
        ),
        4 => numbered(
            "Ball",
            (0..21)
                .map(|n| frames.concat().get(n).map_or(String::new(), u8::to_string))
                .collect(),
        ),
        5 => numbered("Frame", marks),
        6 => vec![("Marks".into(), marks.join(", "))],
        7 => vec![("Balls".into(), written::marks(frames, "SP-").concat())],
        _ => Vec::new(),
    }
}

fn row(cells: Vec<String>, separator: char, quotes_all: bool) -> String {
    let quoted = |cell: String| {
        if quotes_all || cell.contains([',', ';', '\t', '"', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell
        }
    };
    cells
        .into_iter()
        .map(quoted)
        .collect::<Vec<_>>()
        .join(&separator.to_string())
        + "\r\n"
}

/// Reads `text` in chunks of `size` bytes. Returns a line for each game that was found, and the
/// messages that the user would see.
fn read(text: &str, size: usize) -> (Vec<String>, Vec<String>) {
    let input = Trickle {
        bytes: text.as_bytes(),
        size,
    };
    let mut output = Vec::new();
    let fast_path = &mut FastPath::new(Backend::Fastest);
    let told = record::read(
        &Settings::default(),
        Purpose::Card,
        input,
        &mut output,
        fast_path,
    );
    (
        String::from_utf8(output)
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect(),
        told,
    )
}

/// Returns whether `message` is an error or a warning. The warning about marks such as `-9` is
/// ignored, because a few random games can trigger it by chance, by having `-9` but never `9-`.
fn is_warning_or_error(message: &str) -> bool {
    (message.starts_with("warning: ") && !message.contains("such as -9"))
        || message.starts_with("error: ")
}

/// Returns the column titles and the cells of a table row for one game, in an order shuffled by
/// `seed`. Besides the balls, the row has a name, a score, and some columns that the reader should
/// ignore.
fn columns(
    layout: u8,
    frames: &[Vec<u8>],
    name: &str,
    note: &str,
    seed: u64,
) -> (Vec<String>, Vec<String>) {
    let score = naive::running(&frames.concat())[9].to_string();
    let mut cells = game_cells(layout, frames);
    let others = [
        ("bowler", name),
        ("SCORE", &score),
        ("Notes, etc.", note),
        ("Lane", "7"),
        ("Game", "1"),
        ("F1 B1 Split", "1"),
    ];
    cells.extend(others.map(|(title, cell)| (title.to_owned(), cell.to_owned())));
    fastrand::Rng::with_seed(seed).shuffle(&mut cells);
    cells.into_iter().unzip()
}

/// Returns the line that the helper `read` should produce for a game: `name||score|pins`.
fn wanted(layout: u8, frames: &[Vec<u8>], name: &str) -> String {
    let pins = if layout < 8 {
        format!("{:?}", frames.concat())
    } else {
        String::new()
    };
    format!(
        "{}||{}|{pins}",
        name.as_bytes().escape_ascii(),
        naive::running(&frames.concat())[9]
    )
}

const NAME: &str = "GG|X|Team 1|#2 Mina|7/|김민아|=1\\+1|[a-zX0-9][ -~\t\né]{0,8}[a-z]";

/// Sample rows to build files from. The flag is `true` if the row contains a game, valid or not, in
/// which case the reader must either score it or report it.
const ROWS: [(&str, bool); 16] = [
    ("", false),
    (",,,", false),
    ("# Jun: X 7/", false),
    ("Tuesday league", false),
    ("Total,,317", false),
    ("Mina,X 7/ 9- X -8 8/ -6 X X X81,167", true),
    ("Mina,X 7/ 9- X -8 8/ -6 X X X81,176", true),
    ("Mina,X,7/,9-,X,-8,8/,-6,X,X,X81", true),
    ("Mina: X 7/ 9- X -8 8/ -6 X X X81", true),
    ("Mina: X 7/ 9q X", true),
    ("9-8P72S9P-9S-P9-SS8", true),
    ("#1 Fan,X 7/ 9-,", true),
    ("\"#2 Mina\",X 7/ 9-,", true),
    ("#WERT!,X 7/ 9-,", true),
    ("GG,X 7X,", true),
    ("Mina,10,10,10", true),
];

/// A change that a test makes to a valid table at one of its rows. Some changes corrupt the row,
/// and others are harmless.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    WrongSeparator,
    ShortRow,
    StrayQuote,
    JoinedRows,
    /// The test inserts a second header row, after which the table has fewer columns in another
    /// order. All games must still be read correctly.
    NewColumns,
    /// The test repeats the header row, and uses another separator from there on. All games must
    /// still be read correctly.
    NewSeparator,
    /// The test adds a line with the league's name above the table. All games must still be read
    /// correctly.
    Heading,
}

const DAMAGES: [Damage; 7] = [
    Damage::WrongSeparator,
    Damage::ShortRow,
    Damage::StrayQuote,
    Damage::JoinedRows,
    Damage::NewColumns,
    Damage::NewSeparator,
    Damage::Heading,
];

/// Removes two columns that the reader ignores from `titles` and `cells`, and reverses the order of
/// the remaining columns.
fn rearrange(titles: &mut Vec<String>, cells: &mut Vec<String>) {
    for column in (0..titles.len()).rev() {
        if matches!(titles[column].as_str(), "Game" | "Notes, etc.") {
            titles.remove(column);
            cells.remove(column);
        }
    }
    titles.reverse();
    cells.reverse();
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn games_come_back_out_of_any_table(
        games in prop::collection::vec((written::games(), NAME, "[ -~\t\n]{0,12}"), 1..4),
        layout in 0..9_u8,
        separator in select(&[',', ';', '\t'][..]),
        quotes_all: bool,
        seed: u64,
    ) {
        let rows = games
            .iter()
            .map(|(frames, name, note)| columns(layout, frames, name, note, seed));
        let (titles, rows): (Vec<_>, Vec<_>) = rows.unzip();
        let text: String = [titles[0].clone()]
            .into_iter()
            .chain(rows)
            .map(|cells| row(cells, separator, quotes_all))
            .collect();
        let (read, told) = read(&text, 1 << 20);
        // Numbered ball columns can be read as two different games with the same score. `card` then
        // needs `--notation`.
        prop_assume!(!(matches!(layout, 3 | 4) && told.concat().contains("two readings")));
        prop_assert_eq!(
            read,
            games
                .iter()
                .map(|(frames, name, _)| wanted(layout, frames, name))
                .collect::<Vec<_>>(),
            "{}",
            text
        );
        prop_assert!(
            !told.iter().any(|message| is_warning_or_error(message)),
            "{text}\n{told:?}"
        );
    }

    #[test]
    fn a_damaged_table_gives_all_its_games_or_a_warning_or_error(
        games in prop::collection::vec((written::games(), "[A-Z][a-z]{2,6}", "(late|dry lanes|oil, heavy)?"), 2..6),
        layout in 0..9_u8,
        separators in Just(vec![',', ';', '\t']).prop_shuffle(),
        damage in select(&DAMAGES[..]),
        at: prop::sample::Index,
        seed: u64,
    ) {
        let at = at.index(games.len());
        let mut separator = separators[0];
        let other = separators[1];
        let has_second_header = matches!(damage, Damage::NewColumns | Damage::NewSeparator);
        let mut text = String::new();
        if damage == Damage::Heading {
            text += "52nd Trios League,,\n";
        }
        for (index, (frames, name, note)) in games.iter().enumerate() {
            let (mut titles, mut cells) = columns(layout, frames, name, note, seed);
            if damage == Damage::NewColumns && index >= at {
                rearrange(&mut titles, &mut cells);
            }
            if damage == Damage::NewSeparator && index == at {
                separator = other;
            }
            if index == 0 || (has_second_header && index == at) {
                text += &row(titles.clone(), separator, false);
            }
            let note = titles.iter().position(|title| title.starts_with("Notes"));
            text += &match (damage, note) {
                _ if index != at => row(cells, separator, false),
                (Damage::WrongSeparator, _) => row(cells, other, false),
                (Damage::ShortRow, _) => {
                    cells.truncate(1 + seed as usize % (cells.len() - 1));
                    prop_assume!(!cells.concat().is_empty());
                    // A row with only a complete game is a valid typed game, so it would not count
                    // as damaged.
                    let is_game = matches!(titles[0].as_str(), "Marks" | "Balls");
                    prop_assume!(cells.len() > 1 || !is_game);
                    row(cells, separator, false)
                }
                (Damage::StrayQuote, Some(note)) => {
                    cells[note] = "STRAY".to_owned();
                    row(cells, separator, false).replace("STRAY", "\"late")
                }
                (Damage::JoinedRows, _) => {
                    row(cells, separator, false).replace("\r\n", &separator.to_string())
                }
                _ => row(cells, separator, false),
            };
        }
        let (read, told) = read(&text, 1 << 20);
        let all = games
            .iter()
            .map(|(frames, name, _)| wanted(layout, frames, name));
        let is_whole = read.into_iter().eq(all);
        let has_alarm = told.iter().any(|message| is_warning_or_error(message));
        prop_assert!(is_whole || has_alarm, "{text}\n{told:?}");
        if has_second_header || damage == Damage::Heading {
            prop_assert!(
                !has_alarm || told.concat().contains("two readings"),
                "{text}\n{told:?}"
            );
        }
    }

    #[test]
    fn every_row_is_scored_or_reported(
        header in select(&["", "Name,Score", "Name,Frames,Total", "Name,Frames,Total,Notes"][..]),
        rows in prop::collection::vec(select(&ROWS[..]), 1..6),
        end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let text: String = [header]
            .into_iter()
            .chain(rows.iter().map(|row| row.0))
            .map(|row| format!("{row}{end}"))
            .collect();
        let (games, told) = read(&text, 1 << 20);
        prop_assume!(
            !told.concat().contains("looks like a table") && !told.concat().contains("looks like a header"),
            "the whole file is refused"
        );
        let count = |message: &String| {
            message
                .split(" row")
                .next()?
                .rsplit(' ')
                .next()?
                .parse()
                .ok()
        };
        let alarms: usize = told
            .iter()
            .filter(|message| is_warning_or_error(message))
            .map(|alarm| count(alarm).unwrap_or(1))
            .sum();
        prop_assert!(
            games.len() + alarms >= rows.iter().filter(|row| row.1).count(),
            "{text}\n{told:?}"
        );
        // A message quotes only as much of its line as has arrived, so compare only the first
        // lines.
        let places = |told: Vec<String>| {
            told.iter()
                .map(|message| message.lines().next().map(str::to_owned))
                .collect::<Vec<_>>()
        };
        let (trickled, told_slowly) = read(&text, 1);
        prop_assert_eq!((trickled, places(told_slowly)), (games, places(told)));
    }
}

#[test]
fn a_stray_quote_that_joins_the_cells_of_a_row_gets_a_warning() {
    let alarms = |row: &str| {
        let (_, told) = read(&format!("Notes;Marks;Lane;Name;Score\n{row}\n"), 1 << 20);
        told.into_iter()
            .filter(|message| is_warning_or_error(message))
            .collect::<Vec<_>>()
    };
    let warnings = alarms(r#""late;"X 7/ 9-";1;Ann;"#);
    assert!(
        warnings[0].contains("may have joined cells in 1 row (line 2)"),
        "{warnings:?}"
    );
    for sound in [
        r#""late; 5"" of oil";"X 7/ 9-";1;Ann;"#,
        r#"5" of oil;X 7/ 9-;1;Ann;"#,
    ] {
        assert_eq!(alarms(sound), [""; 0]);
    }
}

#[test]
fn separators_within_quotes_do_not_make_a_header_row_a_heading() {
    let (games, _) = read("Name,Lanes,Score\nAnn,\"1, 2, 3, 4\",150\n", 1 << 20);
    assert_eq!(games, ["Ann||150|"]);
}

#[test]
fn a_row_with_another_separator_gets_a_warning_though_its_end_reads_as_a_game() {
    let (_, told) = read("Name,Lane,Marks\nAnn;7;\"X, 7/, 9-, 8\"\n", 1 << 20);
    assert!(
        told.concat()
            .contains("another separator than the table in 1 row (line 2)"),
        "{told:?}"
    );
}

#[test]
fn a_line_of_a_note_is_no_row() {
    for note in ["a\n,0\n", "\n:-"] {
        let text = format!("Name,Marks,Notes,Score\nAnn,XXXXXXXXXXXX,\"{note}\",300\n");
        let (games, told) = read(&text, 1 << 20);
        assert!(games.len() == 1 && told.len() == 1, "{games:?} {told:?}");
    }
}
