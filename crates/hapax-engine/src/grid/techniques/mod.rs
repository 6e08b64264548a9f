//! The four techniques, and the pencil that applies the first three to a sheet.
//!
//! A technique only looks: it lists the moves that are open, and the pencil takes one or all.

mod chain;
mod contradiction;
mod direct;
mod evidence;
mod lanes;
mod reading;

use hapax_model::grid::{Item, Rule, Technique};

pub(super) use self::contradiction::Supposer;
pub(super) use self::evidence::{deduction, evidence, technique};
use super::deduction::{Fact, Why};
use super::frame::{Frame, ItemSet, Values, each};
use super::sheet::Sheet;

/// Moves that are open, each with at least one mark that the sheet lacks.
#[derive(Default)]
struct Moves {
    moves: Vec<Move>,
    marks: Vec<Fact>,
    /// Where the marks of the move in hand start.
    start: usize,
}

struct Move {
    why: Why,
    cause: Option<Fact>,
    marks: std::ops::Range<usize>,
}

impl Moves {
    fn clear(&mut self) {
        self.moves.clear();
        self.marks.clear();
        self.start = 0;
    }

    #[inline]
    fn mark(&mut self, sheet: &Sheet, fact: Fact) {
        if !sheet.has(fact) {
            self.marks.push(fact);
        }
    }

    /// Crosses `item` for every value of a category but these.
    #[inline]
    fn keep_only(&mut self, sheet: &Sheet, item: Item, category: u8, kept: Values) {
        for value in each(sheet.open(item).values(category) & !kept) {
            self.marks.push(Fact::cross(item, Item { category, value }));
        }
    }

    /// Makes a move of the marks since the last one, if there are any.
    #[inline]
    fn close(&mut self, why: Why, cause: Option<Fact>) {
        if self.marks.len() > self.start {
            self.moves.push(Move { why, cause, marks: self.start..self.marks.len() });
            self.start = self.marks.len();
        }
    }
}

/// A sheet being solved. The clues are passed to each call, since the maker adds to them as it goes.
pub(super) struct Pencil {
    pub sheet: Sheet,
    open: Moves,
    /// How many clues have been picked up.
    clues_known: usize,
    /// The clues to be read that may still have something to say on their face.
    unstated: Vec<usize>,
    /// How many marks each rule has already been tried on.
    seen: Seen,
}

#[derive(Default)]
struct Seen {
    by_os: usize,
    by_carries: usize,
    by_chains: usize,
}

impl Pencil {
    pub fn new(frame: Frame) -> Self {
        let open =
            Moves { moves: Vec::with_capacity(64), marks: Vec::with_capacity(128), start: 0 };
        let (sheet, seen) = (Sheet::new(frame), Seen::default());
        Self { sheet, open, clues_known: 0, unstated: Vec::new(), seen }
    }

    /// Makes every mark that techniques up to `hardest` can, or stops at a break.
    pub fn finish(&mut self, rules: &[Rule], hardest: Technique) {
        loop {
            self.finish_direct(rules);
            if self.sheet.is_broken() {
                return;
            }
            if hardest >= Technique::Reading {
                self.find_readings(rules);
            }
            if hardest >= Technique::Chain && self.open.moves.is_empty() {
                let touched = touched(&self.sheet, advance(&mut self.seen.by_chains, &self.sheet));
                chain::find(&self.sheet, touched, &mut self.open);
            }
            if !self.take_all() {
                return;
            }
        }
    }

