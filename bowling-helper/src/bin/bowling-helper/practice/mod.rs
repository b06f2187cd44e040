//! What is there for practice: the solver as one file, the local judge, and the problem's package.

pub mod files;
pub mod judge;
pub mod limit;
pub mod package;
