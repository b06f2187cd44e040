//! What is wrong with a line, in a bowler's words, and what would mend it.

use super::Notation;
use super::fault::{Cause, Fault};
use super::line::{Line, offset};
use super::reading::Reading;
use super::symbols::number;
use crate::solver::game::IllegalBall;
use crate::solver::mark::BadMark;
use common::Token;
use common::internal::cli::{Diagnostic, clip, printable};
use std::{error, fmt};

const OTHER_COLUMNS: &str =
    "each column after the name must be a ball: remove the others, such as dates and totals";

impl Cause {
    /// `symbol` is the character at the fault, and `item` the item that holds it.
    fn message(self, symbol: &str, item: &str) -> String {
        match self {
            Self::Mark(bad, _) => bad.to_string(),
            Self::Unfinished => "the game is not finished".into(),
            Self::NoBalls => "no balls follow the name".into(),
            Self::FailedCell => format!("{item} is a spreadsheet's error, not a ball"),
            Self::NoMark => "this character is not a mark".into(),
            Self::NoCount => format!("{item} is not a ball: a ball takes 0 to 10 pins"),
            Self::Date => format!("{item} looks like a date, not a ball"),
            Self::Time => format!("{item} looks like a time, not a ball"),
            Self::Word => "a word is not a ball".into(),
            Self::Total => format!("{item} looks like a total, not a ball"),
            Self::EmptyCell => "an empty cell could be a miss or nothing".into(),
            Self::PinsAfterStrike => "the cell after a strike must be 0 or empty".into(),
            Self::TenAmongMarks => "10 among marks could be ten pins, or one and a miss".into(),
            Self::ShortFrame => format!("a ball is missing before {item}"),
            Self::ContestStrike => "S marks a split on a sheet, but no count follows it".into(),
            Self::ContestSpare => "P is a contest mark, in a game in sheet marks".into(),
            Self::SheetMark => format!("{symbol} is a sheet mark, in a game in contest marks"),
            Self::SplitOnSecondBall => "a split mark on a second ball".into(),
            Self::ImpossibleSplit => "a split needs a first ball of 1 to 8 pins".into(),
            Self::StrikeOrSplit => "S could be a strike or a split".into(),
            Self::TwoReadings([(a, first), (b, second)]) => {
                let (a, b) = (name(a), name(b));
                format!("the game has two readings: {first} as {a} and {second} as {b}")
            }
        }
    }

    fn hint(self) -> Option<&'static str> {
        use BadMark::{Illegal, StrikeOnSecondBall};
        use Notation::{Contest, Pins};
        Some(match self {
            Self::Mark(StrikeOnSecondBall, Contest) => "write P for a spare",
            Self::Mark(StrikeOnSecondBall, _) => "write / for a spare",
            Self::Mark(Illegal(IllegalBall::GameOver), _) => {
                "write one game a line, with no total after it"
            }
            Self::Mark(..) | Self::FailedCell => return None,
            Self::NoBalls => "put # before a heading that stands below the first game",
            Self::Unfinished => "`bowling-score card` takes unfinished games",
            Self::NoMark => "the marks are X or S, / or P, 1 to 9, and -, 0, G or F for no pins",
            Self::Word => "put a colon after a name, and # before a heading or a remark",
            Self::NoCount | Self::Date | Self::Time | Self::Total => OTHER_COLUMNS,
            Self::EmptyCell => "write 0 or - for a miss, or remove the cell",
            Self::PinsAfterStrike => "if no cell is set aside after a strike, use --notation pins",
            Self::TenAmongMarks => "write a strike or a spare mark, or 1- for one pin and a miss",
            Self::ShortFrame => "write - for a ball that took no pins",
            Self::ContestStrike | Self::ImpossibleSplit => {
                "write X for a strike, or use --notation contest if each S is one"
            }
            Self::ContestSpare => "write / for a spare",
            Self::SheetMark => "write S and P throughout, or X and / throughout",
            Self::SplitOnSecondBall => "a split is marked on the first ball, as in S72",
            Self::TwoReadings([(Pins, _), _]) => "use --notation pins or --notation columns",
            Self::StrikeOrSplit | Self::TwoReadings(_) => {
                "use --notation contest if S is a strike, or --notation sheet if it is a split"
            }
        })
    }
}

fn name(notation: Notation) -> String {
    format!("{notation:?}").to_lowercase()
}

/// Why a line is not a game. Its message names the column, the frame and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    index: usize,
    frame: u8,
    cause: String,
    hint: Option<&'static str>,
}

impl NotationError {
    pub(super) fn new(fault: Fault, line: &Line, forced: Option<Notation>) -> Self {
        let Fault {
            index,
            frame,
            cause,
        } = fault;
        let item = line.items().iter().find(|item| item.end > index);
        let item = item.map_or(&[][..], |&item| line.text(item));
        let shown = |text: &[char]| clip(&printable(String::from_iter(text)), 24);
        let symbol = line.chars().get(index..=index).unwrap_or_default();

        let fits_columns = || {
            let reading = Reading::new(line, Notation::Columns, true);
            reading.is_ok_and(|reading| reading.card.pins().count() < line.items().len())
        };
        let hint = match cause {
            Cause::Mark(_, Notation::Pins) if forced.is_none() && fits_columns() => {
                Some("if a 0 stands after each strike, use --notation columns")
            }
            Cause::Word if line.is_row() => Some(OTHER_COLUMNS),
            Cause::Mark(..) if line.is_row() && item.len() > 1 && number(item).is_some() => {
                Some(OTHER_COLUMNS)
            }
            Cause::Mark(BadMark::Illegal(IllegalBall::GameOver), _) if line.is_row() => {
                Some(OTHER_COLUMNS)
            }
            _ => cause.hint(),
        };
        let cause = cause.message(&shown(symbol), &shown(item));
        Self {
            index,
            frame,
            cause,
            hint,
        }
    }

    /// The full message, for the `line` that was read.
    pub(crate) fn diagnostic(self, line: Token<'_>) -> Diagnostic {
        let (before, after) = line.bytes.split_at(offset(line.bytes, self.index));
        let mut place = line.place;
        place.column += self.index as u64;
        Diagnostic {
            place,
            part: format!("frame {}", self.frame),
            cause: self.cause,
            before: before.to_vec(),
            after: after.to_vec(),
            hint: self.hint.map(str::to_owned),
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "column {}, frame {}: {}",
            self.index + 1,
            self.frame,
            self.cause
        )?;
        self.hint.map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

impl error::Error for NotationError {}
