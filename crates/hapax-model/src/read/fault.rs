//! Bad input, and where it is.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::{Invalid, text};

/// Input that cannot be read: the line, the cause, and where it helps a pointer into the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: usize,
    cause: Invalid,
    pointer: Option<String>,
}

impl Fault {
    /// Characters quoted on each side of the slip.
    const CONTEXT: usize = 48;

    /// A fault on this line, counted from 1.
    pub fn new(line: usize, cause: Invalid) -> Self {
        Self { line, cause, pointer: None }
    }

    /// The same fault, quoting its line with these bytes of it underlined.
    #[must_use]
    pub fn pointing(mut self, line: &str, slip: Range<usize>) -> Self {
        let (start, end) =
            (line.floor_char_boundary(slip.start), line.ceil_char_boundary(slip.end));
        let before = match line[..start].char_indices().nth_back(Self::CONTEXT) {
            Some((cut, _)) => format!("…{}", &line[cut..start]),
            None => line[..start].to_owned(),
        };
        let slip = text::shorten(&line[start..end], Self::CONTEXT);
        let after = text::shorten(line[end..].trim_end(), Self::CONTEXT);
        let [before, slip, after] = [&*before, &slip, &after].map(text::printable);
        let (indent, marks) = (" ".repeat(before.width()), "^".repeat(slip.width().max(1)));
        self.pointer = Some(format!("    {before}{slip}{after}\n    {indent}{marks}"));
        self
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong.
    pub fn cause(&self) -> &Invalid {
        &self.cause
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)?;
        self.pointer.iter().try_for_each(|pointer| write!(f, "\n{pointer}"))
    }
}

impl std::error::Error for Fault {}
