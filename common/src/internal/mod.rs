//! What only this workspace's tools use. None of it is offered, and any of it may change.
//!
//! All that a contestant gets stands in the files beside this folder.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "judge")]
pub mod practice;
mod reading;
#[cfg(feature = "testing")]
pub mod testing;

/// What the public macros expand to.
pub mod macros {
    pub use crate::macros::*;
}

pub use reading::backend::{Attempt, Backend, FastPath};
pub use reading::encoding::Encoding;
