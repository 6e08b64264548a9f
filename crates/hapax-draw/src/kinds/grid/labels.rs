//! The labels along one edge of a stepped grid, and the ways of making them fit.

use std::collections::BTreeSet;

use hapax_model::grid::{Grid, Item};

use super::icon_of;
use crate::canvas::most;
use crate::pen::Pen;
use crate::text::Text;

/// The space at each end of a label.
pub(super) const PADDING: f32 = 3.0;

/// What each compromise costs, in points of a square's side.
const WRAPPED: f32 = 3.0;
const UNEVEN: f32 = 8.0;
const BROKEN_WORD: f32 = 30.0;
const NO_ICONS: f32 = 5.0;
const SHORTENED: f32 = 25.0;

#[derive(Clone)]
pub(super) struct Label<'a> {
    pub item: Item,
    pub text: Text<'a>,
    /// The room its lines need, across the row or column.
    pub thickness: f32,
}

/// One category's labels.
#[derive(Clone)]
pub(super) struct Group<'a> {
    /// The category's name, unless there is no room for it.
    pub name: Option<Text<'a>>,
    pub labels: Vec<Label<'a>>,
}

impl Group<'_> {
    /// The length of its block. A label of several lines widens its own row or column.
    pub fn length(&self, cell: f32) -> f32 {
        self.labels.iter().map(|label| label.thickness.max(cell)).sum()
    }

    /// Whether its name goes along its block with no word broken. If not, it is cut short.
    pub fn name_fits(&self, cell: f32) -> bool {
        self.name.as_ref().is_none_or(|name| name.widest_word() <= self.length(cell) - 2.0)
    }
}

/// One way of setting the labels of the rows, or of the columns.
#[derive(Clone)]
pub(super) struct Edge<'a> {
    pub groups: Vec<Group<'a>>,
    /// The width that the labels are broken to.
    pub measure: f32,
    /// The side of the icons, or 0 for none.
    pub icon: f32,
    /// Whether icons are left out to save room, which both edges do or neither.
    pub plain: bool,
    cost: f32,
}

impl<'a> Edge<'a> {
    /// The ways worth trying for these categories, when a label should take no more than `widest`.
    pub fn ways(grid: &Grid, categories: &[u8], pen: Pen<'a>, widest: f32) -> Vec<Self> {
        let natural = Self::natural(grid, categories, pen);
        let word = most(natural.labels().map(|label| label.text.widest_word()));
        let mut ways = vec![natural.clone()];
        for measure in [widest * 1.6, widest, word] {
            if measure < natural.measure && (measure >= word || word > widest) {
                ways.push(natural.clone().wrapped(measure, measure < word));
            }
        }
        let cost = if natural.icon > 0.0 { NO_ICONS } else { 0.0 };
        let plain =
            |way: &Self| Self { icon: 0.0, plain: true, cost: way.cost + cost, ..way.clone() };
        ways.extend(ways.iter().map(plain).collect::<Vec<_>>());
        ways
    }

    /// The rows' last resort: no category names, and labels cut short to this depth if they can
    /// still be told apart. The columns and the answer table have them all in full.
    pub fn shortened(grid: &Grid, categories: &[u8], pen: Pen<'a>, depth: f32) -> Option<Self> {
        let mut edge = Self::natural(grid, categories, pen);
        edge.measure = edge.measure.min(depth - 2.0 * PADDING);
        for group in &mut edge.groups {
            group.name = None;
            let mut seen = BTreeSet::new();
            for label in &mut group.labels {
                let short = pen.shortened(grid.value(label.item), pen.body(), edge.measure)?;
                label.text = pen.text(&short, pen.body()).tight();
                seen.insert(short).then_some(())?;
            }
        }
        Some(Self { icon: 0.0, plain: true, cost: SHORTENED, ..edge })
    }

    fn natural(grid: &Grid, categories: &[u8], pen: Pen<'a>) -> Self {
        let group = |&category: &u8| {
            let label = |value| {
                let item = Item { category, value };
                Label { item, text: pen.text(grid.value(item), pen.body()).tight(), thickness: 0.0 }
            };
            let name = pen.text(&grid.categories[usize::from(category)].name, pen.body().bold());
            Group {
                name: Some(name.tight()),
                labels: (0..grid.people() as u8).map(label).collect(),
            }
        };
        let groups = categories.iter().map(group).collect();
        let edge = Self { groups, measure: 0.0, icon: 0.0, plain: false, cost: 0.0 };
        let measure = most(edge.labels().map(|label| label.text.width()));
        let has_icons = edge.labels().any(|label| icon_of(grid, label.item).is_some());
        Self { measure, icon: if has_icons { (pen.size * 1.25).min(16.0) } else { 0.0 }, ..edge }
    }

    fn wrapped(mut self, measure: f32, breaks_words: bool) -> Self {
        for label in self.groups.iter_mut().flat_map(|group| &mut group.labels) {
            if label.text.width() > measure {
                label.thickness = label.text.height(measure) + 1.0;
            }
        }
        Self { measure, cost: if breaks_words { BROKEN_WORD } else { WRAPPED }, ..self }
    }

    /// Whether every label has all its words, unbroken.
    pub fn is_whole(&self) -> bool {
        self.cost < SHORTENED
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label<'a>> {
        self.groups.iter().flat_map(|group| &group.labels)
    }

    /// The length of all the blocks along this edge.
    pub fn length(&self, cell: f32) -> f32 {
        self.groups.iter().map(|group| group.length(cell)).sum()
    }

    /// The thickness of the band that holds the categories' names.
    pub fn band(&self, cell: f32) -> f32 {
        let thickness = |group: &Group| {
            let length =
                if group.name_fits(cell) { group.length(cell) - 2.0 } else { f32::INFINITY };
            Some(group.name.as_ref()?.height(length))
        };
        most(self.groups.iter().filter_map(thickness).map(|thickness| thickness + 3.0))
    }

    /// How far the labels, with their icons, reach from the squares.
    pub fn reach(&self) -> f32 {
        let icon = if self.icon > 0.0 { self.icon + 2.5 } else { 0.0 };
        self.measure + icon + 2.0 * PADDING
    }

    /// How much worse than plain labels these look beside squares of this side.
    pub fn cost(&self, cell: f32) -> f32 {
        let uneven = self.labels().any(|label| label.thickness > cell);
        let costs =
            [(uneven, UNEVEN), (!self.groups.iter().all(|group| group.name_fits(cell)), SHORTENED)];
        self.cost + costs.iter().filter(|cost| cost.0).map(|cost| cost.1).sum::<f32>()
    }
}
