//! What a column's title says that it holds.

use crate::notation::calendar::is_day;
use crate::read::entry::word::{folded, is_significant};
use std::fmt;

/// What a user can say that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Game,
    Name,
    Date,
    Score,
    /// The scores of the bowler whose name is the column's title.
    Bowlers,
}

impl Role {
    /// Whether each cell of such a column is a game's score.
    pub fn holds_scores(self) -> bool {
        matches!(self, Self::Score | Self::Bowlers)
    }

    /// Whether a table cannot have both this role and the `other`. A column for each bowler gives the names and the games.
    pub fn excludes(self, other: Self) -> bool {
        let is_given = |role| matches!(role, Self::Name | Self::Game | Self::Score);
        (self == Self::Bowlers && is_given(other)) || (other == Self::Bowlers && is_given(self))
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A column that says whether the row's games were bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    Absent,
    Status,
}

/// A column, by its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// A frame, and a ball of it.
    BallOfFrame(u8, u8),
    Ball(u8),
    Frame(u8),
    /// A ball, a frame or a game, as the other columns show.
    Number(u8),
    /// A game's score, if it stands in a short run beside a name.
    MaybeScore(u8),
    /// One of a series of scores. `G1` is short, and could be a gutter ball and a pin.
    GameScore {
        number: u8,
        is_short: bool,
    },
    /// Of two with one role, the lower rank is used.
    Role(Role, u8),
    FirstName,
    LastName,
    /// A score that may include a handicap, or the sum of a series.
    Total,
    /// The sum of a series.
    Sum,
    Handicap,
    Attendance(Attendance),
    /// Says which frame the row is about.
    WhichFrame,
    /// Holds balls in a way that is not known, as `First ball` does.
    SomeBall,
    Notes,
    Unnamed,
    Other,
}

/// The rank of most titles. A column that the user has chosen has 0.
pub const USUAL_RANK: u8 = 2;

/// `Scratch` is one game's score, or beside a series their sum.
pub const SCRATCH: Column = Column::Role(Role::Score, USUAL_RANK - 1);

const NICKNAME: Column = Column::Role(Role::Name, USUAL_RANK + 2);
const BOWLER_ID: Column = Column::Role(Role::Name, USUAL_RANK + 3);

/// The titles without a number, in lower case and without spaces and punctuation.
const TITLES: [(Column, &str); 18] = [
    (
        Column::Role(Role::Game, USUAL_RANK),
        "balls rolls frames marks",
    ),
    (
        Column::Role(Role::Name, USUAL_RANK),
        "name bowler player 이름",
    ),
    (
        Column::Role(Role::Name, USUAL_RANK + 1),
        "bowlername playername fullname 성명",
    ),
    (NICKNAME, "nickname"),
    (BOWLER_ID, "bowlerid playerid"),
    (Column::FirstName, "firstname first"),
    (Column::LastName, "lastname last surname"),
    (Column::Role(Role::Date, USUAL_RANK), "date 날짜"),
    (SCRATCH, "scratch"),
    (
        Column::Role(Role::Score, USUAL_RANK),
        "score finalscore 점수",
    ),
    (Column::Total, "total 총점"),
    (Column::Sum, "series scratchseries totalpins 합계"),
    (Column::Handicap, "handicap hdcp hcp 핸디"),
    (Column::Attendance(Attendance::Present), "present"),
    (Column::Attendance(Attendance::Absent), "absent blind"),
    (Column::Attendance(Attendance::Status), "status"),
    (Column::WhichFrame, "frame frameno framenumber framenum"),
    (Column::Notes, "note notes comment comments remarks 비고"),
];

const FRAME_WORDS: [&str; 3] = ["frame", "f", "fr"];
const BALL_WORDS: [&str; 7] = ["ball", "roll", "throw", "shot", "b", "r", "t"];

/// A title that has one of these anywhere is about balls.
const SIGNS_OF_BALLS: [&str; 5] = ["ball", "roll", "throw", "shot", "pins"];

/// Returns a title's letters, with `#` for each number, and those numbers.
fn key(title: &[u8]) -> (String, Vec<u8>) {
    let mut key = String::new();
    let mut numbers = Vec::<u8>::new();
    let mut in_number = false;
    for c in folded(title) {
        match (c.to_digit(10), numbers.last_mut()) {
            (Some(digit), Some(number)) if in_number => {
                *number = number.saturating_mul(10).saturating_add(digit as u8)
            }
            (Some(digit), _) => {
                key.push('#');
                numbers.push(digit as u8);
            }
            _ if is_significant(c) => key.push(c),
            _ => {}
        }
        in_number = c.is_ascii_digit();
    }
    (key, numbers)
}

