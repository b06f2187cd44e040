//! Works out from a column's title what the column holds.

use crate::notation::calendar::is_day;
use crate::read::entry::word::{folded, is_significant};
use std::fmt;

/// What a column holds, as the user can specify with `--column ROLE=NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Game,
    Name,
    Date,
    Score,
    /// The column holds the scores of one bowler, whose name is the column's title.
    Bowlers,
}

impl Role {
    /// Returns whether each cell in a column with this role is the score of a game.
    pub fn holds_scores(self) -> bool {
        matches!(self, Self::Score | Self::Bowlers)
    }

    /// Returns whether this role and `other` cannot be used in the same table. `Bowlers` supplies
    /// both the names and the scores, so it conflicts with `Name`, `Game` and `Score`.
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

/// The kind of a column that records attendance, and so says whether a row's games were bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    Absent,
    Status,
}

/// What a column appears to hold, judging by its title alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// A title such as `F3 B2`, with the number of the frame and of the ball within that frame.
    BallOfFrame(u8, u8),
    Ball(u8),
    Frame(u8),
    /// A title that is just a number. It may number a ball, a frame or a game, depending on the
    /// other titles.
    Number(u8),
    /// A title such as `1st` or `Score 2`, which may or may not mean a game's score. The other
    /// titles in the header row decide.
    MaybeScore(u8),
    /// A title such as `Game 1`, for the score of one of several games. `is_short` is true for a
    /// form such as `G1`, which could also be marks: a gutter ball and one pin.
    GameScore {
        number: u8,
        is_short: bool,
    },
    /// A title such as `Name` or `Date`, with its role and a rank. If two columns have the same
    /// role, the one with the lower rank is used.
    Role(Role, u8),
    FirstName,
    LastName,
    /// A title such as `Total`. The column holds either one game's score, perhaps with a handicap,
    /// or the sum of several games.
    Total,
    /// A title such as `Series`. The column holds the sum of one night's games.
    Sum,
    Handicap,
    Attendance(Attendance),
    /// A title such as `Frame`. The column says which frame each row is about.
    WhichFrame,
    /// A title that mentions balls or pins but matches no known pattern, such as `First ball`.
    SomeBall,
    Notes,
    Unnamed,
    Other,
}

/// The default priority of a column title. If several columns could hold the same thing, such as
/// the bowler's name, the one with the lowest number is used. A column that the user has chosen has
/// the number 0.
pub const USUAL_RANK: u8 = 2;

/// The meaning of the title `Scratch`: one game's score, or the sum of the games if a row has
/// several.
pub const SCRATCH: Column = Column::Role(Role::Score, USUAL_RANK - 1);

const NICKNAME: Column = Column::Role(Role::Name, USUAL_RANK + 2);
const BOWLER_ID: Column = Column::Role(Role::Name, USUAL_RANK + 3);

/// The recognised column titles that contain no number, grouped by meaning. Each is written in
/// lower case, without spaces or punctuation.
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

/// Words that mark a column as being about balls, wherever they appear in its title.
const SIGNS_OF_BALLS: [&str; 5] = ["ball", "roll", "throw", "shot", "pins"];

/// Normalises `title` to its letters with `#` in place of each number, and also returns the
/// numbers. For example, `Frame 3, Ball 2` becomes `frame#ball#` and `[3, 2]`.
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

/// Returns whether a column's `title` identifies one night of bowling, as a date or `Week 3` does.
pub fn is_night(title: &[u8]) -> bool {
    is_day(title) || matches!(key(title).0.as_str(), "week#" | "wk#")
}

/// Returns the columns that make up a bowler's name, such as a first name and a last name. `kinds`
/// is the meaning of each title, and `whole` is the best candidate for a column with the full name.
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
        // If there is only a first name or only a last name, `Name` may hold the other part.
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

    /// Returns whether a column with this title could hold the bowlers' names, because the title is
    /// missing or has no clear meaning.
    pub fn may_hold_names(self) -> bool {
        matches!(
            self,
            Self::Other | Self::Unnamed | Self::WhichFrame | Self::SomeBall
        )
    }

    /// Returns whether the title is a recognised word such as `Name`, `Total` or `Game 1`, and so
    /// is evidence that its row is a header row. A plain number is not.
    pub fn is_known(self) -> bool {
        use Column::*;
        matches!(
            self,
            Role(..) | FirstName | LastName | Total | Sum | Handicap | GameScore { .. }
        )
    }
}
