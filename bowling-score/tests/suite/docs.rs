//! Checks that the examples in the README and the docs match the real output and source files.

use tooling::testing::{Program, check_examples};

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
    for name in ["degrees", "guess", "names", "roots", "handover"] {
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

#[test]
#[cfg(unix)]
fn the_loop_for_a_class_gives_a_verdict_for_each_solution() {
    let page = read("../docs/practice.md");
    let mut blocks = page
        .split("```")
        .filter_map(|block| block.strip_prefix("sh\n"));
    let recipe = blocks.find(|block| block.starts_with("for ")).unwrap();
    // The solutions are shell scripts, so that the test needs no Python.
    let ours = env!("CARGO_BIN_EXE_bowling-score");
    let script = recipe
        .replace(
            "bowling-score judge",
            &format!("'{ours}' judge --time-limit=30"),
        )
        .replace("python3", "sh");
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    std::fs::create_dir(&class).unwrap();
    std::fs::write(class.join("Ann Lee.py"), format!("exec '{ours}'")).unwrap();
    std::fs::write(class.join("bo.py"), "echo 150").unwrap();
    let shell = Program::at("sh")
        .args(["-c", &script])
        .in_folder(folder.path());
    let verdicts = shell.run("").success().out;
    let starts: Vec<_> = verdicts
        .lines()
        .filter_map(|line| line.split(':').next())
        .collect();
    assert_eq!(starts, ["class/Ann Lee.py\tAC", "class/bo.py\tWA"]);
}
