//! What only this workspace needs. None of it is offered, and any of it may change.

mod backend;
pub mod bundle;
#[cfg(feature = "cli")]
pub mod cli;
mod encoding;
#[cfg(feature = "judge")]
pub mod judge;
#[cfg(feature = "judge")]
pub mod package;
mod scan;
#[cfg(feature = "cli")]
mod template;
#[cfg(feature = "testing")]
pub mod testing;

pub use crate::io::macros;
pub use backend::{Backend, FastPath};
pub use encoding::Encoding;
