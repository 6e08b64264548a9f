//! `chain`: two items that can share no value of a third category are different people.

use hapax_model::grid::Item;

use super::Moves;
use crate::grid::deduction::{Fact, Why};
use crate::grid::frame::{ItemSet, each};
use crate::grid::sheet::Sheet;

/// The chains that cross a square of one of these items.
pub(super) fn find(sheet: &Sheet, items: ItemSet, open: &mut Moves) {
    for a in items.iter() {
        for category in 0..sheet.frame.categories {
            let values = sheet.open(a).values(category);
            // With an O the crosses are carried instead, and with every value open there are none.
            if sheet.same(a).values(category) != 0 || values == sheet.frame.all_values() {
                continue;
            }
            let mut within_reach = ItemSet::EMPTY;
            each(values).for_each(|value| within_reach |= *sheet.open(Item { category, value }));
            for b in (*sheet.open(a) - within_reach).iter() {
                open.mark(sheet, Fact::cross(a, b));
                open.close(Why::Chain { category }, None);
            }
        }
    }
}
