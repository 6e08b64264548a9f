//! Counts answers without listing them, by deciding the lines one at a time across the board.
//!
//! Partial answers are merged when they agree on all that the remaining lines depend on. That is a
//! row of cells: the threads that each half-done knot has, which half-done groups are joined, and
//! which lines to come are crossed already. A group is knots that every answer joins directly.

use std::ops::RangeInclusive;

use hapax_model::knots::Line;
use hapax_model::{Budget, GaveUp, limits};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Graph;
use crate::Count;

/// What one entry of the table costs beside its cells, with the table's slack.
const ENTRY_BYTES: usize = 200;
/// Labels for groups that have just entered; those in use are renumbered from 1 after each line.
const NEW_LABELS: [u8; 2] = [254, 255];

/// One line to decide, and the cells that it reads and writes.
struct Turn {
    range: RangeInclusive<u8>,
    knots: Vec<KnotCell>,
    /// The two groups that a thread here joins, if they are two.
    groups: Vec<GroupCell>,
    /// Set if a thread crosses this line.
    crossed: Option<usize>,
    /// The cells of the later lines that this one crosses.
    crosses: Vec<usize>,
}

struct KnotCell {
    cell: usize,
    /// The threads beyond each line's fewest that the knot may have after this turn.
    allowed: RangeInclusive<u8>,
    leaves: bool,
}

struct GroupCell {
    cell: usize,
    leaves: bool,
    /// No group is left after this one, so it alone may leave without being joined to another.
    is_last: bool,
}

/// Hands out cells, using again those that have been given back.
struct Cells {
    of: Vec<Option<usize>>,
    free: Vec<usize>,
    used: usize,
}

impl Cells {
    fn new(owners: usize) -> Self {
        Self { of: vec![None; owners], free: Vec::new(), used: 0 }
    }

    fn get(&mut self, owner: usize) -> usize {
        *self.of[owner].get_or_insert_with(|| {
            self.free.pop().unwrap_or_else(|| {
                self.used += 1;
                self.used - 1
            })
        })
    }
}

struct Route {
    turns: Vec<Turn>,
    /// A row starts with the groups' cells; the cells of knots and lines follow.
    group_cells: usize,
    other_cells: usize,
}

/// The exact number of answers, given the range that each line takes over them all.
pub(super) fn count(
    graph: &Graph,
    ranges: &[RangeInclusive<u8>],
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let by_rows = Route::new(graph, ranges, |line| line);
    let by_columns = Route::new(graph, ranges, |[a, b, c, d]| [b, a, d, c]);
    let route = std::cmp::min_by_key(by_rows, by_columns, Route::width);
    if route.group_cells >= usize::from(NEW_LABELS[0]) {
        return Err(GaveUp::Memory);
    }
    let most_entries = (limits::SEARCH_MEGABYTES << 20) / (route.width() + ENTRY_BYTES);

    let mut ways = FxHashMap::from_iter([(vec![0; route.width()], BigUint::from(1u8))]);
    for turn in &route.turns {
        let mut next: FxHashMap<Vec<u8>, BigUint> = FxHashMap::default();
        for (row, count) in &ways {
            budget.tick()?;
            for threads in turn.range.clone() {
                let mut row = row.clone();
                let (groups, others) = row.split_at_mut(route.group_cells);
                if turn.fits(threads, others) && turn.keeps_one_piece(threads, groups) {
                    *next.entry(row).or_default() += count;
                }
            }
            if ways.len() + next.len() > most_entries {
                return Err(GaveUp::Memory);
            }
        }
        ways = next;
    }
    Ok(Count(ways.into_values().sum()))
}

