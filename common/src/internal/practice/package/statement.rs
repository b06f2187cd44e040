//! A statement's one source is plain ASCII text, with a blank line between paragraphs, a row of
//! dashes under each heading, and backquotes around what is typed. This makes LaTeX of it.

/// The statement as `problemtools` wants it.
pub fn latex(name: &str, text: &str) -> String {
    let paragraph = |paragraph: &str| match paragraph.split_once("\n---") {
        Some((heading, _)) => format!("\\section*{{{heading}}}"),
        None => {
            let pieces = paragraph.split('`').map(escaped).enumerate();
            pieces
                .map(|(index, piece)| {
                    if index % 2 == 0 {
                        piece
                    } else {
                        format!("\\texttt{{{piece}}}")
                    }
                })
                .collect()
        }
    };
    let paragraphs: Vec<_> = text.trim_end().split("\n\n").map(paragraph).collect();
    format!("\\problemname{{{name}}}\n\n{}\n", paragraphs.join("\n\n"))
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '<' | '>' => format!("${c}$"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
