//! The error for bad input.

/// Input that cannot be used, with its cause in words for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl Invalid {
    /// An error with this cause.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// The same error, said of one part of the input: `clue 3: …`.
    #[must_use]
    pub fn within(self, part: impl std::fmt::Display) -> Self {
        Self(format!("{part}: {}", self.0))
    }
}

/// Returns an [`Invalid`] with a formatted cause from the current function.
#[macro_export]
macro_rules! refuse {
    ($($cause:tt)*) => {
        return Err($crate::Invalid::new(format!($($cause)*)).into())
    };
}
