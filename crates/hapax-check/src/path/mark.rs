//! An attempt, read against the rules.

use std::collections::{BTreeMap, BTreeSet};

use hapax_model::path::Yard;
use hapax_model::{Square, text};

/// Missed squares that a reason names, before it only counts them.
const NAMED: usize = 6;

/// Names the first rule that the route breaks, walking it from its start.
pub fn keeps_the_rules(yard: &Yard, route: &[Square]) -> Result<(), String> {
    let (start, end) = (yard.start(), yard.end());
    let (Some(&first), Some(&last)) = (route.first(), route.last()) else {
        return Err(format!("the route is empty; it must start at S, on {start}"));
    };
    if let Some(Square { row, column }) = route.iter().find(|&&at| !yard.contains(at)) {
        return Err(format!("the route goes outside the yard, to [{row}, {column}]"));
    }
    if first != start {
        return Err(format!("the route starts at {first}; it must start at S, on {start}"));
    }

    let walls = yard.wall_pairs();
    let numbers: BTreeMap<Square, usize> = yard.waypoints.iter().copied().zip(1..).collect();
    let (mut walked, mut due) = (BTreeSet::from([start]), 1);
    for (&from, &to) in route.iter().zip(&route[1..]) {
        if !yard.is_open(to) {
            return Err(format!("the route runs into the obstacle at {to}"));
        }
        if !walked.insert(to) {
            return Err(format!("the route visits {to} twice"));
        }
        if from.row.abs_diff(to.row) + from.column.abs_diff(to.column) != 1 {
            return Err(format!("the route jumps from {from} to {to}, which are not neighbours"));
        }
        if walls.contains(&(from.min(to), from.max(to))) {
            return Err(format!("the route crosses the wall between {from} and {to}"));
        }
        match numbers.get(&to) {
            Some(&number) if number == due => due += 1,
            Some(number) => {
                return Err(format!(
                    "waypoint {number} is out of order: the route reaches it, on {to}, \
                     before waypoint {due}"
                ));
            }
            None => {}
        }
    }

    let missed = yard.squares().filter(|&at| yard.is_open(at) && !walked.contains(&at));
    let mut missed: Vec<_> = missed.map(|at| at.to_string()).collect();
    let count = missed.len();
    if count > NAMED {
        missed.truncate(NAMED - 1);
        missed.push(format!("{} more", count - missed.len()));
    }
    let missed =
        format!("{} missed: {}", text::counted(count, "square"), text::list(&missed, "and"));
    match (last == end, count) {
        (true, 0) => Ok(()),
        (true, _) => Err(format!("the route must visit every open square, and has {missed}")),
        (false, 0) => Err(format!("the route ends at {last}; it must end at E, on {end}")),
        (false, _) => Err(format!("the route ends at {last} and not at E, with {missed}")),
    }
}
