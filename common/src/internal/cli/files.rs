//! Writes a set of files, and overwrites none.

use super::display::printable_os;
use super::streams::print;
use anyhow::{Context, Result, bail};
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// A file to write. One that starts with `#!/` is a script, and can be run.
pub struct NewFile {
    path: String,
    text: String,
}

impl NewFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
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
    let paths = files.iter().map(|file| folder.join(&file.path));
    if let Some(path) = paths.clone().find(|path| path.symlink_metadata().is_ok()) {
        bail!(
            "{} exists already, so nothing was written",
            printable_os(&path)
        );
    }
    for (file, path) in files.iter().zip(paths) {
        file.write(&path)
            .with_context(|| format!("cannot write {}", printable_os(&path)))?;
    }
    print(&format!("Wrote {what} to {}\n", printable_os(folder)))
}
