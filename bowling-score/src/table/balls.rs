//! Reads columns that each hold one ball.

use super::records::Records;
use crate::bits::{equal_bits, set_bits};
use crate::lexer::Lexer;
use crate::lexer::characters::{BYTES, class, code, kinds};
use crate::notation::Notation;
use crate::notation::ball::Written;
use crate::notation::fault::Cause;
use crate::positions::{Code, NO_MARK, STRIKE};
use crate::scorecard::{MAX_BALLS, Note, Scorecard};
use crate::solver::game::PINS;
use crate::solver::mark::Mark;
use std::hint::select_unpredictable;

/// The code of an empty cell. It is illegal as a ball.
const EMPTY: Code = NO_MARK + 1;

/// Where and why the cells are no game.
#[derive(Clone, Copy)]
pub struct BadBall {
    /// The cell, counted from 0.
    pub slot: usize,
    pub frame: u8,
    pub cause: Cause,
}

/// A row's cells of balls. Sets of them are bits, since strikes fall at random and a branch on each
/// would be mispredicted.
pub struct Balls {
    codes: [Code; 32],
    notes: [Option<Note>; MAX_BALLS],
    /// The counts in brackets, and the balls with a note.
    bracketed: u32,
    noted: u32,
    /// The cells that are empty, and those that hold ten pins.
    empty: u32,
    tens: u32,
}

/// The code of a cell that is not `10`, by its first byte and whether it has none, one or more.
static CELLS: [[Code; 4]; 256] = {
    let (mut cells, mut byte) = ([[EMPTY, NO_MARK, NO_MARK, NO_MARK]; 256], 0);
    while byte < cells.len() {
        cells[byte][1] = code(class(BYTES[byte]));
        byte += 1;
    }
    cells
};

const ALL: u32 = (1 << MAX_BALLS) - 1;

/// The first cell of each of frames 1 to 9.
const FRAME_STARTS: u32 = 0x1_5555;

impl Balls {
    #[inline(always)]
    pub fn new(records: &Records, columns: &[usize; MAX_BALLS], lexer: &mut Lexer) -> Self {
        let mut balls = Self {
            codes: [EMPTY; _],
            notes: [None; _],
            bracketed: 0,
            noted: 0,
            empty: 0,
            tens: 0,
        };
        let start_of = records.starts();
        for (code, &column) in balls.codes.iter_mut().zip(columns) {
            let (length, start) = start_of(column);
            let is_ten = length << 16 | usize::from(start)
                == 2 << 16 | usize::from(u16::from_le_bytes(*b"10"));
            *code =
                select_unpredictable(is_ten, PINS, CELLS[usize::from(start as u8)][length.min(2)]);
        }
        if balls.slots(NO_MARK) != 0 {
            balls.lex_the_rest(records, columns, lexer);
        }
        (balls.empty, balls.tens) = (balls.slots(EMPTY), balls.slots(PINS) | balls.slots(STRIKE));
        balls
    }

    #[inline(always)]
    fn slots(&self, wanted: Code) -> u32 {
        equal_bits(&self.codes[..24], wanted) as u32 & ALL
    }

    #[inline(never)]
    fn lex_the_rest(&mut self, records: &Records, columns: &[usize; MAX_BALLS], lexer: &mut Lexer) {
        for slot in set_bits(self.slots(NO_MARK)) {
            let Written { code, note } = self.lexed(slot, records.cell(columns[slot]), lexer);
            (self.codes[slot], self.notes[slot]) = (code, note);
            self.noted |= u32::from(note.is_some()) << slot;
        }
    }

    fn lexed(&mut self, slot: usize, cell: &[u8], lexer: &mut Lexer) -> Written {
        let is_one_line = lexer.load(cell) == cell.len();
        let items = lexer.items();
        let (Some(item), 1, true) = (items.item(0), items.count(), is_one_line) else {
            return Written::plain(if items.count() == 0 && is_one_line {
                EMPTY
            } else {
                NO_MARK
            });
        };
        match *items.text(item) {
            ['1', '0'] => Written::plain(PINS),
            [count @ '0'..='9', 'S'] => Written::split(count as u8 - b'0'),
            [c] if code(class(kinds(c))) != NO_MARK => {
                self.bracketed |= u32::from(items.chars()[..item.start].ends_with(&['('])) << slot;
                Written::plain(code(class(kinds(c))))
            }
            ref text => match Written::noted(text) {
                Some((written, length)) if length == text.len() => written,
                _ => Written::plain(NO_MARK),
            },
        }
    }

