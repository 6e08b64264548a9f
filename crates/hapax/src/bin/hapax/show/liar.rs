//! PLACEHOLDER

use hapax::liar::Liar;

use super::{Ink, Screen, Show};

impl Show for Liar {
    fn puzzle(&self, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{self:?}"));
    }

    fn answer(&self, answer: &Self::Answer, screen: &mut Screen) {
        screen.line(Ink::Plain, format!("{answer:?}"));
    }
}
