//! What a column's name says that it holds.

use crate::lexer::characters::{decoded, fold};
use std::fmt;
use std::str::FromStr;

/// What a user can say that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Game,
    Name,
    Date,
    Score,
}

const ROLES: [Role; 4] = [Role::Game, Role::Name, Role::Date, Role::Score];

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A user's `ROLE=NAME`.
#[derive(Clone, Debug)]
pub struct ColumnChoice {
    pub(crate) role: Role,
    pub(crate) name: String,
}

impl FromStr for ColumnChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = text.split_once('=').and_then(|(role, name)| {
            let role = ROLES
                .into_iter()
                .find(|known| known.to_string().eq_ignore_ascii_case(role.trim()))?;
            (!name.trim().is_empty()).then(|| Self {
                role,
                name: name.trim().to_owned(),
            })
        });
        choice.ok_or("write game=NAME, name=NAME, date=NAME or score=NAME")
    }
}

impl ColumnChoice {
    /// Whether it names the column that has this `title`.
    pub(crate) fn names(&self, title: &[u8]) -> bool {
        let letters = |text| key_chars(text).filter(|c| c.is_alphanumeric());
        match letters(title).next() {
            Some(_) => letters(title).eq(letters(self.name.as_bytes())),
            None => title == self.name.as_bytes(),
        }
    }
}

/// A column, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    /// A frame, and a ball of it.
    BallOfFrame(u8, u8),
    Ball(u8),
    Frame(u8),
    /// A ball or a frame, as the other columns show.
    Number(u8),
    /// One of a series of scores. `G1` is short, and could be a gutter ball and a pin.
    GameScore {
        number: u8,
        is_short: bool,
    },
    /// Of two with one role, the lower rank is used.
    Role(Role, u8),
    /// A score, but beside a handicap it may include that.
    Total,
    Handicap,
    /// Says which frame the row is about.
    WhichFrame,
    /// Holds balls in a way that is not known, as `First ball` does.
    SomeBall,
    Unnamed,
    Other,
}

/// The rank of every score column but `Scratch` and the last frame's.
pub const USUAL_RANK: u8 = 1;

fn key_chars(title: &[u8]) -> impl Iterator<Item = char> {
    decoded(title).flat_map(|(c, _)| fold(c).to_lowercase())
}

/// A title's letters, with `#` for each number, and those numbers.
fn key(title: &[u8]) -> (String, Vec<u8>) {
    let (mut key, mut numbers, mut in_number) = (String::new(), Vec::<u8>::new(), false);
    for c in key_chars(title) {
        match (c.to_digit(10), numbers.last_mut()) {
            (Some(digit), Some(number)) if in_number => {
                *number = number.saturating_mul(10).saturating_add(digit as u8)
            }
            (Some(digit), _) => {
                key.push('#');
                numbers.push(digit as u8);
            }
            _ if c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER => key.push(c),
            _ => {}
        }
        in_number = c.is_ascii_digit();
    }
    (key, numbers)
}

const FRAME_WORDS: [&str; 3] = ["frame", "f", "fr"];
const BALL_WORDS: [&str; 7] = ["ball", "roll", "throw", "shot", "b", "r", "t"];

impl Column {
    pub fn of(title: &[u8]) -> Self {
        if title.is_empty() {
            return Self::Unnamed;
        }
        let (key, numbers) = key(title);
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
            (&[word @ ("game" | "g"), ""], &[number]) => Self::GameScore {
                number,
                is_short: word == "g",
            },
            (["balls" | "rolls" | "frames" | "marks"], _) => Self::Role(Role::Game, USUAL_RANK),
            (["name" | "bowler" | "player" | "이름"], _) => Self::Role(Role::Name, USUAL_RANK),
            (["date" | "날짜"], _) => Self::Role(Role::Date, USUAL_RANK),
            (["scratch"], _) => Self::Role(Role::Score, USUAL_RANK - 1),
            (["score" | "finalscore" | "점수" | "총점"], _) => {
                Self::Role(Role::Score, USUAL_RANK)
            }
            (["total"], _) => Self::Total,
            (["handicap" | "hdcp"], _) => Self::Handicap,
            (["frame" | "frameno" | "framenumber" | "framenum"], _) => Self::WhichFrame,
            _ if BALL_WORDS[..4]
                .iter()
                .chain(&["pins"])
                .any(|word| key.contains(word)) =>
            {
                Self::SomeBall
            }
            _ => Self::Other,
        }
    }
}

/// Whether a name is that of a row of sums.
pub fn is_footer(name: &[u8]) -> bool {
    let is_short = name.len() <= 16;
    is_short && matches!(key(name).0.as_str(), "total" | "totals" | "average" | "sum")
}
