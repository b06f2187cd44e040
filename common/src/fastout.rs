//! `print!` and `println!` with a buffer. One line takes the place of `#[fastout]`:
//!
//! ```
//! use common::fastout::{print, println};
//!
//! print!("{} ", 1);
//! println!("{}", 2);
//! ```
//!
//! All threads share the buffer. It is flushed before `input!` waits, and when a thread that has
//! printed ends or exits the process. Only with a shared glibc on Linux is that known to hold for the
//! main thread, so elsewhere these are `std`'s macros at `std`'s speed.

#[doc(inline)]
pub use crate::__print as print;
#[doc(inline)]
pub use crate::__println as println;

/// As `std::print!`, with a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), false) };
}

/// As `std::println!`, with a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    () => { $crate::__println!("") };
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), true) };
}
