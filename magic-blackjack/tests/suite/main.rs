//! The integration tests, with a module for each subject. They form one binary so that they are
//! linked only once. Start with `strategy.rs`, which proves that the strategy wins.

mod docs;
mod judge;
mod package;
mod strategy;
