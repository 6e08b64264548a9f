//! The forms of a typed clue, and every way that a line fits one.

use std::ops::Range;

use super::names::Names;
use super::tokens::{Token, span_of};
use crate::grid::{Item, Rule};

type Build = fn(&[Item], u8, u8) -> Rule;

/// `_` is an item, `*` more items in a list, `#` a number of places, and `@` may be `in Category`.
/// The builder gets the items, the places and the ordered category.
const FORMS: &[(&str, Build)] = &[
    ("_ is _", |i, _, _| Rule::Is { a: i[0], b: i[1] }),
    ("_ is not _", |i, _, _| Rule::IsNot { a: i[0], b: i[1] }),
    ("_ isn't _", |i, _, _| Rule::IsNot { a: i[0], b: i[1] }),
    ("_ is either _ or _", |i, _, _| Rule::Either { a: i[0], options: [i[1], i[2]] }),
    ("_ is neither _ nor _", |i, _, _| Rule::Neither { a: i[0], options: [i[1], i[2]] }),
    ("_ is before _ @", |i, _, order| Rule::Before { a: i[0], b: i[1], order }),
    ("_ is after _ @", |i, _, order| Rule::Before { a: i[1], b: i[0], order }),
    ("_ is # after _ @", |i, steps, order| Rule::Offset { a: i[0], b: i[1], order, steps }),
    ("_ is # before _ @", |i, steps, order| Rule::Offset { a: i[1], b: i[0], order, steps }),
    ("_ is next to _ @", |i, _, order| Rule::NextTo { a: i[0], b: i[1], order }),
    ("_ is # apart from _ @", |i, steps, order| Rule::Apart { a: i[0], b: i[1], order, steps }),
    ("_ is between _ and _ @", |i, _, order| Rule::Between { a: i[0], ends: [i[1], i[2]], order }),
    ("_ and _ are _ and _ in some order", |i, _, _| Rule::Pairs {
        left: [i[0], i[1]],
        right: [i[2], i[3]],
    }),
    ("_ * are all different", |i, _, _| Rule::AllDifferent { items: i.to_vec() }),
];

const NUMBERS: [&str; 11] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"];

/// The words that the forms are made of.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    let words = FORMS.iter().flat_map(|(form, _)| form.split(' '));
    words.filter(|word| word.starts_with(char::is_alphabetic))
}

/// A number of places, in digits or as a word.
pub(super) fn number(token: &Token) -> Option<u8> {
    let spelt = || (1..).zip(NUMBERS).find(|(_, word)| token.is(word)).map(|(number, _)| number);
    token.key.parse().ok().or_else(spelt)
}

/// One way to read a line.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// The items, and where each stands in the line.
    pub items: Vec<(Item, Range<usize>)>,
    steps: u8,
    /// The category after `in`.
    pub order: Option<u8>,
    /// Whether the form compares places.
    pub compares: bool,
    form: usize,
}

impl Reading {
    /// The rule, comparing in `order` if it compares.
    pub fn rule(&self, order: u8) -> Rule {
        let items: Vec<_> = self.items.iter().map(|(item, _)| *item).collect();
        FORMS[self.form].1(&items, self.steps, order)
    }
}

/// What the forms made of a line.
#[derive(Default)]
pub(super) struct Fit {
    /// At most two readings.
    pub readings: Vec<Reading>,
    /// The most tokens that any form got through, and what it wanted next.
    pub furthest: (usize, Vec<&'static str>),
}

/// Tries every form on the tokens. Values may be several words, so each way of cutting is tried.
pub(super) fn fit(tokens: &[Token], names: &Names) -> Fit {
    // Values that overlap could be cut in more ways than there is time for.
    const FUEL: usize = 20_000;
    let mut search = Search { tokens, names, fuel: FUEL, fit: Fit::default() };
    for (form, (parts, _)) in FORMS.iter().enumerate() {
        let parts: Vec<_> = parts.split(' ').collect();
        let mut reading = Reading { form, compares: parts.contains(&"@"), ..Reading::default() };
        search.go(&parts, 0, &mut reading);
    }
    if search.fuel == 0 && search.fit.readings.len() < 2 {
        return Fit::default();
    }
    search.fit
}

struct Search<'a> {
    tokens: &'a [Token],
    names: &'a Names<'a>,
    fuel: usize,
    fit: Fit,
}

impl Search<'_> {
    fn go(&mut self, parts: &[&'static str], at: usize, reading: &mut Reading) {
        const LONGEST_LIST: usize = crate::limits::GRID_PEOPLE * crate::limits::GRID_CATEGORIES;
        if self.fuel == 0 || self.fit.readings.len() == 2 {
            return;
        }
        self.fuel -= 1;
        let rest = &self.tokens[at..];
        let Some((&part, later)) = parts.split_first() else {
            if rest.is_empty() {
                self.fit.readings.push(reading.clone());
            }
            return self.wanted(at, "");
        };
        match part {
            "_" => {
                self.wanted(at, part);
                for (item, length) in self.names.items_at(rest) {
                    reading.items.push((item, span_of(&rest[..length])));
                    self.go(later, at + length, reading);
                    reading.items.pop();
                }
            }
            "*" => {
                let comma = rest.first().filter(|token| token.is(",")).map(|_| at + 1);
                if let Some(next) = self.after_word(at, "and").or(comma)
                    && reading.items.len() < LONGEST_LIST
                {
                    self.go(&[&["_"], parts].concat(), next, reading);
                }
                if reading.items.len() > 1 {
                    self.go(later, at, reading);
                }
            }
            "#" => {
                if let Some(steps) = rest.first().and_then(number) {
                    reading.steps = steps;
                    self.go(later, at + 1, reading);
                }
            }
            "@" => {
                self.go(later, at, reading);
                let Some(next) = self.after_word(at, "in") else { return };
                self.wanted(next, part);
                for (category, length) in self.names.categories_at(&self.tokens[next..]) {
                    reading.order = Some(category);
                    self.go(later, next + length, reading);
                    reading.order = None;
                }
            }
            word => match self.after_word(at, word) {
                Some(next) => self.go(later, next, reading),
                None => self.wanted(at, word),
            },
        }
    }

    /// Where the line goes on if this word is next, with or without a comma before it.
    fn after_word(&self, at: usize, word: &str) -> Option<usize> {
        let at = at + usize::from(self.tokens.get(at)?.is(","));
        self.tokens.get(at)?.is(word).then_some(at + 1)
    }

    fn wanted(&mut self, at: usize, part: &'static str) {
        let (furthest, wanted) = &mut self.fit.furthest;
        if at > *furthest {
            (*furthest, *wanted) = (at, Vec::new());
        }
        if at == *furthest && !wanted.contains(&part) {
            wanted.push(part);
        }
    }
}
