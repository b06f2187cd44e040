//! The examples in the README and the docs print what they show.

use common::internal::testing::{Program, check_examples};

#[test]
fn examples_are_true() {
    check_examples(
        env!("CARGO_PKG_NAME"),
        &Program::at(env!("CARGO_BIN_EXE_bowling-score")),
    );
}

fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_programs_on_the_page_of_common_are_its_examples() {
    for name in ["degrees", "guess"] {
        let example = read(&format!("../common/examples/{name}.rs"));
        let (_comment, code) = example.split_once("\n\n").unwrap();
        assert!(read("../docs/common.md").contains(code), "{name}");
    }
}

#[test]
fn the_code_on_each_problems_page_is_from_its_simple_solution() {
    for name in ["bowling-score", "bowling-helper", "magic-blackjack"] {
        let page = read(&format!("../docs/{name}.md"));
        let (_, rest) = page.split_once("```rust\n").unwrap();
        let (code, _) = rest.split_once("```").unwrap();
        let simple = read(&format!(
            "../{name}/src/bin/{name}/practice/package/simple.rs"
        ));
        assert!(simple.contains(code), "{name}");
    }
}
