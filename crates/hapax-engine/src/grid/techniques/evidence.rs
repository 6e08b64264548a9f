//! Which earlier marks a step rests on.

use hapax_model::grid::{Item, Rule, Technique};

use crate::grid::deduction::{Deduction, Fact, Why};
use crate::grid::frame::{Values, each};
use crate::grid::places::Comparison;
use crate::grid::sheet::{Entry, Sheet};

/// The technique that it takes to use a clue.
pub(super) fn technique_of(rule: &Rule) -> Technique {
    match rule {
        Rule::Is { .. } | Rule::IsNot { .. } | Rule::Either { .. } | Rule::Neither { .. } => {
            Technique::Direct
        }
        _ => Technique::Reading,
    }
}

pub(in crate::grid) fn technique(why: Why, rules: &[Rule]) -> Technique {
    match why {
        Why::Chain { .. } => Technique::Chain,
        Why::Suppose => Technique::Contradiction,
        _ => why.clue().map_or(Technique::Direct, |clue| technique_of(&rules[clue])),
    }
}

/// An entry as a step that makes these of its marks, and cites only what they need.
pub(in crate::grid) fn deduction(
    sheet: &Sheet,
    rules: &[Rule],
    entry: &Entry,
    marks: Vec<Fact>,
) -> Deduction {
    let mut from = Vec::new();
    evidence(sheet, rules, entry, &marks, |fact| from.push(fact));
    let refutation = entry.proof.as_ref().map(|proof| Box::new(proof.refutation.clone()));
    Deduction { technique: technique(entry.why, rules), why: entry.why, from, marks, refutation }
}

/// Cites each earlier mark that these marks of an entry need.
pub(in crate::grid) fn evidence(
    sheet: &Sheet,
    rules: &[Rule],
    entry: &Entry,
    marks: &[Fact],
    mut cite: impl FnMut(Fact),
) {
    let mut cite = |fact: Fact| {
        // What holds within a category is the one-each rule, and no mark.
        if fact.a.category != fact.b.category {
            cite(fact);
        }
    };
    match entry.why {
        Why::Stated { .. }
        | Why::CrossOut
        | Why::OtherOption { .. }
        | Why::OtherWayRound { .. } => {
            entry.cause.into_iter().for_each(cite);
        }
        Why::LastOpen { item, category } => {
            let others = sheet.frame.items_of(category).filter(|&other| other != marks[0].b);
            others.for_each(|other| cite(Fact::cross(item, other)));
        }
        Why::Carry { to, source } => {
            cite(Fact::same(to, source));
            marks.iter().for_each(|&mark| cite(Fact { a: source, ..mark }));
        }
        Why::Chain { category } => {
            for value in sheet.frame.items_of(category) {
                let crosses = [marks[0].a, marks[0].b].map(|item| Fact::cross(item, value));
                let made = crosses.into_iter().filter(|&cross| sheet.has(cross));
                made.min_by_key(|&cross| sheet.time(cross)).into_iter().for_each(&mut cite);
            }
        }
        Why::Places { clue, item } => {
            let comparison = Comparison::of(&rules[clue]).expect("only ordered clues have places");
            let lost = marks.iter().fold(0, |lost, mark| lost | 1 << mark.b.value);
            places(sheet, entry.first, comparison, (item, lost), cite);
        }
        Why::Suppose => entry.proof.iter().flat_map(|proof| &proof.from).copied().for_each(cite),
    }
}

/// Cites, of the marks before position `now`, as few as keep `item` out of the `lost` places.
fn places(
    sheet: &Sheet,
    now: usize,
    comparison: Comparison,
    (item, lost): (Item, Values),
    mut cite: impl FnMut(Fact),
) {
    let (order, anywhere) = (comparison.order, sheet.frame.all_values());
    let place = |value| Item { category: order, value };
    let known = |fact: Fact| fact.a.category == order || sheet.time(fact) < now;
    let open_then = |other: Item| {
        let crossed = each(anywhere & !sheet.open(other).values(order));
        crossed.filter(|&v| known(Fact::cross(other, place(v)))).fold(anywhere, |o, v| o ^ 1 << v)
    };
    let items = comparison.items();
    let own = items.iter().position(|&named| named == item).expect("the clue names its item");
    let enough = |places: [Values; 3]| comparison.fitting(places)[own] & lost == 0;
    let mut places = comparison.places(open_then);
    for (slot, &other) in items.iter().enumerate() {
        if slot == own || other.category == order {
            continue;
        }
        let open = places[slot];
        for value in each(anywhere & !open) {
            places[slot] |= 1 << value;
            if !enough(places) {
                places[slot] ^= 1 << value;
            }
        }
        let needed = anywhere & !places[slot];
        let found = Fact::same(other, place(open.trailing_zeros() as u8));
        if needed != 0 && open.is_power_of_two() && sheet.has(found) && known(found) {
            cite(found);
            places[slot] = open;
        } else {
            each(needed).for_each(|value| cite(Fact::cross(other, place(value))));
        }
    }
}
