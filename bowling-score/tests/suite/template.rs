//! Compiles and runs whole programs with the template that `source --template` prints. These are
//! also the tests of `common` on real standard input and output.

use std::path::Path;
use tempfile::TempDir;
use tooling::testing::{Build, Program};

fn template() -> String {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(["source", "--template"])
        .run("")
        .success()
        .out
}

/// Replaces the `main` function of the contest template with `program`, compiles it, and asserts
/// that there are no warnings. Returns the executable and the temporary folder that contains it.
fn compiled(program: &str, edition: &str) -> (Program, TempDir) {
    compiled_by(&Program::at("rustc"), program, edition)
}

fn compiled_by(rustc: &Program, program: &str, edition: &str) -> (Program, TempDir) {
    let template = template();
    let (_main, library) = template.split_once("\n}\n").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.rs");
    std::fs::write(&source, format!("{program}\n{library}")).unwrap();
    let compiled = rustc.compile_with(&source, edition, Build::Quick, folder.path());
    (compiled, folder)
}

/// Builds `program` as the `main.rs` of a Cargo project that depends on the `common` crate, and
/// returns the executable.
fn built_with_the_crate(program: &str) -> Program {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("with-the-crate");
    let common = std::path::absolute("../common").unwrap();
    let manifest = format!(
        r#"
        package = {{ name = "main", edition = "2021" }}
        dependencies.common = {{ package = "solvers-common", path = {common:?} }}
        [workspace]"#
    );
    std::fs::create_dir_all(project.join("src")).unwrap();
    std::fs::write(project.join("Cargo.toml"), manifest).unwrap();
    std::fs::write(project.join("src/main.rs"), program).unwrap();
    std::fs::copy("../Cargo.lock", project.join("Cargo.lock")).unwrap();
    let cargo = Program::at(env!("CARGO")).in_folder(&project);
    cargo
        .args(["build", "--offline", "--target-dir=target"])
        .run("")
        .success();
    Program::at(project.join("target/debug/main"))
}

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("../common/examples/{name}.rs")).unwrap()
}

#[test]
fn the_template_is_small_and_safe_and_its_main_runs() {
    let template = template();
    assert!(
        template.len() <= 48 << 10 && !template.contains("unsafe"),
        "{} bytes",
        template.len()
    );
    let main = template.split_inclusive("\n}\n").next().unwrap();
    let (sum, _folder) = compiled(main, "2015");
    sum.run("3\n1 2 -7").prints("-4\n");
    sum.run("-1").fails(101, "", "the number -1 is negative");
}

#[test]
fn rustfmt_leaves_the_library_as_it_is() {
    let template = template();
    let formatted = Program::at("rustfmt").run(&template).success().out;
    let library = |text: &str| text.split_once("\nmod common {").unwrap().1.to_owned();
    assert!(library(&formatted) == library(&template));
}

#[test]
fn the_template_is_written_only_to_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = Program::at(env!("CARGO_BIN_EXE_bowling-score")).in_folder(folder.path());
    let write = program.args(["source", "--output", "main.rs"]);
    write.args(["--template"]).run("").prints("Wrote main.rs\n");
    write.run("").fails(1, "", "main.rs exists already");
    let print = program.args(["source", "--template", "--output", "-"]);
    print.run("").prints(&template());
    let written = std::fs::read_to_string(folder.path().join("main.rs"));
    assert!(written.unwrap() == template());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_library_reads_as_it_does_in_the_repository() {
    let template = template();
    let source = std::fs::read_to_string("../common/src/writer.rs").unwrap();
    let mut lines = template.lines().map(str::trim);
    for line in source.lines().map(str::trim) {
        let is_code = !line.is_empty() && !line.starts_with("//");
        assert!(!is_code || lines.any(|other| other == line), "{line}");
    }
}

#[test]
fn the_unchanged_template_keeps_the_order_of_the_output() {
    let body = r#"
    println!("{}", n + a.len());
    print!("a ");
    println!("b");
    std::io::Write::write_all(&mut std::io::stdout(), b"c\n").unwrap();
    nested::show();
    println!("e");
}
mod nested { pub fn show() { println!("d"); } }"#;
    let template = template();
    let (start, _) = template.split_once("\n    println!").unwrap();
    let (program, _folder) = compiled(&format!("{start}{body}"), "2021");
    program.run("0").prints("0\na b\nc\nd\ne\n");
}

/// A test program that turns on buffered output as the comment at the top of the contest template
/// describes. It defines names that the library also uses privately, to check that they do not
/// clash.
const WITH_THE_BUFFER: &str = r#"
use common::fastout::{print, println};
use proconio::*;
use own::*;

mod own {
    use crate::common::fastout::{print, println};
    use crate::common::input;

    pub struct Q;
    pub struct Writer;
    pub const POWERS: u8 = 4;
    pub fn d1(_: Q, _: Writer) {
        input! { n: u8 }
        print!("{} ", n);
        println!("b");
    }
}

