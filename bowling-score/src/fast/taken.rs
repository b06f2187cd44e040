//! What a fast path has taken, and the scores that it has written.

/// Each score as a line in the first bytes, and that line's length in the last.
static LINES: [[u8; 8]; 512] = {
    let mut lines = [[0; 8]; 512];
    let mut score = 0;
    while score < lines.len() {
        let digits = 1 + (score >= 10) as usize + (score >= 100) as usize;
        let (mut rest, mut at) = (score, digits);
        while at > 0 {
            at -= 1;
            (lines[score][at], rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        (lines[score][digits], lines[score][7]) = (b'\n', digits as u8 + 1);
        score += 1;
    }
    lines
};

/// Counts from the start of the input and of the scores.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub bytes: usize,
    pub lines: usize,
    pub written: usize,
}

impl Taken {
    /// Adds a line to `scores`, by a copy of a fixed width.
    #[inline(always)]
    pub fn write(&mut self, score: u16, scores: &mut [u8]) {
        let line = &LINES[usize::from(score) % LINES.len()];
        scores[self.written..self.written + 4].copy_from_slice(&line[..4]);
        self.written += usize::from(line[7]);
    }
}
