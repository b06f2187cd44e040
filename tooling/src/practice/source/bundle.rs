//! Joins source files of the workspace into one that bare `rustc` compiles.
//!
//! The files are laid end to end, so they keep to three rules. Each import fits a line, with no
//! braces within braces. No two files use one name for different things. They are safe Rust that
//! uses only `std`, and builds without a warning in every edition from Rust 1.78 on: so they import
//! `TryFrom`, which the older preludes lack.

use common::joined;
use std::collections::{BTreeMap, BTreeSet};

const MAIN: &str = "\
fn main() -> Result<(), Box<dyn Error>> {
    solve(std::io::stdin().lock(), std::io::stdout().lock())
}
";

/// A program that runs `solve` on standard input and output. The first file holds the proof.
pub fn solver(files: &[&str]) -> String {
    format!("{}\n{MAIN}", join(files))
}

/// The `files` without their tests, and one list of their imports from `std`. That comes first, or
/// after a first file that is only a comment.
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

/// The names that follow each start of an import, such as `use std::io`.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The code of `file`. What it takes from `std` is added to `imports`.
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

/// The lines that all files share.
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

/// Whether `line` only ties one of the files to another.
fn is_use_or_mod(line: &str) -> bool {
    let item = line.strip_prefix("pub ").unwrap_or(line);
    (item.starts_with("use ") || item.starts_with("mod ")) && item.ends_with(';')
}
