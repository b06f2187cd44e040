//! The commands that solve cases and advise bowlers. Each takes its parsed arguments, and prints
//! its result to standard output.
//!
//! Start at [`solve`], which runs when no subcommand is given. [`need`] and [`matchup`] are the
//! `need` and `match` subcommands, and [`pairs`] parses the option values that they share.

pub mod matchup;
pub mod need;
mod pairs;
pub mod solve;
