//! The solver, on grids from elsewhere.

use hapax::grid::{Grid, Rule, Technique};
use hapax::{Answer, Marking, Puzzle};
use hapax_engine::Rng;
use hapax_model::Variant;

use super::audit::{assert_well_solved, entails};
use super::random::any_rule;
use super::{blank, table_of, with_rules, zebra};

#[test]
fn the_zebra_puzzle_is_explained() {
    let steps = assert_well_solved(&zebra());
    assert!(steps.iter().all(|step| step.technique < Technique::Contradiction));
    let solution = hapax::solve(&zebra().into()).unwrap();
    assert_eq!(
        table_of(&solution.answer)[4],
        ["5", "green", "Japanese", "coffee", "tuba", "zebra"]
    );
}

#[test]
fn the_audit_catches_a_hint_that_does_not_follow_from_its_clue() {
    let grid = zebra();
    let mark = (grid.item("House:3").unwrap(), grid.item("Drink:milk").unwrap(), true);
    assert!(entails(&grid, &[7], &Default::default(), mark));
    assert!(!entails(&grid, &[8], &Default::default(), mark));
}

#[test]
fn a_supposition_can_hold_another() {
    let is_weak = |rule: &Rule| !matches!(rule, Rule::Is { .. } | Rule::Offset { .. });
    let nests = |grid: &Grid| {
        let steps = hapax::solve(&grid.clone().into()).unwrap().steps;
        let mut inner =
            steps.iter().filter_map(Grid::step_of).flat_map(|s| s.then.iter().flatten());
        inner.any(|step| step.then.is_some())
    };
    let grids = (0..50).map(|seed| {
        let mut grid = settled(&blank(6, 3, &[1]), is_weak, &mut Rng::new("nests", seed, "tests"));
        for clue in (0..grid.clues.len()).rev() {
            let mut fewer = grid.clone();
            fewer.clues.remove(clue);
            if is_settled(&fewer) {
                grid = fewer;
            }
        }
        grid
    });
    assert_well_solved(&grids.into_iter().find(nests).unwrap());
}

#[test]
fn large_grids_with_several_orders_are_solved() {
    for (seed, grid) in [blank(9, 3, &[0, 2]), blank(3, 12, &[1, 5, 11])].iter().enumerate() {
        let grid = settled(grid, |_| true, &mut Rng::new("large", seed as u64, "tests"));
        assert_well_solved(&grid);
    }
}

fn is_settled(grid: &Grid) -> bool {
    hapax::count(&Puzzle::from(grid.clone()), Some(2)).unwrap() == 1.into()
}

/// Adds random clues that are true of the diagonal answer until it is the only one.
fn settled(grid: &Grid, wanted: fn(&Rule) -> bool, rng: &mut Rng) -> Grid {
    let row = |row: usize| grid.categories.iter().map(|c| c.values[row].clone()).collect();
    let (answer, mut grid) = (Answer::Grid((0..grid.people()).map(row).collect()), grid.clone());
    while !is_settled(&grid) {
        let rule = any_rule(&grid, rng);
        if wanted(&rule)
            && hapax::mark(&with_rules(&grid, [rule.clone()]), &answer).unwrap() == Marking::Correct
        {
            grid.clues.push(rule.into());
        }
    }
    grid
}
