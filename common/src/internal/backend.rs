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
