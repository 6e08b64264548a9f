//! The middle of a clash in words: follows its argument look by look, up to the break.

use std::collections::BTreeMap;

use hapax_model::liar::{Height, Sight};
use hapax_model::text::list;

use super::case::Link;
use super::phrases::{Teller, between};
use super::search::{Places, Supposition};
use super::squares::Squares;
use super::techniques::{Argument, Chain, Look};

/// A split into more tries than this is summed up.
const MOST_TRIES_TOLD: usize = 6;

/// An argument as it is told and drawn.
#[derive(Default)]
pub struct Told<const W: usize> {
    pub sentences: Vec<String>,
    /// The last squares of each person it speaks of.
    pub shaded: BTreeMap<usize, Squares<W>>,
    pub sights: Vec<Sight>,
}

impl<const W: usize> Teller<'_, W> {
    pub fn argument(self, supposed: &Supposition<W>, argument: &Argument) -> Told<W> {
        let mut told = Told::default();
        match argument {
            Argument::Nowhere(person) => {
                told.sentences.push(format!("Then {} has nowhere to stand.", self.name(*person)));
            }
            Argument::Flat([saw, denial]) => {
                let (said, denied) = (self.claim(*saw), self.claim(*denial));
                let why =
                    if saw.speaker == denial.speaker { "" } else { ", yet sight works both ways" };
                told.sentences.push(format!("Then {said} and {denied}{why}."));
            }
            Argument::Chain(chain) => self.chain(supposed, supposed.places, chain, &mut told),
            Argument::Split { person, tries } => self.split(supposed, *person, tries, &mut told),
        }
        told
    }

    fn split(
        self,
        supposed: &Supposition<W>,
        person: usize,
        tries: &[(usize, Option<Chain>)],
        told: &mut Told<W>,
    ) {
        let (name, squares) = (self.name(person), supposed.places[person]);
        told.shaded.insert(person, squares);
        told.sentences.push(format!("{name} is on {}: try each in turn.", self.one_of(squares)));
        for (square, chain) in tries.iter().take(MOST_TRIES_TOLD) {
            told.sentences.push(format!("Put {name} on {}.", self.case.views.floor[*square]));
            let (mut places, mut inner) = (supposed.places, Told::default());
            places[person] = Squares::only(*square);
            match chain {
                Some(chain) => self.chain(supposed, places, chain, &mut inner),
                None => inner.sentences.push("Every way to place the rest breaks a claim.".into()),
            }
            told.sentences.append(&mut inner.sentences);
        }
        if tries.len() > MOST_TRIES_TOLD {
            told.sentences.push(format!("Every other square for {name} fails too."));
        }
    }

    fn chain(
        self,
        supposed: &Supposition<W>,
        mut places: Places<W>,
        chain: &[Look],
        told: &mut Told<W>,
    ) {
        for &look in chain {
            let (from, before) = (places[look.from], places[look.onto]);
            let after = supposed.after(look, &places);
            told.sentences.push(match look.link {
                None => self.taken(look, from, after),
                Some(_) if from.is_single() && from == before => self.taken(look, from, after),
                Some(link) if after.is_empty() => self.dead_end(link, &places),
                Some(link) => self.narrowing(look, link, from, after),
            });
            let drawn = if after.is_empty() { before } else { after };
            told.sights.extend(look.link.iter().flat_map(|&l| self.sights_across(l, from, drawn)));
            told.shaded.extend([(look.from, from), (look.onto, drawn)]);
            places[look.onto] = after;
        }
        let stranded = chain.last().is_some_and(|look| places[look.onto].is_empty());
        if let Some((people, squares)) = supposed.crowd(&places).filter(|_| !stranded) {
            told.shaded.extend(people.iter().map(|person| (person, places[person])));
            let (people, squares) = (self.all_of(people), self.listed(squares, "and"));
            told.sentences.push(format!("But {people} cannot all fit on {squares}."));
        }
    }

    fn taken(self, look: Look, square: Squares<W>, after: Squares<W>) -> String {
        let (from, onto, square) =
            (self.name(look.from), self.name(look.onto), self.one_of(square));
        if after.is_empty() {
            format!("But {from} and {onto} both need {square}, and they cannot share it.")
        } else {
            format!("{from} has taken {square}, so {onto} is on {}.", self.one_of(after))
        }
    }

    fn narrowing(self, look: Look, link: Link, source: Squares<W>, after: Squares<W>) -> String {
        let (claim, from, onto) = (self.claim(link), self.name(look.from), self.name(look.onto));
        let (source, after) = (self.one_of(source), self.one_of(after));
        let hidden = if link.saw { "" } else { "out of sight " };
        format!("{claim}, so with {from} on {source}, {onto} must be {hidden}on {after}.")
    }

    /// Told from the speaker's side, whichever way the look went.
    fn dead_end(self, link: Link, places: &Places<W>) -> String {
        let (speaker, other) = (self.name(link.speaker), self.name(link.other));
        let (near, far) = (places[link.speaker], places[link.other]);
        let sights = self.sights_across(link, near, far);
        let (claims, done) = if link.saw { ("claims", "seen") } else { ("claims not", "missed") };
        let mut text = format!(
            "{speaker} {claims} to have seen {other}. But from {}, {speaker} could not have {done} {other} on {}",
            self.one_of(near),
            self.one_of(far)
        );
        let shared = !(near & far).is_empty();
        if link.saw {
            text += &self.why_unseen(link, &sights, near, far);
        } else {
            let passed = self.fillers(sights.iter().flat_map(|s| between(s.from, s.to)));
            if !passed.is_empty() {
                text += &format!(": both are tall enough to see over {}", list(&passed, "and"));
            }
        }
        text + if shared { ", and they cannot share a square." } else { "." }
    }

    fn why_unseen(self, link: Link, sights: &[Sight], near: Squares<W>, far: Squares<W>) -> String {
        let (shared, all_in_line) =
            (!(near & far).is_empty(), sights.len() == near.len() * far.len());
        let blocks = || sights.iter().filter_map(|sight| sight.by);
        let blockers = self.fillers(blocks());
        if blockers.is_empty() {
            return if shared { "" } else { ": they share no row or column" }.into();
        }
        let verb = if blockers.len() > 1 { "are" } else { "is" };
        let lined_up = if all_in_line { "" } else { "where they line up, " };
        let mut text = format!(": {lined_up}{} {verb} in the way", list(&blockers, "and"));
        let low = [link.speaker, link.other].into_iter().find(|&p| self.case.people()[p].low);
        if let Some(low) =
            low.filter(|_| blocks().any(|by| self.height_at(by) == Some(Height::Low)))
        {
            text += &format!(", since {} is low", self.name(low));
        }
        text
    }
}
