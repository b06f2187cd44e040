//! What is said of a workbook that a library cannot read.

use anyhow::Error;
use std::fmt::Display;
use std::panic;
use tooling::cli::{Message, printable};

/// Returns the message for an `error` from a library.
pub fn unreadable(error: impl Display) -> Error {
    let text = format!("cannot read the workbook: {}", printable(error.to_string()));
    let hint = "if it has a password, save it without; if it is damaged or too large, save the sheet as CSV";
    Message::error(text).with_hint(hint).into()
}

/// `calamine` panics on some damaged files, and a release build cannot catch that. So a panic in
/// `work` ends the program with a message.
pub fn exit_on_panic<T>(work: impl FnOnce() -> T) -> T {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        Message::of_error(&unreadable("a record is damaged")).tell();
        std::process::exit(1);
    }));
    let result = work();
    panic::set_hook(usual);
    result
}
