//! PLACEHOLDER

use hapax_model::Level;
use hapax_model::liar::Liar;

use crate::seasonal::Seasonal;

impl Seasonal for Liar {
    const WEEK: [Level; 7] = [Level::Tricky; 7];
}