    /// The slot of the last cell that is not empty.
    #[inline]
    pub fn last(&self) -> Option<usize> {
        (!self.empty & ALL)
            .checked_ilog2()
            .map(|slot| slot as usize)
    }

    /// Reads the cells up to the `last` into `card`. As `Columns` each frame has two of them, and as `Pins`
    /// the next ball may follow a strike at once. Zeros may fill the cells after the game.
    #[inline(always)]
    pub fn read(
        &self,
        notation: Notation,
        last: usize,
        card: &mut Scorecard,
    ) -> Result<(), BadBall> {
        let Self { empty, tens, .. } = *self;
        let (mut skipped, mut corners) = (tens << 1 & empty, 0);
        if notation == Notation::Columns {
            // By custom a strike may stand in the corner, where a second ball would.
            let is_mark = |slot: &usize| self.codes[slot + 1] == STRIKE;
            corners = set_bits(FRAME_STARTS & empty & tens >> 1)
                .filter(is_mark)
                .map(|slot| 1 << slot)
                .sum();
            skipped = (FRAME_STARTS & tens) << 1;
        }
        let stray = set_bits(skipped & !empty).find(|&slot| self.codes[slot] != 0);
        let slots = ((2 << stray.unwrap_or(last)) - 1) & !(skipped | corners);

        *card = Scorecard::default();
        let added = card.bowl(set_bits(slots).map(|slot| self.codes[slot % 32]));
        if (self.noted | self.bracketed) != 0 || (notation == Notation::Pins && skipped != 0) {
            self.revisit(
                card,
                slots,
                if notation == Notation::Pins {
                    skipped & ((2 << last) - 1)
                } else {
                    0
                },
            )?;
        }
        let (game, frame) = (card.game(), card.game().frame());
        if added < slots.count_ones() as usize {
            let mut rest = set_bits(slots)
                .skip(added)
                .filter(|slot| !game.is_over() || !matches!(self.codes[*slot], 0 | EMPTY));
            if let Some(slot) = rest.next() {
                let cause = match self.codes[slot] {
                    EMPTY => Cause::EmptyCell,
                    NO_MARK => Cause::NoBall,
                    code => Written::plain(code).refusal(game, Notation::Sheet),
                };
                return Err(BadBall { slot, frame, cause });
            }
        }
        stray.map_or(Ok(()), |slot| {
            Err(BadBall {
                slot,
                frame: frame - 1,
                cause: Cause::PinsAfterStrike,
            })
        })
    }

    /// Puts the notes on the balls from `slots`, and checks that each `skipped` cell follows a strike.
    fn revisit(&self, card: &mut Scorecard, slots: u32, skipped: u32) -> Result<(), BadBall> {
        for (index, (ball, slot)) in card.clone().balls().zip(set_bits(slots)).enumerate() {
            let bad = |slot, cause| BadBall {
                slot,
                frame: ball.before.frame(),
                cause,
            };
            let written = match self.bracketed >> slot & 1 {
                0 => Written {
                    code: self.codes[slot],
                    note: self.notes[slot],
                },
                _ => Written::bracketed(self.codes[slot], ball.before),
            };
            written
                .check_split(ball.before)
                .map_err(|cause| bad(slot, cause))?;
            card.annotate(index, written.note);
            let is_last = ball.before.roll(ball.pins).is_ok_and(|game| game.is_over());
            if skipped >> (slot + 1) & 1 == 1 && ball.mark() != Mark::Strike && !is_last {
                return Err(bad(slot + 1, Cause::EmptyCell));
            }
        }
        Ok(())
    }
}
