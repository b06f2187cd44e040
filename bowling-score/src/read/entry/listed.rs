//! A row's fate, as the listing shows it.

/// What has become of one row.
pub struct ListedRow {
    /// The line that the row starts at.
    pub line: u64,
    /// The bowler, or nothing.
    pub name: Vec<u8>,
    /// The date as it is written, or nothing.
    pub date: Vec<u8>,
    /// The scores that count, in order.
    pub games: Vec<u16>,
    /// Why the row or a part of it does not count.
    pub left_out: Option<LeftOut>,
    /// More on that reason, in printable words. It may be empty.
    pub detail: String,
    /// The first words of a warning that names the row.
    pub warning: Option<String>,
}

/// Why a row or a part of it does not count.
#[derive(Clone, Copy, PartialEq)]
pub enum LeftOut {
    /// The row has the titles of a table.
    Header,
    /// The row stands above the games, or is a comment.
    Heading,
    /// The row has sums.
    Footer,
    /// Nobody bowled a game of the row.
    Blind,
    /// The row has no game.
    Unplayed,
    /// The game is not over.
    Unfinished,
    /// `--where` does not keep the row.
    Where,
    /// The row or its table cannot be read.
    Fault,
}

impl LeftOut {
    /// Returns the word that the listing has for the reason.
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
