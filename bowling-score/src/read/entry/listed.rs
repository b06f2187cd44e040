//! The description of an input row that `stats --rows` prints.

/// One entry in the output of `stats --rows`: the games that were counted from an input row, and
/// why anything in the row was left out.
pub struct ListedRow {
    /// The number of the line on which the row starts.
    pub line: u64,
    /// The bowler's name, or empty if the row has none.
    pub name: Vec<u8>,
    /// The row's date as written in the input, or empty if the row has none.
    pub date: Vec<u8>,
    /// The row's scores that count toward the statistics, in order.
    pub games: Vec<u16>,
    /// Why all or part of the row is left out of the statistics, or `None` if all of it counts.
    pub left_out: Option<LeftOut>,
    /// Further explanation of why the row was left out, safe to print. May be empty.
    pub detail: String,
    /// The first words of the warning about this row, if there is a warning.
    pub warning: Option<&'static str>,
}

/// The reason why all or part of an input row is left out of the statistics.
#[derive(Clone, Copy, PartialEq)]
pub enum LeftOut {
    /// The row is a header row: it holds a table's column titles.
    Header,
    /// The row is a line of text that is skipped, such as a league's name or a comment.
    Heading,
    /// The row is a footer: it holds totals or averages of other rows.
    Footer,
    /// The row has a score that nobody bowled, such as the "blind" score given to an absent bowler.
    Blind,
    /// The row contains no game, as for a week that has not been played yet.
    Unplayed,
    /// The row's game is not finished.
    Unfinished,
    /// The row is filtered out by `--where`.
    Where,
    /// The row, or the table that it belongs to, cannot be read because of an error.
    Fault,
}

impl LeftOut {
    /// Returns the word that `stats --rows` prints for this reason, such as `footer`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Heading => "heading",
            Self::Footer => "footer",
            Self::Blind => "blind",
            Self::Unplayed => "unplayed",
            Self::Unfinished => "unfinished",
            Self::Where => "where",
            Self::Fault => "fault",
        }
    }
}
