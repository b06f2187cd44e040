//! Small programs that test `common`'s I/O. Some are correct but could hang or lose output, and
//! others misuse the library and must fail with a clear message. The first argument selects one.

use common::fastout::{self, print, println};
use common::{input, input_interactive, is_stdin_empty, read_value};
use std::io::Write;
use std::{process, thread};

/// A value whose `Display` implementation itself calls `print!`, to test nested printing.
struct Nested;

impl std::fmt::Display for Nested {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        print!("in ");
        f.write_str("out")
    }
}

/// A value whose destructor blocks forever. Dropping it keeps a thread from ending, and so from
/// flushing its output at exit.
struct Lingering;

impl Drop for Lingering {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

thread_local!(static LINGERING: Lingering = const { Lingering });

fn threads() {
    input! { n: usize }
    println!("first");
    let solve = move || println!("{:?}", read_value!([[u8; read_value!(usize)]; n]));
    let big_stack = thread::Builder::new().stack_size(64 << 20);
    big_stack.spawn(solve).unwrap().join().unwrap();
    while !is_stdin_empty() {
        input_interactive!(word: String);
        print!("{word} ");
    }
    println!("{}", Nested);
    process::exit(0);
}

fn held() {
    let holds = [common::hold_stdin(), common::hold_stdin()];
    println!("{:?}", read_value!([u8; read_value!(usize)]));
    thread::spawn(|| println!("printed")).join().unwrap();
    drop(holds);
    thread::spawn(|| println!("{}", read_value!(u8)))
        .join()
        .unwrap();
}

fn reads_while_stdout_is_locked() {
    let mut output = std::io::stdout().lock();
    let n = thread::spawn(|| read_value!(u8)).join().unwrap();
    writeln!(output, "{n}").unwrap();
}

fn exits_while_the_printer_lives() {
    input! { n: u8 }
    let (done, wait) = std::sync::mpsc::channel();
    thread::spawn(move || {
        println!("{}", n);
        done.send(()).unwrap();
        drop(Lingering);
    });
    wait.recv().unwrap();
    process::exit(0);
}

fn ends_a_scope() {
    input! { n: u8 }
    thread::scope(|scope| {
        scope.spawn(|| {
            println!("{}", n);
            LINGERING.with(|_| ());
        });
    });
}

fn flushes() {
    let _buffer = fastout::buffer();
    print!("a ");
    fastout::flush();
    std::print!("b ");
    print!("c");
    fastout::flush();
    process::exit(0);
}

/// Prints with both `common`'s and `std`'s `println!`, to show when `common` buffers its output: a
/// line from `std` then appears before an earlier line that is still in the buffer.
fn is_overtaken() {
    println!("1");
    let buffer = fastout::buffer();
    println!("2");
    std::println!("3");
    drop(buffer);
    println!("4");
    std::println!("5");
}

/// Tests that a program can handle a failure to write its output. It prints a short text through
/// `std`, and then writes one that is too large for `common`'s buffer. If that write fails, it
/// prints `handled` to standard error instead of panicking.
fn handles_a_failure() {
    let mut io = common::stdio();
    let long = "x".repeat(100_000);
    if write!(io.output(), "a{long}").is_err() {
        eprintln!("handled");
    }
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "threads" => threads(),
        "held" => held(),
        "locked" => reads_while_stdout_is_locked(),
        "exit" => exits_while_the_printer_lives(),
        "scope" => ends_a_scope(),
        "flushed" => flushes(),
        "overtaken" => is_overtaken(),
        "handled" => handles_a_failure(),
        "short" => {
            let _buffer = fastout::buffer();
            println!("1");
        }
        "unguarded" => println!("1"),
        "guarded" => {
            let _buffer = fastout::buffer();
            println!("1");
            panic!("a slip");
        }
        "prompt" => {
            std::print!("n? ");
            println!("{}", read_value!(u8));
        }
        "fast-prompt" => {
            let _buffer = fastout::buffer();
            print!("n? ");
            thread::spawn(|| println!("{}", read_value!(u8)))
                .join()
                .unwrap();
        }
        "panic" => loop {
            println!("{}", read_value!(u8));
        },
        "twice" => drop((common::stdio(), common::stdio())),
        "again" => (0..2).for_each(|n| common::stdio().write_line(n).unwrap()),
        "inside" => drop((common::stdio(), read_value!(u8))),
        _ => drop((read_value!(u8), common::stdio())),
    }
}
