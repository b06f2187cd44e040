//! Groups the numbers of the input into cases. Line breaks may fall anywhere, so a case ends when
//! its eighth frame is complete.

use super::piece::PieceEnd;
use super::rejection::Rejection;
use crate::batch::answers::{Answers, ScoredFrames};
use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::internal::{Follows, Gap, Item, Items, Lexer, frees_next_cell};
use bowling_score::{Game, PERFECT_SCORE};
use common::{Place, ReadError, TOKEN_LIMIT, Token};

/// The number of cells in a spreadsheet row that has the opponent's score and then two cells for
/// each of the eight frames.
const COLUMNS: usize = 1 + 2 * GIVEN_FRAMES as usize;

/// The reason why parsing stopped before the end of the text that it was given.
pub enum Stop {
    /// A negative number has ended the input.
    Closed,
    /// The caller asked to pause after a case, in order to try the fast path. Contains the index of
    /// the character just past that case.
    Paused(usize),
    /// A word or number of the input is invalid, for the given reason.
    Rejected(Item, Rejection),
}

/// A case that is being read: the opponent's score, and our game after the balls read so far.
#[derive(Clone, Copy)]
struct PartialCase {
    opponent: u16,
    game: Game,
}

/// Groups numbers into contest cases. It keeps the state that carries over from one line, or part
/// of a line, to the next.
#[derive(Clone, Copy, Default)]
pub struct CaseParser {
    open: Option<PartialCase>,
    /// The last thing that was read on the current line: nothing, a strike, or any other number. It
    /// matters because a spreadsheet may leave a cell empty only after a strike.
    follows: Follows,
    /// The delimiters after the last number, if the text parsed so far ended in the middle of a
    /// line. They are added to the delimiters that arrive next.
    gap: Gap,
}

impl CaseParser {
    /// Returns whether a case has been started but is not complete.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn has_number_in_line(&self) -> bool {
        self.follows != Follows::LineStart
    }

    pub fn start_line(&mut self) {
        *self = Self {
            open: self.open,
            ..Self::default()
        };
    }

    /// Describes where the next number belongs, for an error message, as in `case 2, frame 5`.
    pub fn location(&self, answers: &Answers) -> String {
        let frame = self
            .open
            .map(|open| format!(", frame {}", open.game.frame().min(GIVEN_FRAMES)));
        format!("case {}{}", answers.count() + 1, frame.unwrap_or_default())
    }

    /// Parses the numbers in `text`, which must already be loaded into `lexer`, and answers each
    /// case that they complete. After each case, `pauses` decides whether to stop. Returns why
    /// parsing stopped early, or `None` if all of `text` was parsed.
    pub fn take(
        &mut self,
        lexer: &Lexer,
        text: &[u8],
        end: PieceEnd,
        answers: &mut Answers,
        mut pauses: impl FnMut(&Answers) -> bool,
    ) -> Option<Stop> {
        let items = lexer.items();
        // Only a case at the start of its line can be a spreadsheet row with fixed columns.
        let mut starts_row = items.has_delimiter()
            && !self.has_number_in_line()
            && self.open.is_none()
            && end != PieceEnd::More;
        let mut gap_start = 0;
        for (index, item) in items.iter().enumerate() {
            let rejected = |item, rejection| Some(Stop::Rejected(item, rejection));
            let number = match items.short_number(item) {
                Some(number) => number,
                None => match long_number(items.text(item), text, item) {
                    Ok(..0) if self.open.is_none() => return Some(Stop::Closed),
                    Ok(..0) => return rejected(item, Rejection::CutShort),
                    Ok(number) => u16::try_from(number).unwrap_or(u16::MAX),
                    Err(rejection) => return rejected(item, rejection),
                },
            };
            if self.has_doubtful_cell(&items.chars()[gap_start..item.start]) {
                return rejected(item, Rejection::EmptyCell);
            }
            let open = match self.add(number) {
                Ok(open) => open,
                Err(rejection) => return rejected(item, rejection),
            };
            gap_start = item.end;
            if open.game.frame() <= GIVEN_FRAMES {
                continue;
            }
            if starts_row && has_two_cells_a_frame(items, index + 1) {
                return rejected(item, Rejection::Columns);
            }
            starts_row = false;
            self.open = None;
            let [owed, later] = open.game.owed();
            answers.add(
                open.opponent,
                ScoredFrames {
                    score: open.game.score(),
                    owed: usize::from(owed + later),
                },
            );
            if pauses(answers) {
                return Some(Stop::Paused(item.end));
            }
        }
        if end == PieceEnd::More {
            self.gap = self.gap.and(&items.chars()[gap_start..]);
        }
        None
    }

    /// Adds `number` to the current case as its next ball, or starts a new case with `number` as
    /// the opponent's score. Returns the updated case.
    fn add(&mut self, number: u16) -> Result<PartialCase, Rejection> {
        self.follows = Follows::Item;
        let open = match self.open {
            None if number > PERFECT_SCORE => return Err(Rejection::Opponent),
            None => PartialCase {
                opponent: number,
                game: Game::new(),
            },
            Some(open) => {
                let pins = number.try_into().unwrap_or(u8::MAX);
                let game = open.game.roll(pins).map_err(Rejection::Ball)?;
                if frees_next_cell(open.game, game) {
                    self.follows = Follows::Strike;
                }
                PartialCase { game, ..open }
            }
        };
        self.open = Some(open);
        Ok(open)
    }

    /// Consumes the `separators` before a number, and returns whether they contain an ambiguous
    /// empty cell, which could mean either a miss or no ball. An example is `4,,3`.
    fn has_doubtful_cell(&mut self, separators: &[char]) -> bool {
        let mut gap = std::mem::take(&mut self.gap).and(separators);
        if self.follows == Follows::LineStart {
            gap = gap.without_indent().without_border();
        }
        gap.has_doubtful_cell(self.follows)
    }
}

/// Returns whether a spreadsheet `row` seems to have an extra 0 after each strike, as in `10,0`.
///
/// The row's first `count` numbers have already made a complete game. Extra zeros are suspected if
/// the row goes on after them and has exactly 17 cells: one for the opponent's score, and two for
/// each of eight frames.
fn has_two_cells_a_frame(row: Items<'_>, count: usize) -> bool {
    let later = row.count() - count;
    let closes_input = row.texts().skip(count).any(|text| text.contains(&'-'));
    later > 0
        && !closes_input
        && row
            .cells(count)
            .is_some_and(|cells| cells + later == COLUMNS)
}

/// Parses a word that is not a simple number of up to three digits, such as `-1` or `0010`, by the
/// rules of the token reader in `common`. `folded` is the word as the lexer normalised it, and
/// `item` locates its original spelling in `text`.
fn long_number(folded: &[char], text: &[u8], item: Item) -> Result<i64, Rejection> {
    let token = |bytes| Token {
        bytes,
        place: Place { line: 1, column: 1 },
    };
    let digits: String = folded.iter().collect();
    if digits.len() > TOKEN_LIMIT {
        let error = ReadError::LongToken(token(b"").place);
        let is_number = folded.iter().all(char::is_ascii_digit);
        return Err(if is_number {
            Rejection::EndlessNumber(error)
        } else {
            Rejection::NoNumber(error)
        });
    }
    token(digits.as_bytes()).int().or_else(|_| {
        // Parse the original spelling, so that the error quotes the word as it was typed.
        let written = &text[Lexer::offset(text, item.start)..Lexer::offset(text, item.end)];
        token(written).int().map_err(Rejection::NoNumber)
    })
}
