//! A step as the solver records it and as the wording reads it.

// PLACEHOLDER: grid owns this file; agree changes with scenes on the board.

use hapax_model::grid::Item;

/// An O (`same`) or an X between two items of different categories.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub a: Item,
    pub b: Item,
    pub same: bool,
}

/// Which rule a deduction uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The one cited clue, read against the facts in `from`, if any.
    Clue,
    /// The O in `from` crosses out its row and column.
    CrossOut,
    /// `item` has one open square left in `category`.
    LastSquare { item: Item, category: u8 },
    /// The two items of the O in `from[0]` share their marks.
    Carry,
    /// The marked pair can share no value of category `via`.
    Chain { via: u8 },
    /// `suppose` leads by `then` to a break.
    Contradiction { broken: Break },
}

/// What goes wrong at the end of a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Break {
    /// The last step makes this mark, and its opposite is already there.
    Opposite(Fact),
    /// `item` has no open square left in `category`.
    NoSquare { item: Item, category: u8 },
}

/// One step, with its evidence.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub why: Why,
    pub clues: Vec<usize>,
    pub from: Vec<Fact>,
    pub marks: Vec<Fact>,
    pub suppose: Option<Fact>,
    pub then: Vec<Deduction>,
}
