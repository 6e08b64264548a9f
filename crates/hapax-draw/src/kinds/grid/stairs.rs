//! The stepped grid, in which every two categories meet in one block.

use hapax_model::grid::{Grid, Item, Table};

use super::labels::{Edge, Group, PADDING};
use super::{icon_of, table};
use crate::canvas::{Align, Drawing, Ink, Point, Stroke};
use crate::kinds::{Board, Fit, Room};
use crate::outline::Outline;
use crate::pen::Pen;

const FRAME: f32 = 1.3;
const LARGEST_CELL: f32 = 30.0;
/// What a point of label size is worth, in points of a square's side.
const LABEL_WORTH: f32 = 2.5;
/// What it costs to put the table in the corner of the steps, in the same unit.
const IN_CORNER: f32 = 2.0;
/// A grid with more compromises than this leaves is not roomy.
const LEAST_ROOMY_EASE: f32 = 14.0;

/// The best stepped grid that fits the room, with its answer table if the room asks for it.
pub(super) fn draw(grid: &Grid, pen: Pen, room: Room, answer: Option<&Table>) -> Option<Board> {
    let last = grid.categories.len() as u8 - 1;
    let columns: Vec<u8> = (1..=last).collect();
    let rows: Vec<u8> = [0].into_iter().chain((2..=last).rev()).collect();
    let form = room.with_form.then(|| Form {
        width: table::form_width(grid, pen, answer),
        height: table::form(grid, pen, answer, room.width).height,
        gap: pen.gap() * 1.2,
    });
    let mut pens = vec![pen.less(1.0), pen.less(2.0), pen.less(room.least([2.0, 2.5, 4.0]))];
    pens.dedup_by(|a, b| a.size == b.size);

    let mut best: Option<Stairs> = None;
    for pen in pens {
        let least = room.least([17.0, 13.5, 10.0]).max(pen.size + room.least([4.0, 2.0, 0.5]));
        let squares = (grid.people() * columns.len()) as f32;
        if squares * least > room.width.min(room.height) {
            continue;
        }
        let mut lefts = Edge::ways(grid, &rows, pen, room.width * 0.2);
        if room.fit == Fit::Tight {
            let depth = room.width - squares * least - FRAME - 0.1;
            lefts.extend(Edge::shortened(grid, &rows, pen, depth));
        }
        let mut tops = Edge::ways(grid, &columns, pen, room.width * 0.2);
        for ways in [&mut lefts, &mut tops] {
            ways.retain(|way| way.is_whole() || room.fit == Fit::Tight);
        }
        let pairs = lefts.iter().flat_map(|left| tops.iter().map(move |top| (left, top)));
        for (left, top) in pairs.filter(|(left, top)| left.plain == top.plain) {
            let cells = (0..=(2.0 * (LARGEST_CELL - least)) as u8).rev();
            for cell in cells.map(|step| least + 0.5 * f32::from(step)) {
                let beats = |ease: f32| {
                    best.as_ref().is_none_or(|best| ease + LABEL_WORTH * pen.size > best.score())
                };
                if !beats(cell) {
                    break;
                }
                let Some(place) = Plan { left, top, cell }.form_place(room, form) else { continue };
                let corner = if place == FormPlace::Corner { IN_CORNER } else { 0.0 };
                let ease = cell - left.cost(cell) - top.cost(cell) - corner;
                if beats(ease) && (room.fit != Fit::Roomy || ease >= LEAST_ROOMY_EASE) {
                    let (left, top) = (left.clone(), top.clone());
                    best = Some(Stairs { left, top, cell, place, pen, ease });
                }
            }
        }
    }
    let Stairs { left, top, cell, place, pen: label_pen, ease } = best?;
    let plan = Plan { left: &left, top: &top, cell };
    let mut drawing = plan.draw(grid, label_pen, answer);
    if let Some(form) = form {
        let from = if place == FormPlace::Corner { plan.corner(form.gap).0 } else { 0.0 };
        let width = (drawing.width - from).max(form.width).min(room.width - from);
        let table = table::form(grid, pen, answer, width);
        if place == FormPlace::Corner {
            let top = plan.corner(form.gap).1.max(drawing.height - table.height);
            (drawing.width, drawing.height) = (from + width, top + table.height);
            drawing.put((from, top), table);
        } else {
            drawing = Drawing::stack([drawing, table], form.gap, Align::Centre);
        }
    }
    (drawing.height <= room.height).then_some(Board { drawing, cell: ease })
}

