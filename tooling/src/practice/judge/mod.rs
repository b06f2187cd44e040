//! What the three local judges share: running a solution, and finding its first and smallest
//! failure.

mod capture;
mod commands;
mod error_output;
mod file_test;
mod jvm;
mod limits;
#[clippy::msrv = "1.75"]
pub(super) mod lines;
mod options;
mod peer;
mod report;
mod run;
mod session;
mod test;
mod watched;

pub use commands::{Coverage, Export, Group, Judge, Suite};
pub use file_test::FileTest;
pub use limits::{Ending, LimitOptions, Limits};
pub use options::Options;
pub use peer::Peer;
pub use report::{Failure, Verdict};
pub use run::{Run, Solution};
pub use session::Session;
pub use test::{Evidence, Test};
pub use watched::Watched;
