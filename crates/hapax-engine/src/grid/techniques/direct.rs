//! `direct`: plain clues, the last open square, and an O carried across blocks.
//!
//! The sheet itself crosses out the row and column of an O.

use hapax_model::grid::{Item, Rule};

use super::Moves;
use crate::grid::deduction::{Fact, Why};
use crate::grid::frame::{ItemSet, Values};
use crate::grid::sheet::Sheet;

/// What a plain clue says on its face.
pub(super) fn state(sheet: &Sheet, clue: usize, rule: &Rule, open: &mut Moves) {
    match *rule {
        Rule::Is { a, b } => open.mark(sheet, Fact::same(a, b)),
        Rule::IsNot { a, b } => open.mark(sheet, Fact::cross(a, b)),
        Rule::Neither { a, options } => {
            options.into_iter().for_each(|option| open.mark(sheet, Fact::cross(a, option)));
        }
        Rule::Either { a, options: [b, c] } => {
            open.mark(sheet, Fact::cross(b, c));
            if b.category == c.category {
                open.keep_only(sheet, a, b.category, 1 << b.value | 1 << c.value);
            }
            // An option of a's own category is settled before any mark is made.
            for (option, other) in [(b, c), (c, b)] {
                if option.category == a.category {
                    open.mark(sheet, Fact { a, b: other, same: option != a });
                }
            }
        }
        _ => {}
    }
    open.close(Why::Stated { clue }, None);
}

/// The Os that the marks from position `since` on lead to, and the other option of each `either`.
pub(super) fn find_os(sheet: &Sheet, rules: &[Rule], since: usize, open: &mut Moves) {
    let fresh = &sheet.marks()[since..];
    for fact in fresh.iter().filter(|fact| fact.same) {
        carry_os(sheet, fact.a, fact.b, open);
        carry_os(sheet, fact.b, fact.a, open);
    }
    for (clue, rule) in rules.iter().enumerate() {
        if let Rule::Either { a, options: [b, c] } = *rule {
            other_option(sheet, clue, a, [b, c], open);
            other_option(sheet, clue, a, [c, b], open);
        }
    }
    for fact in fresh {
        last_open(sheet, fact.a, fact.b.category, open);
        last_open(sheet, fact.b, fact.a.category, open);
    }
}

/// The crosses that these items pass to the others of the same person.
pub(super) fn find_carried_crosses(sheet: &Sheet, sources: ItemSet, open: &mut Moves) {
    for source in sources.iter() {
        for to in sheet.same(source).iter() {
            let mut lost = *sheet.open(to) - *sheet.open(source);
            while !lost.is_empty() {
                let category = lost.iter().next().map_or(0, |item| item.category);
                open.keep_only(sheet, to, category, sheet.open(source).values(category));
                open.close(Why::Carry { to, source }, None);
                lost = lost - ItemSet::of_values(category, Values::MAX);
            }
        }
    }
}

fn carry_os(sheet: &Sheet, to: Item, source: Item, open: &mut Moves) {
    for third in (*sheet.same(source) - *sheet.same(to)).iter() {
        open.mark(sheet, Fact::same(to, third));
        open.close(Why::Carry { to, source }, None);
    }
}

fn other_option(sheet: &Sheet, clue: usize, a: Item, [marked, other]: [Item; 2], open: &mut Moves) {
    for same in [true, false] {
        let cause = Fact { a, b: marked, same };
        if sheet.has(cause) {
            open.mark(sheet, Fact { a, b: other, same: !same });
            open.close(Why::OtherOption { clue }, Some(cause));
        }
    }
}

#[inline(always)]
fn last_open(sheet: &Sheet, item: Item, category: u8, open: &mut Moves) {
    let left = sheet.open(item).values(category) & !sheet.same(item).values(category);
    if left.is_power_of_two() {
        open.mark(sheet, Fact::same(item, Item { category, value: left.trailing_zeros() as u8 }));
        open.close(Why::LastOpen { item, category }, None);
    }
}
