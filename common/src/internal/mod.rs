//! Items that must be public for the macros and for the workspace's other crates, but are not part
//! of this crate's interface. Any of them may change.
//!
//! `macros` re-exports what the macros expand to, `scan.rs` gives the solvers' parsers access to a
//! reader's buffer, and the constants below hand this crate's source text to `source --template`.

mod scan;

/// The helper functions and types that the expansions of the public macros refer to.
pub mod macros {
    pub use crate::macros::*;
}

pub use crate::reader::is_space;
pub use crate::token::is_line_end;

/// The source text of this crate's `lib.rs`, from which `source --template` builds its single file.
pub const LIB_SOURCE: &str = include_str!("../lib.rs");

/// The name and source text of each module that `source --template` inlines into its single file.
pub const MODULE_SOURCES: [(&str, &str); 14] = [
    ("digits", include_str!("../digits.rs")),
    ("fastout", include_str!("../fastout.rs")),
    ("floats", include_str!("../floats.rs")),
    ("macros", include_str!("../macros.rs")),
    ("marker", include_str!("../marker.rs")),
    ("output", include_str!("../output.rs")),
    ("readable", include_str!("../readable.rs")),
    ("reader", include_str!("../reader.rs")),
    ("show", include_str!("../show.rs")),
    ("source", include_str!("../source.rs")),
    ("stdio", include_str!("../stdio.rs")),
    ("token", include_str!("../token.rs")),
    ("writable", include_str!("../writable.rs")),
    ("writer", include_str!("../writer.rs")),
];
