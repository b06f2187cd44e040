//! The package's limit on the cases of one input. The original problem has none.

/// Enough for `Case 11`, and few enough that a brute force in Python does the worst of them in time.
pub const MAX_CASES: usize = 11;
