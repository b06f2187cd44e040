//! Answers the contest's cases the way the binary does when it has no subcommand.
//!
//! Bytes go in, and one `Case k: ...` line for each case comes out. The answers are those of the
//! short `solve` in `solver/`. This code also accepts cases as people type and save them, reports
//! the line and column of each error, and is much faster.
//!
//! Start at [`input::answer_cases`], which runs the general reader. That reader passes simple
//! stretches of input to the AVX2 code in `fast`. Both use [`answers`] to write the output lines.

mod answers;
#[cfg(target_arch = "x86_64")]
mod fast;
pub mod input;
pub mod random;
