//! The choice of a fast path.

/// How input is read. Every backend gives the same output, errors and positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// By the general reader alone.
    General,
    /// With the fast path that runs on any processor.
    Portable,
    /// With the fastest path that this processor has.
    Fastest,
}

impl Backend {
    /// Whether to run code that is compiled for `avx2,bmi1,bmi2,popcnt`. It is true only on a
    /// processor that has all four.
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

/// When a fast path is tried, and how much it has taken. Attempts are spaced out on input that it
/// does not take.
pub struct FastPath {
    /// The code that runs.
    pub backend: Backend,
    /// The bytes taken so far.
    pub taken: usize,
    /// How many chances the next miss lets pass, and how many are still to pass now.
    pause: u16,
    skips_left: u16,
}

/// Whether an attempt took enough to be worth its cost.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// It did.
    Hit,
    /// It did not.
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

    /// Whether to make an attempt, or to let this chance pass.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        let is_due = self.skips_left == 0 && self.backend != Backend::General;
        self.skips_left = self.skips_left.saturating_sub(1);
        is_due
    }

    /// Counts the bytes that an attempt has `taken`. Each miss in a row doubles the pause.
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
