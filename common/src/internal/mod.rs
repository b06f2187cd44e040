//! What only this workspace needs. None of it is offered, and any of it may change.

mod backend;
pub mod bundle;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "judge")]
pub mod judge;
mod scan;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;

pub use backend::Backend;
pub use scan::Scan;
