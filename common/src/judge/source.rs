//! Prints a solver as one file, made of the core files just as they are.
//!
//! Each file becomes a module at the root, whose items are re-exported there. The root is then
//! given each crate's name, so `crate::Game` and `bowling_score::Game` both resolve. This is why
//! core modules and their items have names that are unique across the workspace.

/// The files of a crate that a judge needs.
pub struct Core {
    /// The name by which other crates use it.
    pub library: &'static str,
    /// Each module's name and text.
    pub modules: &'static [(&'static str, &'static str)],
}

const READER: Core = Core {
    library: "common",
    modules: &[
        ("token", include_str!("../token.rs")),
        ("reader", include_str!("../reader.rs")),
    ],
};

/// A program made of `cores` and the reader, which hands the reader to the function `solve`.
pub fn single_file(title: &str, cores: &[Core], solve: &str) -> String {
    let cores = cores.iter().chain([&READER]);
    let mut text = format!(
        "//! {title}\n\n\
         // The modules are those of a library, and this program uses only part of them.\n\
         #![allow(dead_code, unused_imports)]\n\n"
    );
    for Core { library, .. } in cores.clone() {
        text += &format!("extern crate self as {library};\n");
    }
    text += &format!(
        r#"
fn main() {{
    use std::io::{{Write, stdin, stdout}};
    let mut reader = Reader::tied(stdin().lock(), stdout().lock());
    let outcome = {solve}(&mut reader);
    let flushed = reader.output().flush();
    if let Err(error) = outcome.and(flushed.map_err(Into::into)) {{
        eprintln!("error: {{}}", error);
        std::process::exit(1);
    }}
}}
"#
    );
    // Without `--edition`, `rustc` takes that of 2015, whose prelude lacks this trait.
    let prelude = "use std::convert::TryFrom;";
    for (name, module) in cores.flat_map(|core| core.modules) {
        text += &format!("\npub use {name}::*;\nmod {name} {{\n{module}\n{prelude}\n}}\n");
    }
    text
}
