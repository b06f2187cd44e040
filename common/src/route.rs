//! The choice of a fast path.

/// How input is read. Every route gives the same output, errors and positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// By the general reader alone.
    General,
    /// With the fast path that runs on any processor.
    Portable,
    /// With the fastest path that this processor has.
    Fastest,
}

impl Route {
    /// Whether to run code that is compiled for `avx2,bmi1,bmi2,popcnt`. It is true only on a
    /// processor that has all four.
    #[cfg(target_arch = "x86_64")]
    pub fn has_avx2(self) -> bool {
        self == Self::Fastest
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }
}
