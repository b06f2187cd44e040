//! What this workspace's binaries, tests and benchmarks need. It is not offered, and may change.

pub use crate::chance::{AVERAGES, Bowler, Odds, nearest_average};
pub use crate::input::answer_cases;
pub use crate::matchup::{Forecast, Side, Standing};
pub use crate::outlook::outlook_against;
pub use crate::plan::{Clear, Plan, Prospect};
pub use crate::random::random_cases;
pub use crate::solver::contest::{Case, GIVEN_FRAMES, solve};
