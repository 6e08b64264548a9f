//! Standard output, or a file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::NamedTempFile;

use crate::failure::Failure;

/// Where results go. A file keeps its old contents until [`Output::finish`].
pub enum Output {
    Stdout,
    /// A pipe or a device, which cannot be replaced.
    Device(File, PathBuf),
    Draft(BufWriter<NamedTempFile>, PathBuf),
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        match path {
            Some(path) if path != Path::new("-") => {
                Self::file(path).map_err(|e| unwritten(path, e))
            }
            _ => Ok(Self::Stdout),
        }
    }

    fn file(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self::Device(File::options().write(true).open(path)?, path.to_owned()));
        }
        // A link keeps pointing at the file.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let draft = tempfile::Builder::new()
            .prefix(".hapax-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Draft(BufWriter::new(draft), path))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let bytes = bytes.as_ref();
        match self {
            Self::Stdout => {
                let mut stdout = io::stdout().lock();
                let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
                written.map_err(|e| unwritten(Path::new("standard output"), e))
            }
            Self::Device(file, path) => file.write_all(bytes).map_err(|e| unwritten(path, e)),
            Self::Draft(draft, path) => draft.write_all(bytes).map_err(|e| unwritten(path, e)),
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Self::Draft(draft, path) = self else { return Ok(()) };
        let replace = || -> io::Result<()> {
            let draft = draft.into_inner()?;
            draft.as_file().sync_all()?;
            draft.persist(&path)?;
            Ok(())
        };
        replace().map_err(|e| unwritten(&path, e))
    }
}

fn unwritten(path: &Path, error: io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        // The reader has all that it wants.
        std::process::exit(0);
    }
    Failure::bad_input(format_args!("cannot write {}: {error}", path.display()))
}

/// One line of JSON Lines.
pub fn json_line(value: &impl Serialize) -> String {
    let mut line = serde_json::to_string(value).expect("our types always make JSON");
    line.push('\n');
    line
}
