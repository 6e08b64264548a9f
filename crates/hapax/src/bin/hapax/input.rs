//! Files of puzzles, and the theme and room files that recipes name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use hapax::{Options, UserFile};
use hapax_model::read::{Fault, Pieces};

use crate::failure::Failure;

/// A file of puzzles, or standard input, and what messages call it.
pub struct Input {
    pub name: String,
    pub pieces: Pieces<'static>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self { name: "standard input".into(), pieces: Pieces::new(io::stdin()) });
        }
        let file = File::open(path).map_err(|e| unread(path, e))?;
        Ok(Self { name: path.display().to_string(), pieces: Pieces::new(file) })
    }
}

/// A fault in the named input.
pub fn fault_in(name: &str, fault: Fault) -> Failure {
    Failure::from(fault).within(name)
}

/// Reads a small file that a user wrote.
pub fn user_file(path: &Path) -> Result<UserFile, Failure> {
    const MEGABYTES: u64 = 16;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MEGABYTES << 20).read_to_end(&mut bytes));
    if read.map_err(|e| unread(path, e))? as u64 == MEGABYTES << 20 {
        return Err(unread(path, format_args!("it is over the limit of {MEGABYTES} MB")));
    }
    Ok(UserFile { name: path.display().to_string(), bytes })
}

/// The theme or room file that the options name, if it is no built-in one, looked for from `folder`.
/// A bare word is a built-in name unless a file has it.
pub fn named_file(options: &Options, folder: &Path) -> Result<Option<UserFile>, Failure> {
    let Some(name) = options.theme.as_ref().or(options.room.as_ref()) else { return Ok(None) };
    let path = folder.join(name);
    let is_file = name.contains(['.', '/', '\\']) || path.is_file();
    is_file.then(|| user_file(&path)).transpose()
}

pub fn unread(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format_args!("cannot read {}: {cause}", path.display()))
}
