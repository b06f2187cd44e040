//! Writes a set of files whole or not at all, and overwrites none.

use super::os::{catch_interrupts, check_interrupt};
use crate::cli::{print, printable_os};
use anyhow::{Context, Result, bail};
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A file to write. One that starts with `#!/` is a script, and can be run.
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

/// Writes `files` into `folder`, or nothing if one of them exists, and says that it wrote `what`.
pub fn write_files(folder: &Path, files: &[NewFile], what: &str) -> Result<()> {
    for file in files {
        refuse_existing(&folder.join(&file.path))?;
    }
    write_staged(folder, files)
        .with_context(|| format!("cannot write {}", printable_os(folder)))?;
    print(&format!("Wrote {what} to {}\n", printable_os(folder)))
}

/// Writes `text` to `path`, unless that exists, and says so.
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

/// Writes the files aside, on the same file system, and only then moves them to `folder`. An interrupt
/// before that removes them again.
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

/// Moves `from` to `to` in one step, or entry by entry into a folder that exists.
fn merge(from: &Path, to: &Path) -> io::Result<()> {
    if !to.is_dir() {
        return fs::rename(from, to);
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        merge(&from.join(&name), &to.join(&name))
    })
}
