//! PLACEHOLDER: the scenes that dress a grid.

use hapax_model::Invalid;
use hapax_model::grid::{Category, Grid};

use crate::{Rng, UserFile};

/// The built-in scenes' names.
pub fn names() -> Vec<&'static str> {
    vec!["one", "two", "three"]
}

/// The scenes that one recipe may use, at one size.
pub(crate) struct Stage {
    people: usize,
    categories: usize,
}

impl Stage {
    pub fn new(
        _theme: Option<&str>,
        _file: Option<&UserFile>,
        people: usize,
        categories: usize,
    ) -> Result<Self, Invalid> {
        Ok(Self { people, categories })
    }

    /// A grid with no clues yet. Category 0 is the cast; any categories, or none, may be ordered.
    pub fn dress(&self, _dress: &mut Rng) -> Grid {
        let category = |c: usize| Category {
            name: format!("C{c}"),
            values: (0..self.people)
                .map(|v| format!("{}{v}", char::from(b'a' + c as u8)))
                .collect(),
            ordered: c == 1,
            display: Default::default(),
        };
        Grid { categories: (0..self.categories).map(category).collect(), ..Grid::default() }
    }
}
