//! What the public macros and the workspace's other crates need from this one. Any of it may change.

mod scan;

/// What the public macros expand to.
pub mod macros {
    pub use crate::macros::*;
}

pub use crate::reader::is_space;
pub use crate::token::is_line_end;

/// The source of `lib.rs`, from which `source --template` makes one file.
pub const LIB_SOURCE: &str = include_str!("../lib.rs");

/// The name and the source of each module that goes into that file.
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
