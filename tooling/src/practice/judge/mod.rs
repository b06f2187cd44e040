//! The local judge that the three programs share.
//!
//! It takes the command that runs a user's solution, and a problem's test cases (see [`Test`]). It
//! runs the solution on each under time and memory limits, and prints a verdict. At the first
//! failure it searches for a smaller test that fails in the same way, and reports that one.
//!
//! Start reading at [`Options::judge`]. A [`Session`] runs the tests, a [`Run`] is one execution of
//! the solution, and a [`Failure`] is the report.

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