/// Returns whether a `title` names one night, as a date or `Week 3` does.
pub fn is_night(title: &[u8]) -> bool {
    is_day(title) || matches!(key(title).0.as_str(), "week#" | "wk#")
}

/// Returns the columns that make a bowler's name, by the `kinds` of their titles. `whole` is the column whose
/// title has the best claim to the whole name.
pub fn name_columns(kinds: &[Column], whole: Option<usize>) -> Vec<usize> {
    let find = |kind| kinds.iter().position(|&other| other == kind);
    let first = find(Column::FirstName);
    let last = find(Column::LastName);
    let has_both = first.is_some() && last.is_some();
    let parts = match whole.map(|whole| kinds[whole]) {
        Some(NICKNAME) if !has_both => [whole, None],
        Some(BOWLER_ID) if first.or(last).is_none() => [whole, None],
        None | Some(NICKNAME | BOWLER_ID) => [first, last],
        Some(_) if has_both => [whole, None],
        // Beside one part of a name, `Name` may be the other.
        Some(_) if first.is_some() => [first, whole],
        Some(_) => [whole, last],
    };
    parts.into_iter().flatten().collect()
}

impl Column {
    pub fn of(title: &[u8]) -> Self {
        if title.is_empty() {
            return Self::Unnamed;
        }
        // Most cells that are tried as titles are plain numbers.
        if title.iter().all(u8::is_ascii_digit) {
            let number = str::from_utf8(title)
                .ok()
                .and_then(|digits| digits.parse().ok());
            return Self::Number(number.unwrap_or(u8::MAX));
        }
        let (key, numbers) = key(title);
        if let Some(&(column, _)) = TITLES
            .iter()
            .find(|(_, titles)| titles.split(' ').any(|title| title == key))
        {
            return column;
        }
        let words: Vec<_> = key.split('#').collect();
        let is_frame = |word: &str| word.is_empty() || FRAME_WORDS.contains(&word);
        match (&words[..], &numbers[..]) {
            (["frame", "score"], [10]) => Self::Role(Role::Score, USUAL_RANK + 1),
            (&[frame, ball, ""], &[f, b])
                if is_frame(frame) && (ball.is_empty() || BALL_WORDS.contains(&ball)) =>
            {
                Self::BallOfFrame(f, b)
            }
            (&[frame, ball @ ("a" | "b" | "c")], &[f]) if is_frame(frame) => {
                Self::BallOfFrame(f, ball.as_bytes()[0] - b'a' + 1)
            }
            (["", ""], &[number]) => Self::Number(number),
            (["", "프레임"] | ["프레임", ""], &[frame]) => Self::Frame(frame),
            (&[word, ""], &[frame]) if is_frame(word) => Self::Frame(frame),
            (&[word, ""], &[ball]) if BALL_WORDS.contains(&word) => Self::Ball(ball),
            (["g", ""] | ["", "g"], &[number]) => Self::GameScore {
                number,
                is_short: true,
            },
            (
                ["game" | "gm" | "g" | "게임", "" | "score"]
                | ["", "stgame" | "ndgame" | "rdgame" | "thgame" | "게임"]
                | ["week" | "wk" | "w", "game" | "gm" | "g", ""],
                &[.., number],
            ) => Self::GameScore {
                number,
                is_short: false,
            },
            (["score", ""] | ["", "st" | "nd" | "rd" | "th"], &[number]) => {
                Self::MaybeScore(number)
            }
            _ if SIGNS_OF_BALLS.iter().any(|word| key.contains(word)) => Self::SomeBall,
            _ => Self::Other,
        }
    }

    /// Whether the title leaves it open that the column holds the bowlers' names.
    pub fn may_hold_names(self) -> bool {
        matches!(
            self,
            Self::Other | Self::Unnamed | Self::WhichFrame | Self::SomeBall
        )
    }

    /// Whether the title is a sign of a header, and not just a number.
    pub fn is_known(self) -> bool {
        use Column::*;
        matches!(
            self,
            Role(..) | FirstName | LastName | Total | Sum | Handicap | GameScore { .. }
        )
    }
}
