//! Converts a problem statement from plain text to LaTeX.
//!
//! The text is ASCII, with a blank line between paragraphs, a row of dashes under each section
//! title, and backticks around literal input and output.

/// Converts the plain-text statement of the problem called `name` to the LaTeX that `problemtools`
/// expects.
pub fn latex(name: &str, text: &str) -> String {
    let paragraphs: Vec<_> = text.trim_end().split("\n\n").map(paragraph).collect();
    format!("\\problemname{{{name}}}\n\n{}\n", paragraphs.join("\n\n"))
}

fn paragraph(text: &str) -> String {
    if let Some((heading, _dashes)) = text.split_once("\n---") {
        return format!("\\section*{{{heading}}}");
    }
    let mut latex = String::new();
    for (index, piece) in text.split('`').map(escaped).enumerate() {
        let is_typed = index % 2 == 1;
        latex += &if is_typed {
            format!("\\texttt{{{piece}}}")
        } else {
            piece
        };
    }
    latex
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '<' | '>' => format!("${c}$"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
