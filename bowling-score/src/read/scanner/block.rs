//! Passes a block of scanned games to a visitor, or writes only their scores.
//!
//! A score has one to three digits, and a branch on their number would be mispredicted. So four
//! bytes are always copied from a lookup table, and the next score overwrites any excess.

use super::lanes::LANES;
use super::scan::{ScanBuffer, ScannedLines};
use crate::card::card_of;
use crate::notation::Purpose;
use crate::read::entry::{Balls, Entry, SeriesLink};
use anyhow::Result;
use std::io::{self, Write};
use std::ops::Range;

/// The output line for each score, indexed by score. An entry starts with the digits and a line
/// feed, and its last byte is the length of that text.
static LINES: [[u8; 8]; 512] = {
    let mut lines = [[0; 8]; 512];
    let mut score = 0;
    while score < lines.len() {
        let digits = 1 + (score >= 10) as usize + (score >= 100) as usize;
        let mut rest = score;
        let mut at = digits;
        while at > 0 {
            at -= 1;
            lines[score][at] = b'0' + (rest % 10) as u8;
            rest = rest / 10;
        }
        lines[score][digits] = b'\n';
        lines[score][7] = digits as u8 + 1;
        score += 1;
    }
    lines
};

/// Returns the output line for `score`: its digits and a line feed.
pub fn score_line(score: u16) -> &'static [u8] {
    let line = &LINES[usize::from(score)];
    &line[..usize::from(line[7])]
}

/// A batch of up to 32 finished games that the scanner has read together.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub(super) text: &'a ScanBuffer,
    pub(super) found: &'a ScannedLines,
    pub(super) first_line: u64,
}

impl Block<'_> {
    /// Calls `visit` for each game in this batch of up to 32 games. Details of the individual balls
    /// are included only if `purpose` needs them.
    #[inline(always)]
    pub fn each(
        self,
        purpose: Purpose,
        mut visit: impl FnMut(&Entry<'_>) -> Result<()>,
    ) -> Result<()> {
        let ScannedLines {
            games,
            names,
            count,
            ..
        } = self.found;
        let text = |range: &Range<u16>| &self.text[range.start.into()..range.end.into()];
        for (lane, name) in names.iter().enumerate().take(*count) {
            let card = (purpose == Purpose::Card).then(|| card_of(games.pins(lane)));
            visit(&Entry {
                name: text(name),
                date: b"",
                day: None,
                score: games.score(lane),
                line: self.first_line + lane as u64,
                balls: match &card {
                    Some(card) => Balls::Card(card),
                    None if purpose == Purpose::Stats => Balls::Counted(games.counts(lane)),
                    None => Balls::Unknown,
                },
                link: SeriesLink::ByDate,
                row: None,
            })?;
        }
        Ok(())
    }

    /// Writes each game's score on its own line, using fixed-size copies to avoid branches.
    pub fn write_scores(self, output: &mut dyn Write) -> io::Result<()> {
        let mut lines = [0; 4 * LANES + 4];
        let mut written = 0;
        for lane in 0..LANES.min(self.found.count) {
            let line = &LINES[usize::from(self.found.games.score(lane))];
            lines[written % (4 * LANES)..][..4].copy_from_slice(&line[..4]);
            written += usize::from(line[7]);
        }
        output.write_all(&lines[..written])
    }
}
