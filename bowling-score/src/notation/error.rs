//! The messages and hints for lines that cannot be parsed as a game.

use super::fault::{Cause, Fault};
use super::reading::{ChosenBy, Reading};
use super::{Notation, dashed};
use crate::notation::lexer::items::{Items, number};
use crate::solver::game::IllegalBall;
use crate::solver::mark::BadMark;
use std::{error, fmt};
use tooling::Encoding;
use tooling::cli::{clip, printable};

/// The hint for a line that has a date, a time or a total among its balls.
const OTHER_COLUMNS: &str =
    "other columns, such as dates and totals, need a header such as Name,Date,Score,Balls";

/// Part of the error message for a file that spreads one game over several rows.
pub const WHOLE_GAME: &str = "a row must hold a whole game";

impl Cause {
    /// Returns the error message for this cause. `symbol` is the character at which parsing failed,
    /// and `item` is the run of characters that contains it.
    pub fn message(self, symbol: &str, item: &str) -> String {
        match self {
            Self::Mark(bad, _) => bad.to_string(),
            Self::Unfinished => "the game is not finished".into(),
            Self::NoBalls => "no balls follow the name".into(),
            Self::FailedCell => format!("{item} is a spreadsheet's error, not a ball"),
            Self::NoMark => "this character is not a mark".into(),
            Self::NoCount => format!("{item} is not a ball: a ball takes 0 to 10 pins"),
            Self::BadBallCell => {
                format!("{item} is not a ball: a cell holds 0 to 10 pins, or one mark")
            }
            Self::BadFrameCell => format!("{item} is not one whole frame"),
            Self::Date => format!("{item} looks like a date, not a ball"),
            Self::Time => format!("{item} looks like a time, not a ball"),
            Self::Word => "a word is not a ball".into(),
            Self::Total => format!("{item} looks like a total, not a ball"),
            Self::LabelledTotal => "a total follows the balls".into(),
            Self::NameOrBalls([named, balls]) => {
                format!("{item} could be a name or balls: the game is {named} or {balls}")
            }
            Self::EmptyCell => "an empty cell could be a miss or nothing".into(),
            Self::PinsAfterStrike => "the cell after a strike must be 0 or empty".into(),
            Self::TenAmongMarks => "10 among marks could be ten pins, or one and a miss".into(),
            Self::ShortFrame => format!("a ball is missing before {item}"),
            Self::DashedFrame => dashed::message(item),
            Self::ContestStrike => "S marks a split on a sheet, but no count follows it".into(),
            Self::ContestSpare => "P is a contest mark, in a game in sheet marks".into(),
            Self::SheetMark => format!("{symbol} is a sheet mark, in a game in contest marks"),
            Self::SplitOnSecondBall => "a split mark on a second ball".into(),
            Self::ImpossibleSplit => "a split needs a first ball of 1 to 8 pins".into(),
            Self::StrikeOrSplit => "S could be a strike or a split".into(),
            Self::TwoReadings([(a, first), (b, second)]) => {
                let a = name(a);
                let b = name(b);
                format!("the game has two readings: {first} as {a} and {second} as {b}")
            }
        }
    }

