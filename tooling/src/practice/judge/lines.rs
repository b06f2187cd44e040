//! Decides which whitespace in a solution's output is ignored. The local judge and a package's
//! checker both use this rule.

/// Splits a solution's output into the lines to compare with the answer. CRLF line endings, a
/// missing final newline and blank lines at the end make no difference.
pub fn significant_lines(output: &str, allows_trailing_blanks: bool) -> Vec<&str> {
    let is_blank = |c: char| c.is_ascii_whitespace();
    let is_dropped = |c: char| allows_trailing_blanks && is_blank(c);
    let mut lines: Vec<_> = output
        .lines()
        .map(|line| line.trim_end_matches(is_dropped))
        .collect();
    let last = lines.iter().rposition(|line| !line.chars().all(is_blank));
    lines.truncate(last.map_or(0, |last| last + 1));
    lines
}
