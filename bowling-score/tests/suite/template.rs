//! Whole programs in `source --template`, which are also the tests of `common` on real streams.

use common::internal::testing::{Build, Program};
use tempfile::TempDir;

fn template() -> String {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(["source", "--template"])
        .run("")
        .success()
        .out
}

/// The template with `program` in place of its `main`, compiled without a warning.
fn compiled(program: &str, edition: &str) -> (Program, TempDir) {
    let (folder, template) = (tempfile::tempdir().unwrap(), template());
    let source = folder.path().join("main.rs");
    std::fs::write(
        &source,
        format!("{program}\n{}", template.split_once("\n}\n").unwrap().1),
    )
    .unwrap();
    (
        Program::compile(&source, edition, Build::Quick, folder.path()),
        folder,
    )
}

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("../common/examples/{name}.rs")).unwrap()
}

#[test]
fn it_is_small_and_safe_and_its_main_runs() {
    let template = template();
    assert!(
        template.len() <= 28_000 && !template.contains("unsafe"),
        "{} bytes",
        template.len()
    );
    let (sum, _folder) = compiled(template.split_inclusive("\n}\n").next().unwrap(), "2015");
    sum.run("3\n1 2 -7").prints("-4\n");
}

#[test]
fn the_batch_examples_run() {
    let (degrees, _folder) = compiled(&example("degrees"), "2018");
    degrees.run("3 2\n1 2\n2 3\n").prints("1 2 1\n");
    degrees.run("3 2\n1 2\n2 x\n").fails(
        101,
        "",
        "main.rs:7:5:\nline 3, column 3: \"x\" is not a whole number",
    );
    let (sums, _folder) = compiled(&example("sums"), "2021");
    sums.run("2\n1 2\n3 x\n")
        .fails(1, "3\n", "Error: line 3, column 3: \"x\" is not");
}

#[test]
fn the_interactive_example_runs() {
    let (guess, _folder) = compiled(&example("guess"), "2024");
    let mut talk = guess.start();
    for (said, heard) in [("4\n", "? 3\n"), ("<\n", "? 2\n"), (">=\n", "! 2\n")] {
        talk.say(said);
        assert_eq!(talk.hear(), heard);
    }
    talk.end().prints("");
}

const TRAPS: &str = r#"
use proconio::fastout::{print, println};
use proconio::{input, input_interactive, is_stdin_empty, read_value};

struct Nested;

impl std::fmt::Display for Nested {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        print!("in ");
        f.write_str("out")
    }
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "threads" => {
            input! { n: usize }
            println!("first");
            let solve = move || println!("{:?}", read_value!([[u8; read_value!(usize)]; n]));
            std::thread::Builder::new().stack_size(64 << 20).spawn(solve).unwrap().join().unwrap();
            while !is_stdin_empty() {
                input_interactive!(word: String);
                print!("{word} ");
            }
            println!("{}", Nested);
            std::process::exit(0);
        }
        "held" => {
            let (_hold, _again) = (common::hold_stdin(), common::hold_stdin());
            println!("{:?}", read_value!([u8; read_value!(usize)]));
            std::thread::spawn(|| println!("printed")).join().unwrap();
            drop((_again, _hold));
            std::thread::spawn(|| println!("{}", read_value!(u8))).join().unwrap();
        }
        "panic" => (0..).for_each(|_| println!("{}", read_value!(u8))),
        "twice" => drop((common::stdio(), common::stdio())),
        "again" => (0..2).for_each(|n| common::stdio().write_line(n).unwrap()),
        "inside" => drop((common::stdio(), read_value!(u8))),
        _ => drop((read_value!(u8), common::stdio())),
    }
}
"#;

#[test]
fn nothing_hangs_or_is_lost() {
    let (program, _folder) = compiled(TRAPS, "2021");
    let run = |case, input| program.args([case]).run(input);
    run("threads", "2  1 5  2 6 7  a b\n").prints("first\n[[5], [6, 7]]\na b in out\n");
    run("held", "2 5 6 7").prints("[5, 6]\nprinted\n7\n");
    run("panic", "1 2 x ").fails(101, "1\n2\n", "line 1, column 5");
    run("again", "").prints("0\n1\n");
    run("twice", "").fails(101, "", "a second stdio()");
    run("inside", "1").fails(101, "", "input! would wait for stdio()");
    run("after", "1").fails(101, "", "stdio() after input!");
}
