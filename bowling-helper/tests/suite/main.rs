//! The integration tests, with a module for each subject. They form one binary, so that they are
//! linked only once. Start at `oracle`, the brute-force solution that many of them compare with.

mod advice;
mod backends;
mod command_line;
mod docs;
mod exhaustive;
mod judge;
mod matchup;
mod need;
mod oracle;
mod package;
mod running_score;
