//! A step in English: its evidence, then what follows. Each must stand alone as a hint.

use hapax_model::grid::{Grid, Item, Rule};
use hapax_model::text::{capitalised, list};

use super::clue::{Reading, prominence};
use super::marks;
use crate::grid::deduction::{Break, Deduction, Fact, Refutation, Why};
use crate::scene::Voice;

/// More crosses than this from one O are easier to see on the grid than to read.
const MOST_CROSSES_LISTED: usize = 2;

/// Puts one grid's steps into English.
pub(crate) struct Narrator<'a> {
    grid: &'a Grid,
    voice: Voice<'a>,
}

impl<'a> Narrator<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, voice: Voice::of(grid) }
    }

    /// Words one step, at the top level or inside a supposition.
    pub fn tell(&self, step: &Deduction) -> String {
        if let Some(refutation) = &step.refutation {
            return self.supposition(step, refutation);
        }
        let (from, marks) = (&step.from[..], &step.marks[..]);
        match step.why {
            Why::Stated { clue } => self.stated(clue, marks),
            Why::OtherOption { clue } => self.with_clue(clue, from, "so", marks),
            Why::OtherWayRound { clue } => {
                self.with_clue(clue, from, "which leaves one way to pair them:", marks)
            }
            Why::Places { clue, .. } => self.with_clue(clue, from, "so", marks),
            Why::CrossOut => self.cross_out(from, marks),
            Why::LastOpen { category, .. } => {
                let noun = &self.voice.pool(category).noun;
                format!("No other {noun} is possible, so {}.", self.say(marks, &[]))
            }
            Why::Carry { to, source } => self.carry(to, source, step),
            Why::Chain { category } => self.chain(category, step),
            Why::Suppose => self.since(from, marks, &[]),
        }
    }

    fn say(&self, facts: &[Fact], leads: &[Item]) -> String {
        marks::say(&self.voice, facts, leads)
    }

    fn who(&self, item: Item) -> &str {
        &self.voice.entry(item).who.text
    }

    fn since(&self, from: &[Fact], marks: &[Fact], leads: &[Item]) -> String {
        format!("{}, so {}.", capitalised(&self.say(from, leads)), self.say(marks, leads))
    }

    /// The clue in the solver's own words, which a setter's text may not be.
    fn quote(&self, clue: usize) -> String {
        let reading = Reading::of(&self.grid.clues[clue].rule, &self.voice);
        format!("Clue {} says that {}.", clue + 1, reading.say(&reading.wordings[0]).into_clause())
    }

    /// The clue's items, with the one that it is about first.
    fn subjects(&self, clue: usize) -> Vec<Item> {
        let rule = &self.grid.clues[clue].rule;
        let mut items = rule.items();
        let fixed = usize::from(matches!(rule, Rule::Either { .. }));
        items[fixed..].sort_by_key(|&item| prominence(item, &self.voice));
        items
    }

    fn stated(&self, clue: usize, marks: &[Fact]) -> String {
        let rule = &self.grid.clues[clue].rule;
        let (quote, subjects) = (self.quote(clue), self.subjects(clue));
        let people = &self.voice.person[1];
        let is_among = |fact: &Fact, items: &[Item]| {
            !fact.same && items.contains(&fact.a) && items.contains(&fact.b)
        };
        let (differing, rest): (Vec<Fact>, Vec<Fact>) = match rule {
            Rule::Is { .. } | Rule::IsNot { .. } | Rule::Neither { .. } => return quote,
            Rule::AllDifferent { .. } => (Vec::new(), marks.to_vec()),
            Rule::Either { options, .. } => marks.iter().partition(|fact| is_among(fact, options)),
            Rule::Pairs { left, right } => {
                marks.iter().partition(|fact| is_among(fact, left) || is_among(fact, right))
            }
            _ => marks.iter().partition(|fact| is_among(fact, &subjects)),
        };
        let differ = match rule {
            Rule::Either { .. } => format!("The two choices are different {people}, so"),
            Rule::Pairs { .. } => format!("Each pair is two different {people}, so"),
            _ => format!("They must be different {people}, so"),
        };
        let follows = match rule {
            _ if rule.order().is_some() => "There must be room for that, so",
            Rule::AllDifferent { .. } => "So",
            _ => "That leaves no other choice, so",
        };
        let mut text = quote;
        for (lead, facts) in [(differ.as_str(), differing), (follows, rest)] {
            if !facts.is_empty() {
                text += &format!(" {lead} {}.", self.say(&facts, &subjects));
            }
        }
        text
    }

    fn with_clue(&self, clue: usize, from: &[Fact], link: &str, marks: &[Fact]) -> String {
        let (quote, subjects) = (self.quote(clue), self.subjects(clue));
        let marks = self.say(marks, &subjects);
        match from {
            [] => format!("{quote} So {marks}."),
            _ => format!("{quote} We know that {}, {link} {marks}.", self.say(from, &subjects)),
        }
    }

    fn cross_out(&self, from: &[Fact], marks: &[Fact]) -> String {
        let mut pair: Vec<Item> = from.iter().flat_map(|fact| [fact.a, fact.b]).collect();
        pair.sort_by_key(|&item| prominence(item, &self.voice));
        if marks.len() <= MOST_CROSSES_LISTED {
            return self.since(from, marks, &pair);
        }
        let known = capitalised(&self.say(from, &pair));
        format!("{known}, so cross out the rest of that row and column.")
    }

    fn carry(&self, to: Item, source: Item, step: &Deduction) -> String {
        let (link, known) = step.from.split_at(step.from.len().min(1));
        let link = capitalised(&self.say(link, &[]));
        let known = self.say(known, &[source]);
        let carried = step.marks.iter().map(|fact| if fact.a == to { fact.b } else { fact.a });
        // "The same goes for" needs `source` to be the subject of what is known.
        if carried.into_iter().any(|item| self.voice.is_name(item)) {
            return format!("{link}, and {known}. So {}.", self.say(&step.marks, &[to]));
        }
        format!("{link}, and {known}, so the same goes for {}.", self.who(to))
    }

    /// Names the few values left to one item, and says that the other can have none of them.
    fn chain(&self, category: u8, step: &Deduction) -> String {
        let open_to = |item: Item| -> Vec<Item> {
            let values = (0..self.voice.people() as u8).map(|value| Item { category, value });
            values.filter(|&value| !step.from.contains(&Fact::cross(item, value))).collect()
        };
        let Fact { a, b, .. } = step.marks[0];
        let (narrow, other) = if open_to(a).len() <= open_to(b).len() { (a, b) } else { (b, a) };
        let open = open_to(narrow);
        let those = match open.len() {
            0 => return self.since(&step.from, &step.marks, &[a, b]),
            1 => "that is",
            2 => "both are",
            _ => "all of those are",
        };
        format!(
            "The crosses show that {}, and {those} ruled out for {}. So {}.",
            marks::one_of(&self.voice, narrow, &open),
            self.who(other),
            self.say(&step.marks, &[])
        )
    }

    fn supposition(&self, step: &Deduction, refutation: &Refutation) -> String {
        let numbers: Vec<String> = step.clues().iter().map(|clue| (clue + 1).to_string()).collect();
        let means = match &numbers[..] {
            [] => "the grid".to_owned(),
            [only] => format!("clue {only}"),
            several => format!("clues {}", list(several, "and")),
        };
        let outcome = match refutation.broken {
            Break::NoValue { item, category: 0 } if self.voice.is_scene => {
                format!("leaves nobody to be {}", self.who(item))
            }
            Break::NoValue { item, category } => {
                format!("leaves no {} for {}", self.voice.pool(category).noun, self.who(item))
            }
            Break::BothMarks { a, b } => {
                let mut pair = [a, b];
                pair.sort_by_key(|&item| prominence(item, &self.voice));
                let [a, b] = pair.map(|item| self.who(item));
                format!("ends in a clash: {a} must be {b}, yet cannot be")
            }
        };
        format!(
            "Suppose that {}. Following that through {means} {outcome}. So {}.",
            self.say(&[refutation.suppose], &[]),
            self.say(&step.marks, &[])
        )
    }
}
