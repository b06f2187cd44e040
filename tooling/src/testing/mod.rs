//! What the tests of all four crates share. A failed expectation panics.

mod backends;
mod inputs;
mod package;
mod program;
mod readme;

pub use backends::Backends;
pub use inputs::{Trickle, rounds, seeded, utf16};
pub use package::Written;
pub use program::{Build, Conversation, Outcome, Program, side_by_side};
pub use readme::{check_examples, words};
