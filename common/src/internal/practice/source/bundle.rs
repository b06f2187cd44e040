//! Joins source files of the workspace into one that bare `rustc` compiles.
//!
//! The files are laid end to end, so they keep to three rules. Each import fits a line, with no
//! braces within braces. No two files use one name for different things. They are safe Rust that
//! uses only `std`, and builds without a warning in every edition from Rust 1.78 on: so they import
//! `TryFrom`, which the older preludes lack.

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

/// The first file, the imports from `std`, and then the others, without their tests. If the first is more than a
/// comment, the imports come before it.
pub fn join(files: &[&str]) -> String {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    let mut parts = Vec::new();
    for file in files {
        let mut part = String::new();
        for line in file.lines().take_while(|&line| line != "#[cfg(test)]") {
            if let Some((module, names)) =
                line.strip_prefix("use std::").and(line.rsplit_once("::"))
            {
                imports
                    .entry(module)
                    .or_default()
                    .extend(names.trim_matches(['{', '}', ';']).split(", "));
            } else if let Some(comment) = line.strip_prefix("//!") {
                part += &format!("//{comment}\n");
            } else if !(links_files(line) || (line.is_empty() && part.ends_with("\n\n"))) {
                part += &format!("{line}\n");
            }
        }
        parts.push(part.trim().to_owned());
    }
    // `use std::io;` and `use std::io::{self, Read};` would clash.
    let whole: Vec<_> = imports
        .iter()
        .filter(|(_, names)| names.contains("self"))
        .map(|(module, _)| *module)
        .collect();
    imports
        .entry("use std")
        .or_default()
        .retain(|name| !whole.contains(&format!("use std::{name}").as_str()));
    let mut header = "#![allow(dead_code)] // This is part of a library.\n".to_owned();
    for (module, names) in imports {
        header += &match names.into_iter().collect::<Vec<_>>()[..] {
            [] => continue,
            [name] => format!("\n{module}::{name};"),
            ref names => format!("\n{module}::{{{}}};", names.join(", ")),
        };
    }
    parts.insert(
        parts[0].lines().all(|line| line.starts_with("//")).into(),
        header,
    );
    parts.join("\n\n") + "\n"
}

/// Whether `line` only ties one of the files to another.
fn links_files(line: &str) -> bool {
    let item = line.strip_prefix("pub ").unwrap_or(line);
    (item.starts_with("use ") || item.starts_with("mod ")) && item.ends_with(';')
}
