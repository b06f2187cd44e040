//! The problem package's limit on the number of cases in one input. The original problem has none.

/// The maximum number of cases in one test input of the problem package. It is enough to reach
/// `Case 11`, and few enough that a brute-force solution in Python solves the slowest input within
/// the time limit.
pub const MAX_CASES: usize = 11;
