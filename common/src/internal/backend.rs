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

/// Spaces out the attempts of a fast path on input that it does not take.
#[derive(Default)]
pub struct Backoff {
    pause: u16,
    left: u16,
}

impl Backoff {
    const MAX_PAUSE: u16 = 1023;

    /// Whether to make an attempt, or to let this chance pass.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        let is_due = self.left == 0;
        self.left = self.left.saturating_sub(1);
        is_due
    }

    /// Doubles the pause after an attempt that did not pay.
    pub fn record(&mut self, has_paid: bool) {
        self.left = if has_paid { 0 } else { self.pause };
        self.pause = if has_paid {
            0
        } else {
            Self::MAX_PAUSE.min(2 * self.pause + 1)
        };
    }
}
