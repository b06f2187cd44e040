//! Builds and runs a problem package as a contest system would.

use super::{Build, Program};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A contest problem package that a test has written to a temporary folder, with its input
/// validator already built.
pub struct Written {
    folder: TempDir,
    validator: Program,
    /// The optimisation level for compiling the package's sample solutions in Rust.
    submissions: Build,
}

impl Written {
    /// Runs `program package` into a temporary folder, and builds the input validator. Asserts that
    /// a second run refuses to overwrite the package, and that every test input is valid.
    pub fn by(program: &Program, submissions: Build) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = program.args(["package"]).args([folder.path()]);
        let write_as = |name| program.args(["package"]).args([folder.path().join(name)]);
        assert_eq!(write_as("name2").run("").success().err, "");
        let misnamed = write_as("My-Score").run("").success();
        assert!(misnamed.err.contains("will refuse \"My-Score\""));
        // A run that is killed by the file size limit must leave nothing that blocks the next run.
        let limited = Program::at("sh").args(["-c", "ulimit -f 2; exec \"$@\"", "sh"]);
        assert_ne!(limited.args(write.words()).run("").code, Some(0));
        write.run("").success();
        write.run("").fails(1, "", "exists already");
        let validator = build(&folder.path().join("input_validators/validator"));
        let package = Self {
            folder,
            validator,
            submissions,
        };
        for input in package.inputs() {
            assert!(
                package.is_valid(&fs::read_to_string(&input).unwrap()),
                "{}",
                input.display()
            );
            let description = fs::read_to_string(input.with_extension("desc")).unwrap();
            assert!((10..120).contains(&description.len()), "{description}");
        }
        package
    }

    /// Returns the full path of the file `name` inside the package.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Builds the validator in the package's subfolder `folder`, and returns it ready to run.
    pub fn build(&self, folder: &str) -> Program {
        build(&self.path(folder))
    }

    /// Returns whether the package's input validator accepts `input`.
    pub fn is_valid(&self, input: &str) -> bool {
        let code = self.validator.run(input).code;
        assert!(matches!(code, Some(42 | 43)), "{code:?}");
        code == Some(42)
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files: Vec<_> = fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        files.sort();
        assert!(!files.is_empty());
        files
    }

    /// Returns the paths of the `.in` files of all the package's tests, both sample and secret.
    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        let files = ["data/sample", "data/secret"]
            .map(|folder| self.files(folder))
            .concat();
        files
            .into_iter()
            .filter(|file| file.extension().is_some_and(|ending| ending == "in"))
    }

    /// Asserts that each accepted solution in the package passes every test input, and that each
    /// wrong solution fails at least one. `passes` judges one solution on one input file.
    pub fn check_submissions(&self, passes: impl Fn(&Program, &Path) -> bool) {
        for (folder, is_right) in [
            ("submissions/accepted", true),
            ("submissions/wrong_answer", false),
        ] {
            for source in self.files(folder) {
                let text = fs::read_to_string(&source).unwrap();
                assert!(is_right || (text.starts_with("// Bug: ") && text.lines().count() < 70));
                let Some(solution) = self.runnable(&source) else {
                    eprintln!("warning: nothing here runs {}", source.display());
                    continue;
                };
                assert_eq!(
                    self.inputs().all(|input| passes(&solution, &input)),
                    is_right,
                    "{}",
                    source.display()
                );
            }
        }
    }

    /// Returns a runnable program for the solution file `source`, compiling it if necessary, or
    /// `None` if its language is not installed. Rust is compiled as edition 2015, as DOMjudge does.
    fn runnable(&self, source: &Path) -> Option<Program> {
        let installed = |name| {
            let version = Program::at(name).args(["--version"]).command().output();
            version
                .is_ok_and(|version| version.status.success())
                .then(|| Program::at(name))
        };
        match source.extension()?.to_str()? {
            "py" => {
                // `python3` may be a slow wrapper, so find the real interpreter. `-S` makes it
                // start faster.
                let ask = installed("python3")?.args(["-c", "import sys; print(sys.executable)"]);
                let python = Program::at(ask.run("").success().out.trim_end());
                Some(python.args(["-I", "-S"]).args([source]))
            }
            "cpp" => {
                let binary = self.path("compiled");
                let compiler = installed("c++")?.args(["-O1", "-Wall", "-o"]);
                compiler.args([&binary, source]).run("").prints("");
                Some(Program::at(binary))
            }
            _ => Some(Program::compile(
                source,
                "2015",
                self.submissions,
                self.folder.path(),
            )),
        }
    }

    /// Runs [`Written::check_submissions`] with the package's output checker. Then applies each
    /// `(old, new)` replacement in `changes` to the first sample's answer, and returns for each
    /// whether the checker accepts the result.
    pub fn check_answers<const N: usize>(&self, changes: [(&str, &str); N]) -> [bool; N] {
        let checker = self.build("output_validators/checker");
        let takes = |input: &Path, output: String| {
            let code = checker
                .args([input, &input.with_extension("ans"), &self.path("")])
                .run(output)
                .code;
            assert!(matches!(code, Some(42 | 43)), "{code:?}");
            code == Some(42)
        };
        self.check_submissions(|solution, input| {
            takes(input, solution.run(fs::read(input).unwrap()).success().out)
        });
        let answer = fs::read_to_string(self.path("data/sample/001.ans")).unwrap();
        changes.map(|(old, new)| takes(&self.path("data/sample/001.in"), answer.replace(old, new)))
    }
}

/// Runs the `build` script of the validator in `folder`, and returns the built program. As on
/// DOMjudge, no folder for temporary files is available.
fn build(folder: &Path) -> Program {
    let build = Program::at("env").args(["TMPDIR=/no/such/folder", "./build"]);
    build.in_folder(folder).run("").prints("");
    Program::at(folder.join("run"))
}
