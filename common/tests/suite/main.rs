//! The integration tests, a module for each subject. As one binary they are linked only once.

mod decoder;
mod input;
mod proconio;
mod reader;
mod values;

#[path = "../../src/internal/testing/inputs.rs"]
mod inputs;
