//! Checks that the example commands in the READMEs and the docs print what those pages show.

use super::Program;
use std::fs;
use std::path::Path;

/// Runs each example command for `package` in the docs' `console` blocks, and asserts that it
/// prints the output shown.
///
/// An example is `$ [echo 'INPUT' | ]cargo run -q -p PACKAGE[ -- ARGUMENTS]`. In its output, a
/// line `…` stands for any number of lines.
pub fn check_examples(package: &str, program: &Program) {
    // Tests run in their package's folder.
    let root = Path::new("..");
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let pages = docs.map(|entry| entry.unwrap().path());
    let call = format!("cargo run -q -p {package}");
    let mut checked = 0;
    for page in pages.chain([root.join("README.md"), "README.md".into()]) {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        let blocks = text.split("```").filter_map(|b| b.strip_prefix("console"));
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let Some((echo, arguments)) = command.split_once(&call) else {
                continue;
            };
            let input = echo.split('\'').nth(1).unwrap_or_default();
            let outcome = program
                .args(words(arguments).skip(1))
                .in_folder(root)
                .run(format!("{input}\n"));
            let printed = outcome.out + &outcome.err;
            let printed = printed.trim_end();
            let shown = shown.trim_end();
            let holds = match shown.split_once("\n…") {
                Some((start, end)) => printed.starts_with(start) && printed.ends_with(end),
                None => printed == shown,
            };
            assert!(holds, "{}: `{command}` prints:\n{printed}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 0, "no example runs {package}");
}

/// Splits a command line into arguments at spaces, except within quotes. A line may use single or
/// double quotes, but not both.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let quote = if line.contains('\'') { '\'' } else { '"' };
    line.split(quote)
        .enumerate()
        .flat_map(|(index, piece)| match index % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        })
}
