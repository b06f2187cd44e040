//! The contest's cases as the program reads them: in any form, with the place of each fault, and fast.

mod answers;
#[cfg(target_arch = "x86_64")]
mod fast;
pub mod input;
pub mod random;
