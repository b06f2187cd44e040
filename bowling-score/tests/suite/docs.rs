//! The examples in the README and the docs print what they show.

use common::internal::testing::{Program, check_examples};

#[test]
fn examples_are_true() {
    check_examples(
        env!("CARGO_PKG_NAME"),
        &Program::at(env!("CARGO_BIN_EXE_bowling-score")),
    );
}

#[test]
fn the_programs_on_the_page_of_common_are_its_examples() {
    let read = |path: &str| std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    for name in ["degrees", "guess"] {
        let example = read(&format!("../common/examples/{name}.rs"));
        assert!(read("../docs/common.md").contains(example.split_once("\n\n").unwrap().1));
    }
}
