//! Defines the notes and warnings about a row or a table, and their wording. Unlike an error, such
//! a remark does not stop a row from being read.

use tooling::Encoding;
use tooling::cli::Severity;

/// A note or a warning for the user about a row or a table.
pub struct Remark {
    pub topic: Topic,
    /// The specifics to include in the message, such as column titles or two numbers that differ.
    pub details: Vec<String>,
    /// The column whose cell caused the note or warning. Set only if a hint may suggest a `--where`
    /// on that column to exclude such rows.
    pub column: Option<usize>,
}

impl From<Topic> for Remark {
    fn from(topic: Topic) -> Self {
        Self {
            topic,
            details: Vec::new(),
            column: None,
        }
    }
}

impl Remark {
    pub fn new(topic: Topic, details: impl IntoIterator<Item = String>) -> Self {
        Self {
            details: details.into_iter().collect(),
            ..topic.into()
        }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self {
            column: Some(column),
            ..self
        }
    }
}

/// The kind of a note or a warning about the input. Messages are printed in the order of these
/// variants, and [`Topic::wording`] has the text of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    #[cfg(feature = "workbooks")]
    Sheets(SheetTopic),
    Heading,
    Header,
    Letters,
    UnreadColumns,
    DateGuess,
    UnreadDate,
    NameFromAbove,
    DateFromAbove,
    OtherEncoding,
    Comment,
    Caption,
    Footer,
    Unplayed,
    Unwanted,
    Unbowled,
    Unfinished,
    MissedGames,
    LateScores,
    SecondName,
    Pooled,
    Captions,
    MarkedAbsent,
    NoValue,
    GameAboveHeader,
    TotalsAboveHeader,
    ShortRow,
    LongRow,
    OtherSeparator,
    StrayQuote,
    JoinedCells,
    UnsavedSum,
    WrongSum,
    UnusedSum,
    BlindSeries,
    TotalOfCells,
    MaybeSum,
    NearSum,
    DoubtfulFooter,
    WordForDate,
    Nameless,
    NoneFinished,
    TurnedFrame,
}

/// The kind of a note or a warning about a workbook's sheets. These have no fixed wording: the
/// whole message is in [`Remark::details`].
#[cfg(feature = "workbooks")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SheetTopic {
    Gameless,
    Unread,
    UnknownTitles,
    Hidden,
    OtherTitles,
    Nameless,
}

/// The fixed text and the severity of one kind of note or warning.
pub struct Wording {
    pub severity: Severity,
    pub about: About,
    pub subject: &'static str,
    /// The hint to print below the message when there are no specific flags to suggest.
    pub advice: Option<&'static str>,
}

/// How repeated notes or warnings of one kind are merged into one message: by counting the rows, or
/// by listing examples such as column titles.
#[derive(Clone, Copy, PartialEq)]
pub enum About {
    /// Repeated notes or warnings are merged into one that counts the affected rows. A warning also
    /// shows the first of those rows.
    Rows,
    /// Repeated notes or warnings are merged into one that lists what they were about, such as the
    /// titles of some columns.
    Details,
}

impl Wording {
    fn note(about: About, subject: &'static str) -> Self {
        Self {
            severity: Severity::Note,
            about,
            subject,
            advice: None,
        }
    }

    fn warning(about: About, subject: &'static str, advice: &'static str) -> Self {
        Self {
            severity: Severity::Warning,
            about,
            subject,
            advice: Some(advice),
        }
    }
}

impl Topic {
    /// Returns whether this kind of warning means that the wrong columns may have been read.
    pub fn doubts_columns(self) -> bool {
        matches!(
            self,
            Self::MissedGames | Self::SecondName | Self::Pooled | Self::TotalOfCells
        )
    }

    /// Returns whether this kind of note or warning reports rows or games that were left out of the
    /// results.
    pub fn leaves_out(self) -> bool {
        use Topic::*;
        matches!(
            self,
            Footer
                | Unplayed
                | Unwanted
                | Unbowled
                | Unfinished
                | NoValue
                | GameAboveHeader
                | TotalsAboveHeader
                | ShortRow
                | StrayQuote
                | BlindSeries
                | DoubtfulFooter
        )
    }

