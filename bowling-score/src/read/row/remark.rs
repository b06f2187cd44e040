//! Notes and warnings that are given once, after a file, about any number of its rows.

use common::internal::cli::{clip, counted, printable};
use common::joined;
use std::collections::{BTreeMap, BTreeSet};

/// Line numbers that a message lists.
const MAX_LINES: usize = 5;

/// What a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Heading,
    Comment,
    Footer,
    Unplayed,
    Unwanted,
    Unbowled,
    NoValue,
    GameAboveHeader,
    ShortRow,
    LongRow,
    UntitledScore,
    StrayQuote,
    JoinedCells,
    UnsavedSum,
    WrongSum,
    UnusedSum,
    BlindSeries,
    TotalOfCells,
    Nameless,
    NoneFinished,
    TurnedFrame,
}

impl Topic {
    fn subject(self) -> &'static str {
        match self {
            Self::Heading => "skipped further headings",
            Self::Comment => "skipped a comment",
            Self::Footer => "skipped a footer",
            Self::Unplayed => "no game was played",
            Self::Unwanted => "--where left out the games",
            Self::Unbowled => "that nobody bowled",
            Self::NoValue => "--where found no value to compare, and left out the games",
            Self::GameAboveHeader => "skipped what looks like a game, above the header,",
            Self::ShortRow => "too few cells to hold the games",
            Self::LongRow => "more cells than the header has",
            Self::UntitledScore => "a score past the header's end is not read",
            Self::UnsavedSum => "a sum is a formula with no saved value, so it checks nothing",
            Self::StrayQuote => "a quoted cell runs over rows of games",
            Self::JoinedCells => "a quote without a partner may have joined cells",
            Self::WrongSum => "the games do not add up to their sum",
            Self::TotalOfCells => {
                "a total that is taken as one game is the sum of the cells before it"
            }
            Self::UnusedSum => "a sum that is always 0, or seldom fits the games, checks nothing",
            Self::BlindSeries => {
                "a series whose sum is 0 is taken as blind scores, which nobody bowled,"
            }
            Self::Nameless => "no name, below rows that have one,",
            Self::NoneFinished => "no game is finished",
            Self::TurnedFrame => "a frame such as -9, and never one such as 9-,",
        }
    }

    /// What to do about a warning. A note has nothing here.
    pub fn hint(self) -> &'static str {
        match self {
            Self::GameAboveHeader => "if it is one, move it into the table or to a file of its own",
            Self::NoValue => "write the value in each row, and as a number or a date for < and >",
            Self::ShortRow => "give each row all its cells, with the header's separator",
            Self::LongRow => {
                "give each column a title or name it with --column, put quotes around a cell that has the separator in it, and put each row on its own line"
            }
            Self::UntitledScore => {
                "give its column a title, or name all the scores with --column score=NAME"
            }
            Self::UnsavedSum => {
                "open the file in a spreadsheet and save it, which works out its formulas"
            }
            Self::StrayQuote => "close or remove the stray quote, which hides those rows",
            Self::JoinedCells => "close or remove the stray quote",
            Self::WrongSum => "look for a mistyped score",
            Self::TotalOfCells => "it may be a series, or hold a handicap",
            Self::UnusedSum => {
                "look for a game that is not read, a mistyped score or a broken formula"
            }
            Self::BlindSeries => "if those games were bowled, correct their sum",
            Self::Nameless => {
                "those games count for nobody: write the name in each row, and merge no cells"
            }
            Self::NoneFinished => "a column may hold a count, and no balls",
            Self::TurnedFrame => {
                "a spreadsheet turns 9- into -9 and 9/1 into a date: format the cells as text, and type them again"
            }
            _ => "",
        }
    }
}

#[derive(Default)]
struct Account {
    remarks: u64,
    rows: u64,
    last_line: u64,
    lines: Vec<u64>,
    first_row: String,
    first_detail: String,
}

/// The remarks on one file.
#[derive(Default)]
pub struct Ledger {
    accounts: BTreeMap<Topic, Account>,
    cleared: BTreeSet<Topic>,
}

impl Ledger {
    /// Counts a remark on the `row` that starts in this `line`.
    pub fn add(&mut self, topic: Topic, detail: &str, line: u64, row: &[u8]) {
        let account = self.accounts.entry(topic).or_insert_with(|| Account {
            first_row: clip(&printable(row), 60),
            first_detail: detail.to_owned(),
            ..Account::default()
        });
        account.remarks += 1;
        if account.last_line == line {
            return;
        }
        account.last_line = line;
        account.rows += 1;
        if account.lines.len() < MAX_LINES {
            account.lines.push(line);
        }
    }

    /// Drops a topic that some row has shown to be unfounded.
    pub fn clear(&mut self, topic: Topic) {
        self.cleared.insert(topic);
    }

    pub fn is_cleared(&self, topic: Topic) -> bool {
        self.cleared.contains(&topic)
    }

    /// A message for each topic.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        let accounts = self
            .accounts
            .iter()
            .filter(|&(&topic, _)| !self.is_cleared(topic));
        accounts.map(|(&topic, account)| account.message(topic))
    }
}

/// What is said of one topic.
pub enum Message {
    Note(String),
    Warning(String),
}

impl Account {
    fn message(&self, topic: Topic) -> Message {
        let subject = match topic {
            Topic::Unbowled => format!(
                "left out {} {}",
                counted(self.remarks, "game"),
                topic.subject()
            ),
            _ => topic.subject().to_owned(),
        };
        let noun = if self.lines.len() > 1 {
            "lines"
        } else {
            "line"
        };
        let more = if self.rows > self.lines.len() as u64 {
            ", …"
        } else {
            ""
        };
        let lines = joined(&self.lines, ", ");
        let text = format!(
            "{subject} in {} ({noun} {lines}{more})",
            counted(self.rows, "row")
        );
        if topic.hint().is_empty() {
            return Message::Note(text);
        }
        let mut warning = format!("{text}: {}\nhint: {}", self.first_row, topic.hint());
        if !self.first_detail.is_empty() {
            warning += &format!(": {}", self.first_detail);
        }
        Message::Warning(warning)
    }
}
