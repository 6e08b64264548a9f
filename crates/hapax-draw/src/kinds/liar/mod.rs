//! A liar case: the cards, the room and the proof.

mod room;

use hapax_model::liar::{GOAL, Height, Liar, Person, RULES, Step, Technique};
use hapax_model::{Variant, text};

use super::{About, Board, Printable, Reason, Reveal, Room, shown};
use crate::canvas::{Align, Drawing, Ink, Stroke, most};
use crate::outline::Outline;
use crate::pen::Pen;
use crate::text::Text;

const ABOUT: About = About {
    name: "Who lied?",
    plural: "Who lied?",
    tips: &[
        "The plan shows the room from above. Tall things are dark, low things are pale, and \
         walls are bricked. A letter in a circle shows where someone stood; the rest could have \
         been on any empty square. In an answer, the liar's circle is dark.",
        "Take one card at a time and pencil in where that person could stand if it were true. \
         When some cards cannot all be true, the liar is among them and everyone else is \
         cleared. Go on until one name is left.",
    ],
    spelled_out: 0,
    answer_width: 12.0,
};

/// The space inside a card's edge.
const PADDING: f32 = 5.0;

impl Printable for Liar {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn rules(&self) -> String {
        format!("{GOAL} {}", RULES.join(" "))
    }

    fn title(&self) -> Option<&str> {
        shown(&self.display, "title")
    }

    fn story(&self) -> Option<&str> {
        shown(&self.display, "story")
    }

    /// The cards, two abreast where there is room.
    fn clues(&self, pen: Pen, width: f32) -> Vec<Drawing> {
        let abreast = if width >= 30.0 * pen.size { 2 } else { 1 };
        let gap = pen.gap() * 0.6;
        let each = (width + gap) / abreast as f32 - gap;
        let row = |people: &[Person]| {
            let faces: Vec<Drawing> =
                people.iter().map(|person| card(person, pen, each - 2.0 * PADDING)).collect();
            let height = most(faces.iter().map(|face| face.height)) + 1.4 * PADDING;
            Drawing::row(faces.into_iter().map(|face| framed(face, each, height)), gap)
        };
        self.people.chunks(abreast).map(row).collect()
    }

    fn board(&self, pen: Pen, room: Room, reveal: Option<Reveal>) -> Option<Board> {
        let mut under = vec![room::key(self, pen, room.width)];
        under.extend(match reveal {
            Some(reveal) => verdict(reveal, pen, room.width),
            None => self.form(pen, room.width).filter(|_| room.with_form),
        });
        let under = Drawing::stack(under, pen.gap(), Align::Centre);
        let height = room.height - under.height - pen.gap() * 0.6;
        let Board { drawing, cell } = room::draw(self, pen, Room { height, ..room }, reveal)?;
        let drawing = Drawing::stack([drawing, under], pen.gap() * 0.6, Align::Centre);
        Some(Board { drawing, cell })
    }

    fn form(&self, pen: Pen, width: f32) -> Option<Drawing> {
        Some(pen.blank("The liar is", pen.body().bold(), width.min(20.0 * pen.size)))
    }

    /// The name, and the plan too if it shows where everyone stood.
    fn answer(&self, pen: Pen, room: Room, reveal: Reveal, _shares: bool) -> Option<Drawing> {
        let verdict = verdict(reveal, pen.less(1.0), room.width)?;
        let height = room.height - verdict.height - 3.0;
        let plan = match reveal.arrangement {
            Some(_) => room::draw(self, pen, Room { height, ..room }, Some(reveal))?.drawing,
            None => Drawing::default(),
        };
        Some(Drawing::stack([verdict, plan], 3.0, Align::Left))
    }

    fn hints(&self, steps: &[hapax_model::Step]) -> Vec<String> {
        let steps = || steps.iter().filter_map(Self::step_of);
        let first = |technique| steps().find(|step: &&Step| step.technique == technique);
        let places = first(Technique::Places).and_then(|step| step.places.first());
        let start = places.map(|it| format!("Work out where {} could have stood.", it.person));
        let clash = first(Technique::Clash).filter(|step| step.cards.len() > 1).map(|step| {
            let cards = text::list(&step.cards, "and");
            let all = if step.cards.len() == 2 { "both" } else { "all" };
            format!("Can {cards} {all} be telling the truth?")
        });
        let cleared = steps().flat_map(|step| &step.marks).rfind(|mark| mark.cleared);
        let cleared = cleared.map(|mark| format!("{} is telling the truth.", mark.person));
        [start, clash, cleared].into_iter().flatten().collect()
    }

    fn reasoning(&self, steps: &[hapax_model::Step]) -> Vec<Reason> {
        steps.iter().map(|step| step.text().to_owned().into()).collect()
    }
}

fn verdict(reveal: Reveal, pen: Pen, width: f32) -> Option<Drawing> {
    let text = pen.text("The liar is ", pen.body());
    let text = text.add(Liar::answer_of(reveal.answer)?, pen.body().bold()).add(".", pen.body());
    Some(text.wrapped(width, Align::Left))
}

/// Who is speaking, how tall they are, where they stood if that is known, and what they say.
fn card(person: &Person, pen: Pen, width: f32) -> Drawing {
    let height = if person.height == Height::Tall { "tall" } else { "low" };
    let place = person.at.map(|square| format!("at\u{a0}{square}"));
    let facts = [shown(&person.display, "role"), Some(height), place.as_deref()];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let speaker = Text::new(pen)
        .icon(shown(&person.display, "icon").unwrap_or_default(), pen.size * 1.15)
        .add(&person.name, pen.body().bold())
        .add(&format!(" ({facts})"), pen.less(1.0).body());
    let words = shown(&person.display, "text").map_or_else(|| person.card_text(), str::to_owned);
    Drawing::stack([speaker.block(width), pen.paragraph(&words, width)], 0.0, Align::Left)
}

fn framed(face: Drawing, width: f32, height: f32) -> Drawing {
    let mut card = Drawing::new(width, height);
    let edge = Outline::rounded((0.5, 0.5), width - 1.0, height - 1.0, 4.0);
    card.stroke(edge, Stroke::thin(Ink::Quiet));
    card.put((PADDING, 0.7 * PADDING), face);
    card
}
