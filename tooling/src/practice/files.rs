//! Writes a set of files without overwriting any, and without leaving half-written ones behind.

use super::os::{catch_interrupts, check_interrupt};
use crate::cli::{print, printable_os};
use anyhow::{Context, Result, bail};
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The path and contents of a file to create. If the contents start with `#!/`, the file is made
/// executable on Unix.
pub struct NewFile {
    path: PathBuf,
    text: String,
}

impl NewFile {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        if self.text.starts_with("#!/") {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        options
            .write(true)
            .create_new(true)
            .open(path)?
            .write_all(self.text.as_bytes())
    }
}

/// Writes `files` into `folder`, and prints "Wrote `what` to `folder`". If any of the files already
/// exists, writes nothing and returns an error.
pub fn write_files(folder: &Path, files: &[NewFile], what: &str) -> Result<()> {
    for file in files {
        refuse_existing(&folder.join(&file.path))?;
    }
    write_staged(folder, files)
        .with_context(|| format!("cannot write {}", printable_os(folder)))?;
    print(&format!("Wrote {what} to {}\n", printable_os(folder)))
}

/// Writes `text` to a new file at `path`, and prints a confirmation. Fails if `path` already
/// exists.
pub fn write_file(path: &Path, text: String) -> Result<()> {
    refuse_existing(path)?;
    let shown = printable_os(path);
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        bail!("\"{shown}\" is not the name of a file");
    };
    write_staged(&Path::new(".").join(folder), &[NewFile::new(name, text)])
        .with_context(|| format!("cannot write {shown}"))?;
    print(&format!("Wrote {shown}\n"))
}

fn refuse_existing(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!(
            "{} exists already, so nothing was written",
            printable_os(path)
        );
    }
    Ok(())
}

/// Writes `files` to a temporary folder on the same file system, and only then moves them into
/// `folder`. If the program is interrupted before the move, the temporary files are removed.
fn write_staged(folder: &Path, files: &[NewFile]) -> Result<()> {
    catch_interrupts()?;
    let folder = std::path::absolute(folder)?;
    let home = folder
        .ancestors()
        .find(|path| path.is_dir())
        .unwrap_or(&folder);
    let aside = tempfile::Builder::new()
        .prefix(".unfinished-")
        .tempdir_in(home)?;
    let staged = aside.path().join("files");
    for file in files {
        file.write(&staged.join(&file.path))?;
        check_interrupt()?;
    }
    folder.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(merge(&staged, &folder)?)
}

/// Renames `from` to `to`. If `to` is an existing folder, moves the entries of `from` into it
/// recursively instead.
fn merge(from: &Path, to: &Path) -> io::Result<()> {
    if !to.is_dir() {
        return fs::rename(from, to);
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        merge(&from.join(&name), &to.join(&name))
    })
}
