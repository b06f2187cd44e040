//! Chooses which of a solver's input readers runs.
//!
//! A solver's general reader handles all input and reports errors. A fast path is an optimised
//! reader for the most common form of input, and leaves everything else to the general reader.

/// Selects which implementation parses the input. Every backend produces the same output, errors
/// and error positions; only the speed differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Parses all input with the plain parser, and never uses an optimised one.
    General,
    /// Parses common input with an optimised parser that needs no special processor instructions,
    /// and the rest with the plain parser.
    Portable,
    /// Parses common input with the fastest optimised parser that this processor supports, and the
    /// rest with the plain parser.
    Fastest,
}

impl Backend {
    /// Returns whether to run code that is compiled for `avx2,bmi1,bmi2,popcnt`. This is true only
    /// for [`Backend::Fastest`], on a processor that has all four features.
    pub fn has_avx2(self) -> bool {
        #[cfg(not(target_arch = "x86_64"))]
        return false;
        #[cfg(target_arch = "x86_64")]
        return self == Self::Fastest
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
    }
}

/// Decides when to try a fast path (an optimised parser for common input), and counts the bytes
/// that it has consumed. After repeated misses the fast path is tried less and less often.
pub struct FastPath {
    /// Which implementation of the parser to run.
    pub backend: Backend,
    /// The total number of input bytes that the optimised parser has consumed.
    pub taken: usize,
    /// The length of the next back-off. If the optimised parser makes too little progress again, it
    /// is skipped this many times.
    pause: u16,
    /// How many more calls to [`FastPath::is_due`] will return `false` before the optimised parser
    /// is tried again.
    skips_left: u16,
}

/// Whether one call of an optimised parser consumed enough input to be worth its cost.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// The optimised parser consumed enough input to justify the cost of the call.
    Hit,
    /// The optimised parser consumed too little input to justify the cost of the call.
    Miss,
}

impl FastPath {
    const MAX_PAUSE: u16 = 1023;

    /// Returns the state of a fast path that has not been tried yet.
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            taken: 0,
            pause: 0,
            skips_left: 0,
        }
    }

    /// Returns whether to try the optimised parser now. After it has failed to consume enough
    /// input, this returns `false` for a number of calls.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        let is_due = self.skips_left == 0 && self.backend != Backend::General;
        self.skips_left = self.skips_left.saturating_sub(1);
        is_due
    }

    /// Records that a call of the optimised parser consumed `taken` bytes. Unsuccessful attempts
    /// cause an exponential back-off, and a successful one resets it.
    pub fn record(&mut self, taken: usize, attempt: Attempt) {
        self.taken = self.taken.saturating_add(taken);
        match attempt {
            Attempt::Hit => {
                self.skips_left = 0;
                self.pause = 0;
            }
            Attempt::Miss => {
                self.skips_left = self.pause;
                self.pause = Self::MAX_PAUSE.min(2 * self.pause + 1);
            }
        }
    }
}
