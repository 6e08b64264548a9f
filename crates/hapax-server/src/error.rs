//! Why the site, or an operator's request, failed.

use hapax_model::Invalid;

/// A failure, with its cause in words for the operator.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request or the settings cannot be met.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// The database cannot be reached, read or written.
    #[error("database: {0}")]
    Database(String),
    /// No sound puzzle came of a recipe.
    #[error(transparent)]
    Engine(#[from] hapax_engine::Error),
    /// A file, a socket or a thread failed.
    #[error("{0}")]
    System(String),
}

impl Error {
    pub(crate) fn system(doing: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::System(format!("cannot {doing}: {cause}"))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(match error {
            sqlx::Error::Database(refusal) => refusal.message().to_owned(),
            sqlx::Error::PoolTimedOut => "it did not answer in time".to_owned(),
            other => other.to_string(),
        })
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
