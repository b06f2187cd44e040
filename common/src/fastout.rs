//! Buffered versions of `print!` and `println!`, which need no attribute and also work for
//! interactive problems. Import both in each module that prints. Otherwise text printed by `std`'s
//! macros would appear before earlier text that is still in the buffer:
//!
//! ```
//! use common::fastout::{self, print, println};
//!
//! let _buffer = fastout::buffer();
//! print!("{} ", 1);
//! println!("{}", 2);
//! ```
//!
//! All threads share the buffer. It is written out before `input!` waits, by [`flush`], and when
//! the guard is dropped. On Linux with a dynamically linked glibc the macros are buffered even
//! without a guard, because there a thread that has printed or read is known to flush when it ends.
//! On other platforms, without a guard, they are only as fast as `std`'s. Call [`flush`] before
//! `process::exit`.

pub use super::output::{Buffer, buffer, flush};

#[doc(inline)]
pub use crate::__print as print;
#[doc(inline)]
pub use crate::__println as println;

/// Prints to standard output like `std::print!`, but through a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), "") };
}

/// Prints a line to standard output like `std::println!`, but through a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    () => { $crate::__println!("") };
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), "\n") };
}
