//! `print!` and `println!` with a buffer, which need no attribute and suit interactive problems too.
//! Import both, in each module that prints, since what `std` writes would overtake them:
//!
//! ```
//! use common::fastout::{self, print, println};
//!
//! let _buffer = fastout::buffer();
//! print!("{} ", 1);
//! println!("{}", 2);
//! ```
//!
//! All threads share the buffer. It is written out before `input!` waits, by [`flush`], and when the
//! guard is dropped. On Linux with a shared glibc the macros have it without a guard too, because there a
//! thread that has printed or read is known to flush it when it ends. Elsewhere, without a guard, they
//! have `std`'s speed. Call [`flush`] before `process::exit`.

pub use super::output::{Buffer, buffer, flush};

#[doc(inline)]
pub use crate::__print as print;
#[doc(inline)]
pub use crate::__println as println;

/// As `std::print!`, with a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), "") };
}

/// As `std::println!`, with a buffer.
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    () => { $crate::__println!("") };
    ($($format:tt)*) => { $crate::internal::macros::print(format_args!($($format)*), "\n") };
}