/// The size of the answer table, and the space that it keeps from the grid.
#[derive(Clone, Copy)]
struct Form {
    width: f32,
    height: f32,
    gap: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum FormPlace {
    Nowhere,
    Below,
    /// Under the steps, beside the last block.
    Corner,
}

/// The best way found so far.
struct Stairs<'a> {
    left: Edge<'a>,
    top: Edge<'a>,
    cell: f32,
    place: FormPlace,
    pen: Pen<'a>,
    /// The side of a square, less the cost of each compromise.
    ease: f32,
}

impl Stairs<'_> {
    fn score(&self) -> f32 {
        self.ease + LABEL_WORTH * self.pen.size
    }
}

/// A stepped grid with these labels and squares of this side.
struct Plan<'a> {
    left: &'a Edge<'a>,
    top: &'a Edge<'a>,
    cell: f32,
}

/// A row or a column: its item, where it starts and how thick it is.
type Lane = (Item, f32, f32);

impl Plan<'_> {
    /// The top left corner of the squares.
    fn origin(&self) -> Point {
        let depth = |edge: &Edge| FRAME / 2.0 + edge.band(self.cell) + edge.reach();
        (depth(self.left), depth(self.top))
    }

    fn size(&self) -> (f32, f32) {
        let (x, y) = self.origin();
        (
            x + self.top.length(self.cell) + FRAME / 2.0,
            y + self.left.length(self.cell) + FRAME / 2.0,
        )
    }

    /// Where a table in the corner starts.
    fn corner(&self, gap: f32) -> Point {
        let last_row = self.left.groups.last().map_or(0.0, |group| group.length(self.cell));
        let first_column = self.top.groups[0].length(self.cell);
        (self.origin().0 + first_column + gap, self.size().1 - last_row + gap)
    }

    /// Where the table goes, if the grid and the table fit the room at all.
    fn form_place(&self, room: Room, form: Option<Form>) -> Option<FormPlace> {
        let (width, height) = self.size();
        if width > room.width || height > room.height {
            return None;
        }
        let Some(form) = form else { return Some(FormPlace::Nowhere) };
        if height + form.gap + form.height <= room.height {
            return Some(FormPlace::Below);
        }
        let (x, y) = self.corner(form.gap);
        (x + form.width <= room.width && y + form.height <= room.height)
            .then_some(FormPlace::Corner)
    }

    fn lanes(&self, edge: &Edge, mut start: f32) -> Vec<Vec<Lane>> {
        let mut lane = |item, thickness: f32| {
            start += thickness;
            (item, start - thickness, thickness)
        };
        let mut lanes = |group: &Group| {
            group.labels.iter().map(|it| lane(it.item, it.thickness.max(self.cell))).collect()
        };
        edge.groups.iter().map(&mut lanes).collect()
    }

    fn draw(&self, grid: &Grid, pen: Pen, answer: Option<&Table>) -> Drawing {
        let ((x, y), (width, height)) = (self.origin(), self.size());
        let mut drawing = Drawing::new(width, height);
        let (rows, columns) = (self.lanes(self.left, y), self.lanes(self.top, x));
        let mut ruling = Ruling::default();
        self.draw_edge(grid, pen, (&columns, true), &mut drawing, &mut ruling);
        self.draw_edge(grid, pen, (&rows, false), &mut drawing, &mut ruling);
        for (step, rows) in rows.iter().enumerate() {
            for columns in &columns[..columns.len() - step] {
                let ((left, right), (top, bottom)) = (extent(columns), extent(rows));
                ruling.thin.extend(rows[1..].iter().map(|row| [(left, row.1), (right, row.1)]));
                ruling.thin.extend(columns[1..].iter().map(|it| [(it.1, top), (it.1, bottom)]));
                ruling.frame((left, top), (right, bottom));
                if let Some(answer) = answer {
                    self.draw_marks(grid, answer, (rows, columns), &mut drawing);
                }
            }
        }
        drawing.stroke(Outline::lines(ruling.thin), Stroke::thin(Ink::Faint));
        drawing.stroke(ruling.frames, Stroke::new(Ink::Black, FRAME));
        drawing
    }

    /// Draws the labels of the rows, or of the columns, which are the same given a quarter turn.
    fn draw_edge(
        &self,
        grid: &Grid,
        pen: Pen,
        (lanes, is_top): (&[Vec<Lane>], bool),
        drawing: &mut Drawing,
        ruling: &mut Ruling,
    ) {
        let edge = if is_top { self.top } else { self.left };
        let at = |depth: f32, along: f32| if is_top { (along, depth) } else { (depth, along) };
        let (outside, band) = (FRAME / 2.0, edge.band(self.cell));
        let inside = outside + band + edge.reach();
        for (group, lanes) in edge.groups.iter().zip(lanes) {
            let (start, end) = extent(lanes);
            ruling.frame(at(outside, start), at(inside, end));
            if let Some(name) = &group.name {
                let (width, height) = at(band, end - start);
                drawing.fill(Outline::rectangle(at(outside, start), width, height), Ink::Wash);
                let (style, length) = (pen.body().bold(), end - start - 2.0);
                let name = if group.name_fits(self.cell) {
                    name.wrapped(length, Align::Centre)
                } else {
                    let name = &grid.categories[usize::from(lanes[0].0.category)].name;
                    pen.text(&pen.shortened(name, style, length).unwrap_or_default(), style).line()
                };
                let name = if is_top { name } else { name.turned() };
                drawing.centre(at(outside + band / 2.0, (start + end) / 2.0), name);
            }
            let rule = |lane: &Lane| [at(outside + band, lane.1), at(inside, lane.1)];
            ruling.thin.extend(lanes[1..].iter().map(rule));
            for (label, &(item, start, thickness)) in group.labels.iter().zip(lanes) {
                let (mut near, along) = (inside - PADDING, start + thickness / 2.0);
                let icon = icon_of(grid, item).filter(|_| edge.icon > 0.0);
                let side = edge.icon.min(self.cell - 1.5);
                if let Some(icon) = icon.and_then(|name| pen.icon(name, side, Ink::Accent)) {
                    drawing.centre(at(near - edge.icon / 2.0, along), icon);
                    near -= edge.icon + 2.5;
                }
                let align = if is_top { Align::Left } else { Align::Right };
                let words = label.text.wrapped(edge.measure, align);
                let middle = at(near - words.width / 2.0, along);
                drawing.centre(middle, if is_top { words.turned() } else { words });
            }
        }
    }

    /// Fills one block with rings and crosses.
    fn draw_marks(
        &self,
        grid: &Grid,
        answer: &Table,
        block: (&[Lane], &[Lane]),
        onto: &mut Drawing,
    ) {
        let owner = |item: Item| {
            answer.iter().position(|row| row[usize::from(item.category)] == grid.value(item))
        };
        let (ring, arm) = (self.cell * 0.27, self.cell * 0.17);
        let mut crosses = Outline::default();
        for &(row, top, height) in block.0 {
            for &(column, left, width) in block.1 {
                let (x, y) = (left + width / 2.0, top + height / 2.0);
                if owner(row) == owner(column) {
                    let stroke = Stroke::new(Ink::Accent, self.cell * 0.1);
                    onto.stroke(Outline::circle((x, y), ring), stroke);
                } else {
                    crosses.0.extend(Outline::cross((x, y), arm).0);
                }
            }
        }
        onto.stroke(crosses, Stroke::new(Ink::Quiet, 0.9));
    }
}

/// The grid's lines, gathered so that the heavy ones can be drawn last.
#[derive(Default)]
struct Ruling {
    thin: Vec<[Point; 2]>,
    frames: Outline,
}

impl Ruling {
    fn frame(&mut self, from: Point, to: Point) {
        self.frames.0.extend(Outline::rectangle(from, to.0 - from.0, to.1 - from.1).0);
    }
}

/// Where some neighbouring rows or columns start and end.
fn extent(lanes: &[Lane]) -> (f32, f32) {
    let (_, start, thickness) = lanes[lanes.len() - 1];
    (lanes[0].1, start + thickness)
}
