//! PLACEHOLDER

use hapax::path::Yard;

use super::{Ink, Screen, Show};

impl Show for Yard {
    fn puzzle(&self, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{self:?}"));
    }

    fn answer(&self, answer: &Self::Answer, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{answer:?}"));
    }
}
