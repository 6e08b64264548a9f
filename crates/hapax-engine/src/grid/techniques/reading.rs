//! `reading`: one ordered, `pairs` or `all_different` clue, read against the grid.

use hapax_model::grid::{Item, Rule};

use super::Moves;
use crate::grid::deduction::{Fact, Why};
use crate::grid::places::Comparison;
use crate::grid::sheet::Sheet;

/// What a clue says on its face.
pub(super) fn state(sheet: &Sheet, clue: usize, rule: &Rule, open: &mut Moves) {
    if let Some(comparison) = Comparison::of(rule) {
        let order = comparison.order;
        let anywhere = |item: Item| {
            if item.category == order { 1 << item.value } else { sheet.frame.all_values() }
        };
        let fitting = comparison.fitting(comparison.places(anywhere));
        all_different(sheet, comparison.items(), open);
        for (&item, places) in comparison.items().iter().zip(fitting) {
            open.keep_only(sheet, item, order, places);
        }
    } else if let Rule::Pairs { left, right } = *rule {
        for ([a, b], others) in [(left, right), (right, left)] {
            open.mark(sheet, Fact::cross(a, b));
            for other in others.into_iter().filter(|_| a.category == b.category) {
                open.keep_only(sheet, other, a.category, 1 << a.value | 1 << b.value);
            }
        }
        // A square within one category is settled before any mark is made.
        for (cause, way) in ways_round(left, right) {
            if cause.a.category == cause.b.category && sheet.has(cause) {
                way.into_iter().for_each(|fact| open.mark(sheet, fact));
            }
        }
    } else if let Rule::AllDifferent { items } = rule {
        all_different(sheet, items, open);
    }
    open.close(Why::Stated { clue }, None);
}

/// What the clues say, given the marks so far.
pub(super) fn find(sheet: &Sheet, rules: &[Rule], open: &mut Moves) {
    for (clue, rule) in rules.iter().enumerate() {
        if let Some(comparison) = Comparison::of(rule) {
            let order = comparison.order;
            let fitting = comparison.fitting(comparison.places(|i| sheet.open(i).values(order)));
            for (&item, places) in comparison.items().iter().zip(fitting) {
                if item.category != order {
                    open.keep_only(sheet, item, order, places);
                    open.close(Why::Places { clue, item }, None);
                }
            }
        } else if let Rule::Pairs { left, right } = *rule {
            other_way_round(sheet, clue, left, right, open);
        }
    }
}

fn other_way_round(
    sheet: &Sheet,
    clue: usize,
    left: [Item; 2],
    right: [Item; 2],
    open: &mut Moves,
) {
    // A way round that is ruled out is the other way's cause, so both come up only at a break.
    for causes in ways_round(left, right).chunks(4) {
        if let Some(&(cause, way)) = causes.iter().find(|(cause, _)| sheet.has(*cause)) {
            way.into_iter().for_each(|fact| open.mark(sheet, fact));
            open.close(Why::OtherWayRound { clue }, Some(cause));
        }
    }
}

/// Each mark on a `pairs` clue's four squares, with the two Os that it leads to.
#[inline]
fn ways_round([a, b]: [Item; 2], [c, d]: [Item; 2]) -> [(Fact, [Fact; 2]); 8] {
    let straight = [Fact::same(a, c), Fact::same(b, d)];
    let crossed = [Fact::same(a, d), Fact::same(b, c)];
    [
        (straight[0], straight),
        (straight[1], straight),
        (crossed[0].opposite(), straight),
        (crossed[1].opposite(), straight),
        (crossed[0], crossed),
        (crossed[1], crossed),
        (straight[0].opposite(), crossed),
        (straight[1].opposite(), crossed),
    ]
}

fn all_different(sheet: &Sheet, items: &[Item], open: &mut Moves) {
    for (index, &a) in items.iter().enumerate() {
        items[index + 1..].iter().for_each(|&b| open.mark(sheet, Fact::cross(a, b)));
    }
}
