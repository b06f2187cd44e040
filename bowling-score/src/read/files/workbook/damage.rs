//! Reports a workbook that cannot be parsed, for example because it is corrupt or encrypted.

use anyhow::Error;
use std::fmt::Display;
use std::panic;
use tooling::cli::{Message, printable};

/// Converts an error from a parsing library into a "cannot read the workbook" error with a hint.
pub fn unreadable(error: impl Display) -> Error {
    let text = format!("cannot read the workbook: {}", printable(error.to_string()));
    let hint = "if it has a password, save it without; if it is damaged or too large, save the sheet as CSV";
    Message::error(text).with_hint(hint).into()
}

/// Runs `work`, and exits with a "cannot read the workbook" message if it panics. `calamine` panics
/// on some damaged files, and a release build cannot catch panics.
pub fn exit_on_panic<T>(work: impl FnOnce() -> T) -> T {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        Message::from_error(&unreadable("a record is damaged")).tell();
        std::process::exit(1);
    }));
    let result = work();
    panic::set_hook(usual);
    result
}