impl Route {
    fn new(graph: &Graph, ranges: &[RangeInclusive<u8>], order: fn(Line) -> Line) -> Self {
        let knots = graph.knots.len();
        let fewest: Vec<u8> = ranges.iter().map(|range| *range.start()).collect();
        let room = |line: usize| ranges[line].end() - fewest[line];
        let group_of = graph.pieces(&fewest);
        let linked = |line: usize| {
            let [one, other] = graph.ends[line].map(|knot| group_of[knot]);
            if one == other { Vec::new() } else { vec![one, other] }
        };
        let mut lines: Vec<usize> = (0..ranges.len()).filter(|&line| room(line) > 0).collect();
        lines.sort_by_key(|&line| order(graph.lines[line]));

        let mut needs: Vec<Option<u8>> = graph.knots.iter().map(|knot| knot.number).collect();
        let (mut room_left, mut links_left) = (vec![0; knots], vec![0; knots]);
        for (line, ends) in graph.ends.iter().enumerate() {
            for &knot in ends {
                needs[knot] = needs[knot].map(|need| need - fewest[line]);
                room_left[knot] += room(line);
            }
        }
        lines.iter().flat_map(|&line| linked(line)).for_each(|group| links_left[group] += 1);
        let mut groups_left = links_left.iter().filter(|&&links| links > 0).count();
        let mut crosses = vec![Vec::new(); ranges.len()];
        for mut pair in graph.crossings.iter().copied() {
            pair.sort_by_key(|&line| order(graph.lines[line]));
            if pair.iter().all(|&line| room(line) > 0) {
                crosses[pair[0]].push(pair[1]);
            }
        }

        // Knots own the first of `others`, and lines the rest.
        let (mut groups, mut others) = (Cells::new(knots), Cells::new(knots + ranges.len()));
        let mut turns = Vec::new();
        for line in lines {
            let mut turn = Turn {
                range: ranges[line].clone(),
                knots: Vec::new(),
                groups: Vec::new(),
                crossed: others.of[knots + line],
                crosses: crosses[line].iter().map(|later| others.get(knots + later)).collect(),
            };
            for knot in graph.ends[line] {
                room_left[knot] -= room(line);
                turn.knots.extend(needs[knot].map(|need| KnotCell {
                    cell: others.get(knot),
                    allowed: need.saturating_sub(room_left[knot])..=need,
                    leaves: room_left[knot] == 0,
                }));
            }
            for group in linked(line) {
                links_left[group] -= 1;
                let leaves = links_left[group] == 0;
                groups_left -= usize::from(leaves);
                turn.groups.push(GroupCell {
                    cell: groups.get(group),
                    leaves,
                    is_last: groups_left == 0,
                });
            }
            groups.free.extend(turn.groups.iter().filter(|g| g.leaves).map(|g| g.cell));
            others.free.extend(turn.knots.iter().filter(|k| k.leaves).map(|k| k.cell));
            others.free.extend(turn.crossed);
            turns.push(turn);
        }
        Self { turns, group_cells: groups.used, other_cells: others.used }
    }

    fn width(&self) -> usize {
        self.group_cells + self.other_cells
    }
}

impl Turn {
    /// Puts the threads on the line, unless that crosses another or spoils a knot's number.
    fn fits(&self, threads: u8, cells: &mut [u8]) -> bool {
        let is_crossed = self.crossed.is_some_and(|cell| std::mem::take(&mut cells[cell]) > 0);
        if threads > 0 {
            self.crosses.iter().for_each(|&cell| cells[cell] = 1);
        }
        (threads == 0 || !is_crossed)
            && self.knots.iter().all(|knot| {
                let held = cells[knot.cell] + threads - self.range.start();
                cells[knot.cell] = if knot.leaves { 0 } else { held };
                knot.allowed.contains(&held)
            })
    }

    /// Joins the line's groups if it has threads. False if a piece is left behind for good.
    fn keeps_one_piece(&self, threads: u8, labels: &mut [u8]) -> bool {
        let [one, other] = &self.groups[..] else { return true };
        for (group, new_label) in [one, other].into_iter().zip(NEW_LABELS) {
            if labels[group.cell] == 0 {
                labels[group.cell] = new_label;
            }
        }
        if threads > 0 {
            let (kept, lost) = (labels[one.cell], labels[other.cell]);
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
        }
        for group in self.groups.iter().filter(|group| group.leaves) {
            let label = std::mem::take(&mut labels[group.cell]);
            if !group.is_last && !labels.contains(&label) {
                return false;
            }
        }
        let (mut renamed, mut names) = ([0; 256], 0);
        for label in labels.iter_mut().filter(|label| **label > 0) {
            let name = &mut renamed[usize::from(*label)];
            if *name == 0 {
                names += 1;
                *name = names;
            }
            *label = *name;
        }
        true
    }
}
