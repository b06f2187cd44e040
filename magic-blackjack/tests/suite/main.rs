//! The integration tests, a module for each subject. As one binary they are linked only once.

mod docs;
mod judge;
mod package;
mod strategy;
