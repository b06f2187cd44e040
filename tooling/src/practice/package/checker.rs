//! Compares a solution's output with the answer: `run input answer feedback_dir/ < output`.
//!
//! Exits with 42 if they match. Otherwise it describes the first difference in `judgemessage.txt`,
//! and exits with 43.

use crate::practice::judge::lines::significant_lines;
use std::error::Error;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

const ALLOWS_TRAILING_BLANKS: bool = false;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, _, answer, feedback, ..] = &arguments[..] else {
        return Err("usage: run input answer feedback_dir/".into());
    };
    let answer = fs::read_to_string(answer)?;
    let mut output = Vec::new();
    io::stdin().read_to_end(&mut output)?;
    let output = String::from_utf8_lossy(&output);
    let wanted = significant_lines(&answer, ALLOWS_TRAILING_BLANKS);
    let given = significant_lines(&output, ALLOWS_TRAILING_BLANKS);
    if wanted == given {
        std::process::exit(42);
    }
    let same = wanted
        .iter()
        .zip(&given)
        .take_while(|(a, b)| a == b)
        .count();
    let message = format!(
        "line {}: expected {:?}, but got {:?}\n",
        same + 1,
        start_of_line(&wanted, same),
        start_of_line(&given, same)
    );
    fs::write(Path::new(feedback).join("judgemessage.txt"), message)?;
    std::process::exit(43)
}

fn start_of_line(lines: &[&str], index: usize) -> String {
    lines.get(index).unwrap_or(&"").chars().take(80).collect()
}