    /// Returns the fixed text at the start of this kind of message, such as "skipped a footer".
    pub fn first_words(self) -> &'static str {
        self.wording().subject.trim_end_matches(',')
    }

    pub fn wording(self) -> Wording {
        use About::{Details, Rows};
        const NAME_SCORES: &str = "name all the scores with --column score=NAME";
        let note = Wording::note;
        let warning = Wording::warning;
        match self {
            #[cfg(feature = "workbooks")]
            Self::Sheets(SheetTopic::Gameless) => note(Details, ""),
            #[cfg(feature = "workbooks")]
            Self::Sheets(_) => Wording {
                severity: Severity::Warning,
                ..note(Details, "")
            },
            Self::Heading => note(Details, "skipped the heading"),
            Self::Header => note(Details, "the header"),
            Self::Letters => note(Details, "the letters give"),
            Self::UnreadColumns => note(Details, "not read as games"),
            Self::DateGuess => note(
                Details,
                "the dates are valid in more than one order of their numbers",
            ),
            Self::UnreadDate => note(
                Details,
                "games whose dates cannot be read stay in the file's order",
            ),
            Self::OtherEncoding => Wording {
                advice: Some(Encoding::HINT),
                ..note(Details, "a name is not UTF-8")
            },
            Self::NameFromAbove => note(Rows, "took the name from the row above"),
            Self::DateFromAbove => note(Rows, "took the date from the row above"),
            Self::Comment => note(Rows, "skipped a comment"),
            Self::Caption => note(Rows, "skipped a caption"),
            Self::Footer => note(Rows, "skipped a footer"),
            Self::Unplayed => note(Rows, "no game was played"),
            Self::Unwanted => note(Rows, "--where left out the games"),
            Self::Unbowled => note(Rows, "that nobody bowled"),
            Self::Unfinished => note(Rows, "unfinished game"),
            Self::MissedGames => warning(
                Details,
                "columns that look like games are not read",
                NAME_SCORES,
            ),
            Self::LateScores => warning(
                Details,
                "a column that is empty in the table's first rows has scores further down, which are not read",
                NAME_SCORES,
            ),
            Self::SecondName => warning(
                Details,
                "the games after a column of text may be a second bowler's",
                "name one bowler's scores with --column score=NAME",
            ),
            Self::Pooled => warning(
                Details,
                "no column of names is known, so all games count for one bowler, beside a column of text",
                "say where the names are with --column name=NAME",
            ),
            Self::Captions => warning(
                Details,
                "games without names count for one bowler, though their captions differ",
                "if the captions are bowlers, write the name in each row under the title Name, or read one bowler's columns at a time",
            ),
            Self::MarkedAbsent => warning(
                Details,
                "games are counted though a cell of their row may say that nobody bowled them",
                "if it marks the row, and not the opponent, leave such rows out with --where",
            ),
            Self::NoValue => warning(
                Rows,
                "--where found no value to compare, and left out the games",
                "write the value in each row, and as a number or a date for < and >",
            ),
            Self::GameAboveHeader => warning(
                Rows,
                "skipped what looks like a game, above the header,",
                "if such rows hold games, move them into the table or give them a header like its own",
            ),
            Self::TotalsAboveHeader => warning(
                Rows,
                "skipped another table, whose numbers are too high for games,",
                "standings count for no average, so move them to a sheet of their own",
            ),
            Self::ShortRow => warning(
                Rows,
                "too few cells to hold the games",
                "give each row all its cells, with the table's separator",
            ),
            Self::LongRow => warning(
                Rows,
                "more cells than the table has columns",
                "give each column a title or name it with --column, put quotes around a cell that has the separator in it, and put each row on its own line",
            ),
            Self::OtherSeparator => warning(
                Rows,
                "the cells seem to have another separator than the table",
                "use one separator throughout",
            ),
            Self::StrayQuote => warning(
                Rows,
                "a quoted cell runs over rows of games",
                "close or remove the stray quote, which hides those rows",
            ),
            Self::JoinedCells => warning(
                Rows,
                "a quote without a partner may have joined cells",
                "close or remove the stray quote",
            ),
            Self::UnsavedSum => warning(
                Rows,
                "a sum is a formula with no saved value, so it checks nothing",
                "open the file in a spreadsheet, have it recalculate all formulas (Ctrl+Shift+F9 in LibreOffice), and save it",
            ),
            Self::WrongSum => warning(
                Rows,
                "the games do not add up to their sum",
                "look for a mistyped score",
            ),
            Self::UnusedSum => warning(
                Rows,
                "a sum that is always 0, or seldom fits the games, checks nothing",
                "look for a game that is not read, a mistyped score or a broken formula",
            ),
            Self::BlindSeries => warning(
                Rows,
                "a series whose sum is 0 is taken as blind scores, which nobody bowled,",
                "if those games were bowled, correct their sum",
            ),
            Self::TotalOfCells => warning(
                Rows,
                "a total that is taken as one game is the sum of the cells before it",
                "it may be a series, or hold a handicap: name the games with --column score=NAME",
            ),
            Self::MaybeSum => warning(
                Rows,
                "counted two games that may be a team's sums, or be so by chance,",
                "if the row is a team's, call it Total",
            ),
            Self::NearSum => warning(
                Rows,
                "counted games that are the sums of the rows above but for one,",
                "if the row is a team's, correct its sum or the game above",
            ),
            Self::DoubtfulFooter => warning(
                Rows,
                "skipped what seems to be a team's sums, but may be a bowler's games,",
                "if it is a team's, look for a mistyped score, or call it Total; a bowler needs a name that no team has",
            ),
            Self::WordForDate => warning(
                Rows,
                "counted games whose date is no date",
                "if such a row has no games of its own, write Total in place of its date; otherwise write the date",
            ),
            Self::Nameless => warning(
                Rows,
                "no name, though other rows have one,",
                "those games count for nobody: write the name in each row",
            ),
            Self::NoneFinished => warning(
                Rows,
                "no game is finished",
                "a column may hold a count, and no balls",
            ),
            Self::TurnedFrame => warning(
                Rows,
                "a frame such as -9, and never one such as 9-,",
                "a spreadsheet turns 9- into -9 and 9/1 into a date: format the cells as text, and type them again",
            ),
        }
    }
}
