//! Joins source files of the workspace into one file that `rustc` compiles without Cargo.
//!
//! The files are concatenated, so they must follow three rules:
//!
//! - Each import fits on one line, and has no nested braces.
//! - No two files use the same name for different things.
//! - They are safe Rust, use only `std`, and build without warnings in every edition on Rust 1.78
//!   and later. So they import `TryFrom`, which the older preludes lack.

use common::joined;
use std::collections::{BTreeMap, BTreeSet};

const MAIN: &str = "\
fn main() -> Result<(), Box<dyn Error>> {
    solve(std::io::stdin().lock(), std::io::stdout().lock())
}
";

/// Joins `files` into a complete program, whose `main` calls `solve` on standard input and output.
/// The first file should be the one that explains why the solver is correct.
pub fn solver(files: &[&str]) -> String {
    format!("{}\n{MAIN}", join(files))
}

/// Concatenates the source texts in `files`, removing their tests and merging their `std` imports
/// into one list. The list goes at the top, or after the first file if that is only a comment.
pub fn join(files: &[&str]) -> String {
    let mut imports = Imports::default();
    let mut parts: Vec<_> = files
        .iter()
        .map(|file| without_imports(file, &mut imports))
        .collect();
    let starts_with_comment = parts[0].lines().all(|line| line.starts_with("//"));
    parts.insert(usize::from(starts_with_comment), header(imports));
    parts.join("\n\n") + "\n"
}

/// Imported names grouped by path. For example, the key `use std::io` maps to `Read` and `Write`.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// Returns the source text `file` without its tests and its `use` and `mod` lines. Its imports from
/// `std` are added to `imports`.
fn without_imports<'a>(file: &'a str, imports: &mut Imports<'a>) -> String {
    let mut code = String::new();
    for line in file.lines().take_while(|&line| line != "#[cfg(test)]") {
        let is_second_blank = line.is_empty() && code.ends_with("\n\n");
        if line.starts_with("use std::")
            && let Some((start, names)) = line.rsplit_once("::")
        {
            let names = names.trim_matches(['{', '}', ';']).split(", ");
            imports.entry(start).or_default().extend(names);
        } else if let Some(comment) = line.strip_prefix("//!") {
            code += &format!("//{comment}\n");
        } else if !is_use_or_mod(line) && !is_second_blank {
            code += &format!("{line}\n");
        }
    }
    code.trim().to_owned()
}

/// Returns the first lines of a single-file solution: an `allow(dead_code)` attribute, and the
/// `use` declarations that were collected from all its source files.
fn header(mut imports: Imports<'_>) -> String {
    // `use std::io;` and `use std::io::{self, Read};` would clash.
    let mut modules = imports.remove("use std").unwrap_or_default();
    modules.retain(|module| {
        let names = imports.get(format!("use std::{module}").as_str());
        !names.is_some_and(|names| names.contains("self"))
    });
    imports.insert("use std", modules);

    let mut header = "#![allow(dead_code)] // This is part of a library.\n".to_owned();
    for (start, names) in imports {
        match names.len() {
            0 => {}
            1 => header += &format!("\n{start}::{};", joined(names, "")),
            _ => header += &format!("\n{start}::{{{}}};", joined(names, ", ")),
        }
    }
    header
}

/// Returns whether `line` is a top-level `use …;` or `mod …;` declaration, which is not needed once
/// the files are joined.
fn is_use_or_mod(line: &str) -> bool {
    let item = line.strip_prefix("pub ").unwrap_or(line);
    (item.starts_with("use ") || item.starts_with("mod ")) && item.ends_with(';')
}
