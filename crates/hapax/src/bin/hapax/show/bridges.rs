//! PLACEHOLDER

use hapax::bridges::Bridges;

use super::{Ink, Screen, Show};

impl Show for Bridges {
    fn puzzle(&self, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{self:?}"));
    }

    fn answer(&self, answer: &Self::Answer, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{answer:?}"));
    }
}
