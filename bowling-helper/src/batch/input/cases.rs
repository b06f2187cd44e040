//! Gathers a line's items into cases. Line breaks fall anywhere, so the rules tell where one ends.

use super::piece::PieceEnd;
use super::rejection::Rejection;
use crate::batch::answers::{Answers, ScoredFrames};
use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::internal::{Follows, Gap, Item, Items, Lexer, frees_next_cell};
use bowling_score::{Game, PERFECT_SCORE};
use common::{Place, ReadError, TOKEN_LIMIT, Token};

/// The cells of a row that holds the opponent and then two for each frame.
const COLUMNS: usize = 1 + 2 * GIVEN_FRAMES as usize;

/// Why not all of a piece was taken.
pub enum Stop {
    /// A negative number has ended the input.
    Closed,
    /// The caller asked for a pause after the case that ends at this character.
    Paused(usize),
    Rejected(Item, Rejection),
}

/// A case that has begun.
#[derive(Clone, Copy)]
struct PartialCase {
    opponent: u16,
    game: Game,
}

/// What the items so far leave open.
#[derive(Clone, Copy, Default)]
pub struct CaseParser {
    open: Option<PartialCase>,
    /// What the last number of the current line was.
    follows: Follows,
    /// The separators since then, if the last piece ended in some.
    gap: Gap,
}

impl CaseParser {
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

    /// Names the case, and the frame, that the next number belongs to.
    pub fn location(&self, answers: &Answers) -> String {
        let frame = self
            .open
            .map(|open| format!(", frame {}", open.game.frame().min(GIVEN_FRAMES)));
        format!("case {}{}", answers.count() + 1, frame.unwrap_or_default())
    }

    /// Takes the items of `text`, which `lexer` holds, and answers each case that they complete.
    pub fn take(
        &mut self,
        lexer: &Lexer,
        text: &[u8],
        end: PieceEnd,
        answers: &mut Answers,
        mut pauses: impl FnMut(&Answers) -> bool,
    ) -> Option<Stop> {
        let items = lexer.items();
        // Only a case that starts its line can be a row of columns.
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

    /// Takes a `number` as the opponent's score or as the next ball, and gives the case with it.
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

    /// Takes the gap before an item, and says whether it has an empty cell that could be a miss.
    fn has_doubtful_cell(&mut self, separators: &[char]) -> bool {
        let mut gap = std::mem::take(&mut self.gap).and(separators);
        if self.follows == Follows::LineStart {
            gap = gap.without_indent().without_border();
        }
        gap.has_doubtful_cell(self.follows)
    }
}

/// Whether a row whose case has ended after `count` items goes on to just the length that it would
/// have with a 0 after each strike.
fn has_two_cells_a_frame(row: Items<'_>, count: usize) -> bool {
    let later = row.count() - count;
    let closes_input = row.texts().skip(count).any(|text| text.contains(&'-'));
    later > 0
        && !closes_input
        && row
            .cells(count)
            .is_some_and(|cells| cells + later == COLUMNS)
}

/// Reads an item that is more than three digits, as the token reader does.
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
        // The message shows the word in its own letter case.
        let written = &text[Lexer::offset(text, item.start)..Lexer::offset(text, item.end)];
        token(written).int().map_err(Rejection::NoNumber)
    })
}
