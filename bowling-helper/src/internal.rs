//! Items that this workspace's binaries, tests and benchmarks need. They are not part of the public
//! API, and may change in any release.

pub use crate::batch::input::answer_cases;
pub use crate::batch::random::random_cases;
pub use crate::chance::{AVERAGES, Bowler, Odds, nearest_average};
pub use crate::need::advice::{Advice, Branch, Span};
pub use crate::need::matchup::{Forecast, Side, Standing};
pub use crate::need::outlook::outlook_against;
pub use crate::need::plan::{Clear, Pins, Plan, Prospect};
pub use crate::need::running::RunningScore;
pub use crate::solver::contest::{Case, GIVEN_FRAMES, solve};
