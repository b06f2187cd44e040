//! Runs real binaries, with a time-out so that a hang fails its test.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Far more than any run needs, even on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A binary and its arguments, and the folder that it runs in.
#[derive(Clone)]
pub struct Program {
    /// The executable, and its arguments.
    words: Vec<OsString>,
    /// Where it runs.
    folder: PathBuf,
}

/// How a program is compiled. Optimising takes longer than most of them ever run.
#[derive(Clone, Copy)]
pub enum Build {
    /// Without optimisation.
    Quick,
    /// For a brute force.
    Optimised,
}

/// How a run ended.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// The exit code, or `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Program {
    /// The binary at `path`.
    pub fn at(path: impl Into<OsString>) -> Self {
        Self {
            words: vec![path.into()],
            folder: ".".into(),
        }
    }

    /// Compiles one file with bare `rustc`, which must have nothing to say, into `folder`.
    pub fn compile(source: &Path, edition: &str, build: Build, folder: &Path) -> Self {
        Self::at("rustc").compile_with(source, edition, build, folder)
    }

    /// As [`Program::compile`], where this is `rustc` with further arguments.
    pub fn compile_with(&self, source: &Path, edition: &str, build: Build, folder: &Path) -> Self {
        let level = match build {
            Build::Quick => "-Copt-level=0",
            Build::Optimised => "-Copt-level=2",
        };
        let binary = folder.join(format!("compiled{edition}{}", std::env::consts::EXE_SUFFIX));
        let rustc = self.args([level, "-Cstrip=debuginfo", "--edition", edition, "-o"]);
        assert_eq!(rustc.args([&binary, source]).run("").success().err, "");
        Self::at(binary)
    }

    /// Compiles what this program's `source` prints, in each edition, into `folder`.
    pub fn compile_source(&self, max_lines: usize, folder: &Path) -> [Self; 2] {
        let text = self.args(["source"]).run("").success().out;
        assert!(text.len() <= 48 << 10 && !text.contains("unsafe") && !text.contains("```"));
        assert!(
            text.lines().count() <= max_lines,
            "{} lines",
            text.lines().count()
        );
        let source = folder.join("main.rs");
        std::fs::write(&source, text).unwrap();
        let editions = ["2015", "2018", "2021", "2024"];
        let [_, _, newest @ ..] =
            editions.map(|edition| Self::compile(&source, edition, Build::Quick, folder));
        newest
    }

    /// Compiles the right and the faulty solutions of the crate under test, once for all tests.
    pub fn contestant(scratch: &str, package: &str, build: Build) -> Self {
        static COMPILED: OnceLock<Program> = OnceLock::new();
        let compile = || {
            let folder = Path::new(scratch).join(package);
            std::fs::create_dir_all(&folder).unwrap();
            // Under a runner with a process for each test, another may be running the old binary.
            let fresh = tempfile::tempdir_in(&folder).unwrap();
            let built = Self::compile(
                "tests/contestant/program.rs".as_ref(),
                "2024",
                build,
                fresh.path(),
            );
            let binary = folder.join(Path::new(&built.words[0]).file_name().unwrap());
            std::fs::rename(&built.words[0], &binary).unwrap();
            Self::at(binary)
        };
        COMPILED.get_or_init(compile).clone()
    }

    /// The program and its arguments.
    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    /// This program with more arguments.
    pub fn args(&self, more: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.words.extend(more.into_iter().map(Into::into));
        program
    }

    /// This program, to be run in another folder.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            ..self
        }
    }

    /// Has this program's `judge`, with `options`, judge `solution`.
    pub fn judge(&self, options: &[&str], solution: &Program) -> Outcome {
        let judge = self.args(["judge"]).args(options).args(["--"]);
        judge.args(&solution.words).run("")
    }

    /// Runs to the end on `input`.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        self.run_into(input, Stdio::piped())
    }

    /// Runs to the end on `input`, with `output` as its standard output.
    pub fn run_into(&self, input: impl AsRef<[u8]>, output: impl Into<Stdio>) -> Outcome {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.spawn(file.into(), output.into()).end()
    }

    /// Starts the program with an input that stays open.
    pub fn start(&self) -> Conversation {
        self.spawn(Stdio::piped(), Stdio::piped())
    }

    /// Starts the program with a terminal as its input. There, `\x04` is Ctrl-D.
    #[cfg(unix)]
    pub fn start_on_terminal(&self) -> Conversation {
        use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

        let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&keyboard).unwrap();
        unlockpt(&keyboard).unwrap();
        let name = ptsname(&keyboard, Vec::new()).unwrap();
        let terminal = std::fs::File::open(name.to_str().unwrap()).unwrap();
        let mut talk = self.spawn(terminal.into(), Stdio::piped());
        talk.input = Some(keyboard.into());
        talk
    }

    /// The command that starts the program.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder);
        command
    }

    fn spawn(&self, input: Stdio, output: Stdio) -> Conversation {
        let mut command = self.command();
        command.stdin(input).stdout(output);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, chunks) = mpsc::channel();
        if let Some(mut stdout) = child.stdout.take() {
            thread::spawn(move || {
                let mut buffer = vec![0; 1 << 16];
                while let count @ 1.. = stdout.read(&mut buffer).unwrap() {
                    let _ = sender.send(buffer[..count].to_vec());
                }
            });
        }
        let mut stderr = child.stderr.take().unwrap();
        let err = thread::spawn(move || {
            let mut text = String::new();
            stderr.read_to_string(&mut text).unwrap();
            text
        });
        let input = child.stdin.take();
        Conversation {
            child,
            input,
            chunks,
            unread: Vec::new(),
            err: Some(err),
        }
    }
}

