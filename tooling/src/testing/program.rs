//! Runs real binaries, with a time-out so that a hang fails its test.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long a test waits for a program's output or exit before failing. This is far more than any
/// run needs, even on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A binary and its arguments, and the folder that it runs in.
#[derive(Clone)]
pub struct Program {
    /// The path of the executable, followed by its arguments.
    words: Vec<OsString>,
    /// The working directory in which the program runs.
    folder: PathBuf,
}

/// The optimisation level at which a test compiles a program. For most test programs, optimising
/// takes longer than running.
#[derive(Clone, Copy)]
pub enum Build {
    /// Compiles without optimisation, which is quickest for a program that does little work.
    Quick,
    /// Compiles with optimisation, for a slow program such as a brute-force solution.
    Optimised,
}

/// The exit code and the captured output of a program that has finished.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// The exit code, or `None` if the program was killed by a signal.
    pub code: Option<i32>,
    /// Everything that the program wrote to standard output.
    pub out: String,
    /// Everything that the program wrote to standard error.
    pub err: String,
}

impl Program {
    /// Creates a `Program` that runs the binary at `path`, with no arguments, in the current
    /// folder.
    pub fn at(path: impl Into<OsString>) -> Self {
        Self {
            words: vec![path.into()],
            folder: ".".into(),
        }
    }

    /// Compiles the file `source` with plain `rustc` into `folder`, and returns the binary. Panics
    /// on any compiler error or warning.
    pub fn compile(source: &Path, edition: &str, build: Build, folder: &Path) -> Self {
        Self::at("rustc").compile_with(source, edition, build, folder)
    }

    /// Compiles `source` as [`Program::compile`] does, but uses `self` as the compiler command, so
    /// that `rustc` can be given extra arguments.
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

    /// Runs this program's `source` command and compiles the printed code into `folder` in every
    /// Rust edition. Asserts that the code is safe Rust of at most `max_lines` lines and 48 KiB.
    /// Returns the binaries for editions 2021 and 2024.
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

    /// Compiles `tests/contestant/program.rs`, which contains correct and deliberately faulty
    /// solutions for testing the judge. It is compiled once per test process, under `scratch`.
    pub fn contestant(scratch: &str, package: &str, build: Build) -> Self {
        static COMPILED: OnceLock<Program> = OnceLock::new();
        let compile = || {
            let folder = Path::new(scratch).join(package);
            std::fs::create_dir_all(&folder).unwrap();
            // If each test has its own process, another test may still be running the old binary.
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

    /// Returns the path of the executable, followed by its arguments.
    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    /// Returns a copy of this program with `more` appended to its arguments.
    pub fn args(&self, more: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.words.extend(more.into_iter().map(Into::into));
        program
    }

    /// Sets the working directory in which the program will run.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            ..self
        }
    }

    /// Runs this program's `judge` command on `solution`, with the given `options`.
    pub fn judge(&self, options: &[&str], solution: &Program) -> Outcome {
        let judge = self.args(["judge"]).args(options).args(["--"]);
        judge.args(&solution.words).run("")
    }

    /// Runs the program with `input` as its standard input, and waits for it to exit.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        self.run_into(input, Stdio::piped())
    }

    /// Runs the program on `input` with its standard output redirected to `output`, and waits for
    /// it to exit.
    pub fn run_into(&self, input: impl AsRef<[u8]>, output: impl Into<Stdio>) -> Outcome {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.spawn(file.into(), output.into()).end()
    }

    /// Starts the program with a pipe as its standard input, so that the test can interact with it.
    pub fn start(&self) -> Conversation {
        self.spawn(Stdio::piped(), Stdio::piped())
    }

    /// Starts the program with a pseudo-terminal as its standard input. Send `\x04` to type Ctrl-D.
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

    /// Returns a [`Command`] with this program's executable, arguments and working directory.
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

/// Calls `check` on all `cases` at once, each on its own thread. This suits cases that spend most
/// of their time sleeping.
pub fn check_in_parallel<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    let check = &check;
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(move || check(case));
        }
    });
}

/// A running program to which a test can send input, and whose output it can read as it arrives.
pub struct Conversation {
    child: Child,
    input: Option<ChildStdin>,
    chunks: Receiver<Vec<u8>>,
    /// Output that the program has written, but that the test has not consumed yet.
    unread: Vec<u8>,
    err: Option<JoinHandle<String>>,
}

impl Conversation {
    /// Writes `bytes` to the program's standard input.
    pub fn say(&mut self, bytes: impl AsRef<[u8]>) {
        self.input
            .as_ref()
            .unwrap()
            .write_all(bytes.as_ref())
            .unwrap();
    }

    /// Waits for the program's next line of output, and returns it including the newline.
    pub fn hear(&mut self) -> String {
        self.take(|unread| Some(unread.iter().position(|&byte| byte == b'\n')? + 1))
    }

    /// Asserts that the program's next output is `text`, which need not end with a newline.
    pub fn expect(&mut self, text: &str) {
        assert_eq!(
            self.take(|unread| (unread.len() >= text.len()).then_some(text.len())),
            text
        );
    }

    /// Waits until `length` returns `Some(n)` for the unread output, then removes and returns its
    /// first `n` bytes.
    fn take(&mut self, length: impl Fn(&[u8]) -> Option<usize>) -> String {
        loop {
            if let Some(length) = length(&self.unread) {
                return String::from_utf8(self.unread.drain(..length).collect()).unwrap();
            }
            self.unread
                .extend(self.chunks.recv_timeout(TIMEOUT).expect("flushed output"));
        }
    }

    /// Waits for the program to exit on its own, without closing its standard input.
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
    /// Asserts that the program exited with code 0.
    #[track_caller]
    pub fn success(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self
    }

    /// Asserts that the program exited with code 0, printed exactly `out`, and wrote nothing to
    /// standard error.
    #[track_caller]
    pub fn prints(self, out: &str) {
        let this = self.success();
        assert_eq!((this.out.as_str(), this.err.as_str()), (out, ""));
    }

    /// Asserts that the program exited with `code`, printed exactly `out`, and wrote an error that
    /// contains `message`.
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

    /// Asserts that the last line of a judge's report starts with `verdict` (such as `AC` or `WA`),
    /// that the exit code matches, and that the report contains each of `phrases`.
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
