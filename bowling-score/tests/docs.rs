//! The examples in the README and the docs print what they show.

use common::internal::testing::{Program, check_examples};

#[test]
fn examples_are_true() {
    check_examples(
        env!("CARGO_PKG_NAME"),
        &Program::at(env!("CARGO_BIN_EXE_bowling-score")),
    );
}

/// The program in `docs/common.md` that is `common`'s example `name`, compiled in the template.
fn in_template(name: &str, editions: [&str; 2], folder: &std::path::Path) -> Program {
    let read = |path: &str| std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let example = read(&format!("../common/examples/{name}.rs"));
    let main = example.split_once("\n\n").unwrap().1;
    assert!(read("../docs/common.md").contains(main));
    let template = Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(["source", "--template"])
        .run("")
        .success()
        .out;
    assert!(!template.contains("unsafe") && !template.contains("```"));
    let (source, text) = (
        folder.join("main.rs"),
        template.replace("fn main() {}\n", main),
    );
    std::fs::write(&source, template).unwrap();
    Program::compile(&source, editions[0], folder);
    std::fs::write(&source, text).unwrap();
    Program::compile(&source, editions[1], folder)
}

#[test]
fn the_batch_example_runs_in_the_template() {
    let folder = tempfile::tempdir().unwrap();
    let sums = in_template("sums", ["2018", "2015"], folder.path());
    sums.run("2\n1 2\n-5 1000000000000000000\n")
        .prints("3\n999999999999999995\n");
    sums.run("2\n1 2\n3 x\n")
        .fails(1, "3\n", "line: 3, column: 3");
}

#[test]
fn the_interactive_example_runs_in_the_template() {
    let folder = tempfile::tempdir().unwrap();
    let mut talk = in_template("guess", ["2021", "2024"], folder.path()).start();
    for (said, heard) in [("4\n", "? 3\n"), ("<\n", "? 2\n"), (">=\n", "! 2\n")] {
        talk.say(said);
        assert_eq!(talk.hear(), heard);
    }
    talk.end().prints("");
}
