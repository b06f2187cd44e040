//! Joins source files of the workspace into one that bare `rustc` compiles.
//!
//! The files are laid end to end, so they keep to three rules. Each import has a line of its own.
//! No two files use one name for different things. They are safe Rust that uses only `std`, and
//! builds without a warning in every edition from Rust 1.78 on.

use std::collections::BTreeSet;

const MAIN: &str = "\
fn main() -> Result<(), Box<dyn Error>> {
    solve(std::io::stdin().lock(), std::io::stdout().lock())
}
";

/// A program that runs `solve` on standard input and output. The first file holds the proof.
pub fn solver(files: &[&str]) -> String {
    format!("{}\n{MAIN}", join(files))
}

/// The first file's opening comment, the imports from `std`, and then the rest of each file.
pub fn join(files: &[&str]) -> String {
    let (mut imports, mut parts) = (BTreeSet::new(), Vec::new());
    for file in files {
        let mut part = String::new();
        for line in file.lines() {
            if line.starts_with("use std::") {
                imports.insert(line);
            } else if let Some(comment) = line.strip_prefix("//!") {
                part += &format!("//{comment}\n");
            } else if !(links_files(line) || (line.is_empty() && part.ends_with("\n\n"))) {
                part += &format!("{line}\n");
            }
        }
        parts.push(part.trim().to_owned());
    }
    let imports = Vec::from_iter(imports).join("\n");
    parts.insert(
        1,
        format!("#![allow(dead_code)] // This is part of a library.\n\n{imports}"),
    );
    parts.join("\n\n") + "\n"
}

/// Whether `line` only ties one of the files to another.
fn links_files(line: &str) -> bool {
    let item = line.strip_prefix("pub ").unwrap_or(line);
    (item.starts_with("use ") || item.starts_with("mod ")) && item.ends_with(';')
}