    /// Makes every direct mark. An O spares a row of carried crosses, so Os come first.
    pub fn finish_direct(&mut self, rules: &[Rule]) {
        self.open.clear();
        let mut new_clues = self.clues_known < rules.len();
        for (clue, rule) in rules.iter().enumerate().skip(self.clues_known) {
            if evidence::technique_of(rule) == Technique::Direct {
                direct::state(&self.sheet, clue, rule, &mut self.open);
            } else {
                self.unstated.push(clue);
            }
        }
        self.clues_known = rules.len();
        self.take_all();
        while !self.sheet.is_broken()
            && (new_clues || self.seen.by_carries < self.sheet.marks().len())
        {
            let since = advance(&mut self.seen.by_os, &self.sheet);
            if std::mem::take(&mut new_clues) || since < self.sheet.marks().len() {
                direct::find_os(&self.sheet, rules, since, &mut self.open);
            }
            if self.open.moves.is_empty() {
                let touched = touched(&self.sheet, advance(&mut self.seen.by_carries, &self.sheet));
                direct::find_carried_crosses(&self.sheet, touched, &mut self.open);
            }
            self.take_all();
        }
    }

    /// Takes one reading, if any is open.
    pub fn read_once(&mut self, rules: &[Rule]) -> bool {
        self.find_readings(rules);
        let any = !self.open.moves.is_empty();
        self.take_best();
        any
    }

    /// Takes one chain, and says how many were open.
    pub fn chain_once(&mut self) -> usize {
        chain::find(&self.sheet, self.sheet.frame.items(), &mut self.open);
        // Each chain is found from both its items.
        let chains = self.open.moves.len() / 2;
        self.take_best();
        chains
    }

    /// Takes at once every move that the marks from position `since` on have opened.
    fn round(&mut self, rules: &[Rule], since: usize) -> bool {
        let touched = touched(&self.sheet, since);
        direct::find_os(&self.sheet, rules, since, &mut self.open);
        direct::find_carried_crosses(&self.sheet, touched, &mut self.open);
        reading::find(&self.sheet, rules, &mut self.open);
        chain::find(&self.sheet, touched, &mut self.open);
        self.take_all()
    }

    /// Forgets the last clues, whose marks are not on the sheet.
    pub fn put_down_clues_from(&mut self, first: usize) {
        self.clues_known = first;
        self.unstated.retain(|&clue| clue < first);
    }

    /// Goes back to an earlier sheet, on which nothing was open.
    pub fn rub_out_from(&mut self, position: usize) {
        self.sheet.rub_out_from(position);
        self.seen = Seen { by_os: position, by_carries: position, by_chains: position };
    }

    fn find_readings(&mut self, rules: &[Rule]) {
        self.unstated.retain(|&clue| {
            let before = self.open.moves.len();
            reading::state(&self.sheet, clue, &rules[clue], &mut self.open);
            self.open.moves.len() > before
        });
        reading::find(&self.sheet, rules, &mut self.open);
    }

    fn take_all(&mut self) -> bool {
        let any = !self.open.moves.is_empty();
        for Move { why, cause, marks } in &self.open.moves {
            self.sheet.take(*why, *cause, &self.open.marks[marks.clone()]);
        }
        self.open.clear();
        any
    }

    /// As a person does, reads each clue on its face first, and then goes for the move that comes
    /// nearest to an O.
    fn take_best(&mut self) {
        let squares_left = |open: &&Move| {
            let marks = &self.open.marks[open.marks.clone()];
            let Fact { a, b, same } = marks[0];
            match open.why {
                Why::Stated { .. } => 0,
                _ if same => 1,
                _ => self.sheet.open(a).values(b.category).count_ones() as usize - marks.len(),
            }
        };
        if let Some(Move { why, cause, marks }) = self.open.moves.iter().min_by_key(squares_left) {
            self.sheet.take(*why, *cause, &self.open.marks[marks.clone()]);
        }
        self.open.clear();
    }
}

/// Moves a count of marks seen up to date, and returns what it was.
fn advance(seen: &mut usize, sheet: &Sheet) -> usize {
    std::mem::replace(seen, sheet.marks().len())
}

/// The items of the marks from position `since` on.
fn touched(sheet: &Sheet, since: usize) -> ItemSet {
    let mut items = ItemSet::EMPTY;
    for fact in &sheet.marks()[since..] {
        items.insert(fact.a);
        items.insert(fact.b);
    }
    items
}
