//! The integration tests, a module for each subject. As one binary they are linked only once.

mod decoder;
mod input;
mod proconio;
mod reader;
mod values;

#[path = "../../../tooling/src/testing/inputs.rs"]
mod inputs;