fn main() {
    let _buffer = common::fastout::buffer();
    input! { n: u8 }
    println!("{}", n);
    d1(Q, Writer);
    print!("{}", POWERS);
}
"#;

#[test]
fn the_templates_instructions_work_beside_a_real_proconio_and_no_private_name_leaks() {
    let folder = tempfile::tempdir().unwrap();
    let stand_in =
        "#[macro_export] macro_rules! input { ($($all:tt)*) => { compile_error!(\"not ours\") } }";
    let rustc = Program::at("rustc").in_folder(folder.path());
    rustc
        .args(["--crate-type=rlib", "--crate-name=proconio", "-"])
        .run(stand_in)
        .success();
    let judges = rustc.args(["--extern", "proconio=libproconio.rlib"]);
    let (program, _folder) = compiled_by(&judges, WITH_THE_BUFFER, "2021");
    program.run("1 2").prints("1\n2 b\n4");
}

#[test]
fn the_batch_examples_run() {
    let (degrees, _folder) = compiled(&example("degrees"), "2018");
    degrees.run("3 2\n1 2\n2 3\n").prints("1 2 1\n");
    degrees.run("3 2\n1 2\n2 x\n").fails(
        101,
        "",
        "main.rs:8:5:\nline 3, column 3: \"x\" is not a whole number",
    );
    let (lines, _folder) = compiled(&example("lines"), "2021");
    lines.run("7\r\n\r\n a\r\n\r\n").prints("7: \n8:  a\n9: \n");
    let (sums, _folder) = compiled(&example("sums"), "2021");
    sums.run("2\n1 2\n3 x\n")
        .fails(1, "3\n", "Error: line 3, column 3: \"x\" is not");
}

#[test]
fn the_recipes_run() {
    for (name, input, output) in [
        ("names", "2\nAnn Lee\nBo\n", "Hello, Ann Lee!\nHello, Bo!\n"),
        ("roots", "2\n2 144\n", "1.414214 12.000000\n"),
        ("handover", "3\n1 2 -7\n", "-4\n"),
    ] {
        let (program, _folder) = compiled(&example(name), "2021");
        program.run(input).prints(output);
    }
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

#[test]
fn nothing_hangs_or_is_lost_in_the_template() {
    let (program, _folder) = compiled(TRAPS, "2021");
    check_traps(&program);
}

#[test]
fn nothing_hangs_or_is_lost_with_the_crate() {
    check_traps(&built_with_the_crate(TRAPS));
}

/// Tests buffered output in a statically linked program. The library cannot flush such a program's
/// output at exit, so it relies on the guard that `fastout::buffer` returns. The same is true on
/// systems other than Linux with glibc.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn the_guard_works_where_there_is_no_automatic_buffer() {
    let rustc = Program::at("rustc").args(["-Ctarget-feature=+crt-static"]);
    let (program, _folder) = compiled_by(&rustc, TRAPS, "2021");
    check_traps(&program);
    program
        .args(["overtaken"])
        .run("")
        .prints("1\n3\n2\n4\n5\n");
}

const TRAPS: &str = include_str!("../contestant/traps.rs");

fn check_traps(program: &Program) {
    let run = |case, input| program.args([case]).run(input);
    run("locked", "7").prints("7\n");
    run("exit", "7").prints("7\n");
    run("scope", "7").prints("7\n");
    run("flushed", "").prints("a b c");
    run("guarded", "").fails(101, "1\n", "a slip");
    for prompt in ["prompt", "fast-prompt"] {
        let mut talk = program.args([prompt]).start();
        talk.expect("n? ");
        talk.say("7\n");
        talk.end().prints("7\n");
    }
    run("threads", "2  1 5  2 6 7  a b\n").prints("first\n[[5], [6, 7]]\na b in out\n");
    run("held", "2 5 6 7").prints("[5, 6]\nprinted\n7\n");
    run("panic", "1 2 x ").fails(101, "1\n2\n", "line 1, column 5");
    run("again", "").prints("0\n1\n");
    #[cfg(target_os = "linux")]
    for case in ["short", "guarded", "again", "unguarded"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let outcome = program.args([case]).run_into("", full);
        assert!(outcome.err.contains("failed printing to stdout"), "{case}");
        // Without a guard, the last write may happen too late to panic, and the program then
        // aborts.
        assert!(
            outcome.code == Some(101) || (case == "unguarded" && outcome.code.is_none()),
            "{case}"
        );
    }
    #[cfg(target_os = "linux")]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        let outcome = program.args(["handled"]).run_into("", full);
        assert_eq!((outcome.code, &outcome.err[..]), (Some(0), "handled\n"));
    }
    run("twice", "").fails(101, "", "a second stdio()");
    run("inside", "1").fails(101, "", "input! would wait for stdio()");
    run("after", "1").fails(101, "", "stdio() after input!");
}