    /// Returns the default advice on how to correct this kind of error, if there is any.
    pub fn hint(self) -> Option<&'static str> {
        use BadMark::{Illegal, StrikeOnSecondBall};
        use Notation::{Contest, Pins};
        Some(match self {
            Self::Mark(StrikeOnSecondBall, Contest) => "write P for a spare",
            Self::Mark(StrikeOnSecondBall, _) => "write / for a spare",
            Self::Mark(Illegal(IllegalBall::GameOver), _) => {
                "write one game a line, with nothing after its last ball"
            }
            Self::Mark(..)
            | Self::FailedCell
            | Self::NoCount
            | Self::BadBallCell
            | Self::DashedFrame => return None,
            Self::NoBalls => "put # before a heading that stands below the first game",
            Self::Unfinished => "`bowling-score card` takes unfinished games",
            Self::NoMark => "the marks are X or S, / or P, 1 to 9, and -, 0, G or F for no pins",
            Self::Word => "put a colon after a name, and # before a heading or a remark",
            Self::Date | Self::Time | Self::Total => OTHER_COLUMNS,
            Self::LabelledTotal => "put # before the total",
            Self::NameOrBalls(_) => {
                "put a colon after a name or a header above it, and write balls as - or X"
            }
            Self::EmptyCell => "write 0 or - for a miss, or remove the cell",
            Self::PinsAfterStrike => "if no cell is set aside after a strike, use --notation pins",
            Self::TenAmongMarks => "write a strike or a spare mark, or 1- for one pin and a miss",
            Self::ShortFrame | Self::BadFrameCell => "write - for a ball that took no pins",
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

/// The error for a line that cannot be parsed as a game. Its message names the column, the frame
/// and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub(crate) index: usize,
    pub(crate) frame: u8,
    pub(crate) cause: String,
    pub(crate) hint: Option<&'static str>,
    /// Whether parsing failed on something like a date or a total. That suggests that the line is
    /// really a row of a table with several columns.
    pub(crate) is_other_column: bool,
}

impl NotationError {
    pub(crate) fn new(fault: Fault, line: Items<'_>, forced: Option<Notation>) -> Self {
        let item = line.iter().find(|item| item.end > fault.index);
        let item = item.map_or(&[][..], |item| line.text(item));
        let symbol = line
            .chars()
            .get(fault.index..=fault.index)
            .unwrap_or_default();
        let shown = |text: &[char]| clip(&printable(text.iter().collect::<String>()), 24);
        let better_hint = better_hint(&fault, item, line, forced);
        let is_other_column = better_hint.is_none() && is_other_column(&fault, item, line);
        let hint = better_hint.or(is_other_column.then_some(OTHER_COLUMNS));
        Self {
            index: fault.index,
            frame: fault.frame,
            cause: fault.cause.message(&shown(symbol), &shown(item)),
            hint: hint.or(fault.cause.hint()),
            is_other_column,
        }
    }
}

/// Examines the whole `line` for a more specific piece of advice than the default one for `fault`.
/// `item` is the word at which parsing failed, and `forced` is the value of `--notation`, if that
/// was given.
fn better_hint(
    fault: &Fault,
    item: &[char],
    line: Items<'_>,
    forced: Option<Notation>,
) -> Option<&'static str> {
    let has_stray_byte = item.contains(&'\0') || item.contains(&char::REPLACEMENT_CHARACTER);
    let is_one_frame_after_name =
        line.start() > 0 && line.count() == 1 && line.texts().all(|text| text.len() <= 2);
    match fault.cause {
        Cause::Mark(_, Notation::Pins) if forced.is_none() && has_zeros_after_strikes(line) => {
            Some("if a 0 stands after each strike, use --notation columns")
        }
        _ if has_stray_byte => Some(Encoding::HINT),
        Cause::Unfinished if is_one_frame_after_name => Some(WHOLE_GAME),
        _ => None,
    }
}

/// Returns whether `item`, the text at which parsing failed, is a value such as a date or a total
/// that belongs in a table column of its own.
fn is_other_column(fault: &Fault, item: &[char], line: Items<'_>) -> bool {
    match fault.cause {
        Cause::Date | Cause::Time | Cause::Total => true,
        Cause::Word => line.is_row(),
        Cause::NoCount | Cause::Mark(BadMark::Illegal(IllegalBall::GameOver), _) => {
            is_total(item, fault.index, line)
        }
        _ => false,
    }
}

/// Returns whether `line` is a legal game in which strikes are written as `10,0`, with a 0 in the
/// frame's unused second cell.
fn has_zeros_after_strikes(line: Items<'_>) -> bool {
    let reading = Reading::new(line, Notation::Columns, ChosenBy::User);
    reading.is_ok_and(|reading| reading.placed_balls().count() < line.count())
}

/// Returns whether `item`, at character `index` of `line`, looks like a game's total score. A
/// number from 11 to 99 counts only after a finished game, since earlier it is more likely a typo.
fn is_total(item: &[char], index: usize, line: Items<'_>) -> bool {
    use Notation::{Columns, Contest, Pins, Sheet};
    let has_ended = |notation| {
        let (reading, _) = Reading::up_to(index, line, notation);
        reading.card.game().is_over()
    };
    match number(item) {
        Some(100..) => true,
        Some(11..) => [Sheet, Contest, Pins, Columns].into_iter().any(has_ended),
        _ => false,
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