/// Checks all `cases` at once, which suits those that spend their time asleep.
pub fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    let check = &check;
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(move || check(case));
        }
    });
}

/// A running program.
pub struct Conversation {
    child: Child,
    input: Option<ChildStdin>,
    chunks: Receiver<Vec<u8>>,
    /// Output that has arrived, and that the test has not asked for yet.
    unread: Vec<u8>,
    err: Option<JoinHandle<String>>,
}

impl Conversation {
    /// Sends `bytes`.
    pub fn say(&mut self, bytes: impl AsRef<[u8]>) {
        self.input
            .as_ref()
            .unwrap()
            .write_all(bytes.as_ref())
            .unwrap();
    }

    /// The next line of the output, with its line end.
    pub fn hear(&mut self) -> String {
        self.take(|unread| Some(unread.iter().position(|&byte| byte == b'\n')? + 1))
    }

    /// Expects `text` as the next output, with or without a line end.
    pub fn expect(&mut self, text: &str) {
        assert_eq!(
            self.take(|unread| (unread.len() >= text.len()).then_some(text.len())),
            text
        );
    }

    /// Waits until `length` can say how much of the output to take.
    fn take(&mut self, length: impl Fn(&[u8]) -> Option<usize>) -> String {
        loop {
            if let Some(length) = length(&self.unread) {
                return String::from_utf8(self.unread.drain(..length).collect()).unwrap();
            }
            self.unread
                .extend(self.chunks.recv_timeout(TIMEOUT).expect("flushed output"));
        }
    }

    /// Waits for the program to end by itself. Its input is still open.
    pub fn end(mut self) -> Outcome {
        let deadline = Instant::now() + TIMEOUT;
        let code = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status.code();
            }
            assert!(Instant::now() < deadline, "the program did not end");
            thread::sleep(Duration::from_millis(1));
        };
        self.chunks
            .iter()
            .for_each(|chunk| self.unread.extend(chunk));
        let out = String::from_utf8(std::mem::take(&mut self.unread)).unwrap();
        let err = self.err.take().unwrap().join().unwrap();
        Outcome { code, out, err }
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Outcome {
    /// Expects exit code 0.
    #[track_caller]
    pub fn success(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self
    }

    /// Expects exit code 0, exactly this output, and nothing on standard error.
    #[track_caller]
    pub fn prints(self, out: &str) {
        let this = self.success();
        assert_eq!((this.out.as_str(), this.err.as_str()), (out, ""));
    }

    /// Expects this exit code, exactly this output, and `message` within standard error.
    #[track_caller]
    pub fn fails(self, code: i32, out: &str, message: &str) {
        assert_eq!(
            (self.code, self.out.as_str()),
            (Some(code), out),
            "{}",
            self.err
        );
        assert!(
            self.err.contains(message),
            "no {message:?} in:\n{}",
            self.err
        );
    }

    /// Expects a judge's report that ends in `verdict` and holds each of `phrases`.
    #[track_caller]
    pub fn verdict(self, verdict: &str, phrases: &[&str]) {
        let Self { code, out, err } = self;
        let last = out.lines().last().unwrap_or_default();
        assert!(last.starts_with(verdict), "not {verdict}:\n{out}{err}");
        assert_eq!(code, Some(i32::from(verdict != "AC")));
        for phrase in phrases {
            assert!(out.contains(phrase), "no {phrase:?} in:\n{out}");
        }
    }
}
