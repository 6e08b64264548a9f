//! Why the engine gave no result.

use hapax_model::{GaveUp, Invalid};

/// Why a puzzle could not be made or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Bad input, or options that no puzzle can meet, with advice.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The puzzle has no answer.
    #[error("the puzzle has no answer")]
    NoAnswer,
    /// The puzzle has more than one answer.
    #[error("the puzzle has more than one answer")]
    SeveralAnswers,
    /// The puzzle has one answer, and its record has another.
    #[error("the stored answer is not the puzzle's answer")]
    WrongAnswer,
}
