//! The integration tests, a module for each subject. As one binary they are linked only once.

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
