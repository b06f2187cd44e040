//! Builds and runs a problem package as a contest system would.

use super::Program;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A package that has been written, with its input validator built.
pub struct Written {
    folder: TempDir,
    validator: Program,
}

impl Written {
    /// Has `program` write its package, which it must then refuse to overwrite. Each input must be valid.
    pub fn by(program: &Program) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = program.args(["package"]).args([folder.path()]);
        write.run("").success();
        write.run("").fails(1, "", "exists already");
        let validator = build(&folder.path().join("input_validators/validator"));
        let package = Self { folder, validator };
        for input in package.inputs() {
            assert!(
                package.is_valid(&fs::read_to_string(&input).unwrap()),
                "{}",
                input.display()
            );
        }
        package
    }

    /// A file of it.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Builds the validator in a folder of it.
    pub fn build(&self, folder: &str) -> Program {
        build(&self.path(folder))
    }

    /// What the input validator says.
    pub fn is_valid(&self, input: &str) -> bool {
        let code = self.validator.run(input).code;
        assert!(matches!(code, Some(42 | 43)), "{code:?}");
        code == Some(42)
    }

    fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(
            fs::read_dir(self.path(folder))
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        );
        files.sort();
        assert!(!files.is_empty());
        files
    }

    fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        let files = ["data/sample", "data/secret"]
            .map(|folder| self.files(folder))
            .concat();
        files
            .into_iter()
            .filter(|file| file.extension().is_some_and(|ending| ending == "in"))
    }

    /// Expects that just the accepted submissions pass each input. They are compiled as DOMjudge does.
    pub fn check_submissions(&self, passes: impl Fn(&Program, &Path) -> bool) {
        for (folder, is_right) in [
            ("submissions/accepted", true),
            ("submissions/wrong_answer", false),
        ] {
            for source in self.files(folder) {
                let solution = Program::compile(&source, "2015", self.folder.path());
                assert_eq!(
                    self.inputs().all(|input| passes(&solution, &input)),
                    is_right,
                    "{}",
                    source.display()
                );
            }
        }
    }

    /// As [`Written::check_submissions`], for a problem with one right output.
    pub fn check_answers(&self) {
        self.check_submissions(|solution, input| {
            solution.run(fs::read(input).unwrap()).success().out
                == fs::read_to_string(input.with_extension("ans")).unwrap()
        });
    }
}

fn build(folder: &Path) -> Program {
    Program::at(folder.join("build"))
        .in_folder(folder)
        .run("")
        .prints("");
    Program::at(folder.join("run"))
}
