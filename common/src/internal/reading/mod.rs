//! What the bowling programs need of the reader beyond tokens.

pub mod backend;
pub mod encoding;
mod scan;
