//! Gathers a line's items into cases. Line breaks fall anywhere, so the rules tell where one ends.

use super::rejection::Rejection;
use crate::answers::{Answers, Frames};
use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::internal::lexer::{DELIMITER, Gap, Item, Items, Lexer, PieceEnd, fold};
use bowling_score::internal::{GRAPH, Graph, Position};
use bowling_score::{IllegalBall, PERFECT_SCORE, PINS};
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
struct Open {
    opponent: u16,
    position: Position,
    score: u16,
}

impl Open {
    /// The case after a ball with this `code`, if that is legal.
    #[inline(always)]
    fn after(self, code: u8, graph: &Graph) -> Option<Self> {
        let step = graph.step(self.position, code)?;
        Some(Self {
            position: step.next,
            score: self.score + step.points,
            ..self
        })
    }

    /// Takes balls up to the position `end` or a gap that may hold an empty cell, if all of them
    /// are short and legal. The item before them ends at `last_end`. Gives their number.
    #[inline(never)]
    fn take_plain_balls(&mut self, items: Items<'_>, mut last_end: usize, end: Position) -> usize {
        let (graph, may_be_empty) = (&*GRAPH, items.may_have_empty_cells());
        let (mut position, mut score, mut taken) = (self.position, self.score, 0);
        for item in items.iter() {
            let is_wide = item.start > std::mem::replace(&mut last_end, item.end) + 1;
            if position >= end || (may_be_empty && is_wide) {
                break;
            }
            let step = graph.any_step(position, items.pins(item));
            (position, score, taken) = (step.next, score + step.points, taken + 1);
        }
        if position == Position::ILLEGAL {
            return 0;
        }
        (self.position, self.score) = (position, score);
        taken
    }
}

/// What the items so far leave open.
#[derive(Clone, Copy, Default)]
pub struct Cases {
    open: Option<Open>,
    /// Whether the current line has had a number.
    follows_item: bool,
    /// The separators since then, if the last piece ended in some.
    gap: Gap,
    /// Whether the last case that is complete ended in a strike.
    ends_in_strike: bool,
}

impl Cases {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn has_number_in_line(&self) -> bool {
        self.follows_item
    }

    #[inline]
    pub fn start_line(&mut self) {
        *self = Self {
            open: self.open,
            ..Self::default()
        };
    }

    /// Names the case, and the frame, that the next number belongs to.
    pub fn part(&self, answers: &Answers) -> String {
        let frame = self
            .open
            .map(|open| format!(", frame {}", open.position.game().frame().min(GIVEN_FRAMES)));
        format!("case {}{}", answers.count() + 1, frame.unwrap_or_default())
    }

    /// Takes the items of `text`, which `lexer` holds, and answers each case that they complete.
    #[inline(always)]
    pub fn take(
        &mut self,
        lexer: &Lexer,
        text: &[u8],
        end: PieceEnd,
        answers: &mut Answers,
        mut pauses: impl FnMut(&Answers) -> bool,
    ) -> Option<Stop> {
        let (items, ninth) = (lexer.items(), Position::start_of(GIVEN_FRAMES + 1));
        // Only a case that starts its line can be a row of columns.
        let mut starts_row = items.has(DELIMITER)
            && !self.follows_item
            && self.open.is_none()
            && end != PieceEnd::More;
        let (mut next, mut gap_start) = (0, 0);
        while let Some(mut item) = items.item(next) {
            let rejected = |item, rejection| Some(Stop::Rejected(item, rejection));
            let number = match items.short_number(item) {
                Some(number) => number,
                None => match long_number(lexer, text, item) {
                    Ok(..0) if self.open.is_none() => return Some(Stop::Closed),
                    Ok(..0) => return rejected(item, Rejection::CutShort),
                    Ok(number) => u16::try_from(number).unwrap_or(u16::MAX),
                    Err(rejection) => return rejected(item, *rejection),
                },
            };
            if self.has_doubtful_cell(&items.chars()[gap_start..item.start]) {
                return rejected(item, Rejection::EmptyCell);
            }
            let mut open = match self.open {
                None if number > PERFECT_SCORE => return rejected(item, Rejection::Opponent),
                None => Open {
                    opponent: number,
                    position: Position::START,
                    score: 0,
                },
                Some(open) => match (number <= PINS.into())
                    .then(|| open.after(number as u8, &GRAPH))
                    .flatten()
                {
                    Some(open) => open,
                    None => {
                        let standing = open.position.game().standing();
                        return rejected(
                            item,
                            Rejection::Ball(IllegalBall::TooManyPins { standing }),
                        );
                    }
                },
            };
            next += 1 + open.take_plain_balls(items.skip(next + 1), item.end, ninth);
            item = items.item(next - 1).unwrap_or(item);
            (self.open, gap_start) = (Some(open), item.end);
            if open.position < ninth {
                continue;
            }
            if std::mem::take(&mut starts_row)
                && next < items.count()
                && is_row_of_columns(items, next)
            {
                return rejected(item, Rejection::Columns);
            }
            let [owed, later] = open.position.game().owed();
            (self.open, self.ends_in_strike) = (None, later > 0);
            answers.add(
                open.opponent,
                Frames {
                    score: open.score,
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

    /// Takes the gap before an item, and says whether it has an empty cell that could be a miss.
    #[inline(always)]
    fn has_doubtful_cell(&mut self, separators: &[char]) -> bool {
        let gap = std::mem::take(&mut self.gap).and(separators);
        let follows_item = std::mem::replace(&mut self.follows_item, true);
        // Only a strike owes something to the ball after next.
        let follows_strike = self.open.map_or(self.ends_in_strike, |open| {
            open.position.game().owed()[1] > 0
        });
        let gap = if follows_item {
            gap
        } else {
            gap.at_line_start(false)
        };
        gap.has_doubtful_cell(follows_item, follows_strike)
    }
}

/// Whether a row goes on, after the case of its first `taken` items, to just the length that
/// it would have with a 0 after each strike.
#[inline]
fn is_row_of_columns(items: Items<'_>, taken: usize) -> bool {
    let more = items.count() - taken;
    let ends = |gap: Gap| Some(usize::from(gap.cell_ends())).filter(|&ends| ends > 0);
    items
        .gaps()
        .take(taken - 1)
        .map(ends)
        .sum::<Option<usize>>()
        .is_some_and(|ends| 1 + ends + more == COLUMNS)
        && !items.texts().skip(taken).any(|text| text.contains(&'-'))
}

/// Reads an item that is more than three digits, as the token reader does.
#[cold]
fn long_number(lexer: &Lexer, text: &[u8], item: Item) -> Result<i64, Box<Rejection>> {
    let folded = lexer.items().text(item);
    let token = |bytes| Token {
        bytes,
        place: Place { line: 1, column: 1 },
    };
    let digits = String::from_iter(folded);
    if digits.len() > TOKEN_LIMIT {
        let error = ReadError::LongToken(token(b"").place);
        let is_number = folded.iter().all(char::is_ascii_digit);
        return Err(Box::new(if is_number {
            Rejection::EndlessNumber(error)
        } else {
            Rejection::NoNumber(error)
        }));
    }
    token(digits.as_bytes()).int().or_else(|_| {
        // The message shows the word in its own letter case.
        let written = String::from_utf8_lossy(
            &text[lexer.offset(text, item.start)..lexer.offset(text, item.end)],
        );
        let written: String = written.chars().map(fold).collect();
        Token {
            bytes: written.as_bytes(),
            ..token(b"")
        }
        .int()
        .map_err(|error| Box::new(Rejection::NoNumber(error)))
    })
}
