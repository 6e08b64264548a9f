//! Refuses a malformed case, naming the cause.

use super::{Claim, Liar, Person};
use crate::limits::{ROOM_PEOPLE, ROOM_SIDE};
use crate::text::{counted, shorten, unknown};
use crate::{Invalid, refuse};

const LONGEST_NAME: usize = 100;

pub(super) fn case(case: &Liar) -> Result<(), Invalid> {
    case.validate_room()?;
    people(case)?;
    for person in &case.people {
        card(case, person).map_err(|cause| cause.within(format!("{}'s card", person.name)))?;
    }
    Ok(())
}

impl Liar {
    /// Checks the rows and the things, and nothing about the people.
    pub fn validate_room(&self) -> Result<(), Invalid> {
        rows(self)?;
        things(self)
    }
}

fn rows(case: &Liar) -> Result<(), Invalid> {
    let (width, height) = (case.width(), case.rows.len());
    if width > ROOM_SIDE || height > ROOM_SIDE {
        refuse!("the room is {width} × {height}, over the limit of {ROOM_SIDE} × {ROOM_SIDE}");
    }
    for (index, row) in case.rows.iter().enumerate() {
        let length = row.chars().count();
        if length != width {
            refuse!("row {} has {}, but row 1 has {width}", index + 1, counted(length, "square"));
        }
    }
    if width == 0 {
        refuse!("the room has no squares: its rows are empty");
    }
    for (square, letter) in case.squares() {
        if [Liar::FLOOR, Liar::WALL].contains(&letter) {
            continue;
        }
        if !letter.is_alphabetic() {
            refuse!("{letter:?} at {square} is not floor (.), a wall (#) or a thing's letter");
        }
        if !case.things.contains_key(&letter) {
            refuse!("the letter \"{letter}\" at {square} has no thing: add it to \"things\"");
        }
    }
    Ok(())
}

fn things(case: &Liar) -> Result<(), Invalid> {
    if case.things.len() > ROOM_SIDE * ROOM_SIDE {
        refuse!("there are {} things, over the limit of {}", case.things.len(), ROOM_SIDE.pow(2));
    }
    for (&letter, thing) in &case.things {
        name(&thing.name).map_err(|cause| cause.within(format!("thing {letter:?}")))?;
        if !letter.is_alphabetic() {
            refuse!("the {} is marked {letter:?}, but a thing's mark is a letter", thing.name);
        }
        let mut earlier = case.things.range(..letter);
        if let Some((other, _)) = earlier.find(|(_, other)| other.name == thing.name) {
            refuse!(
                "\"{other}\" and \"{letter}\" are both named \"{}\": \
                 use one letter for both, or give them different names",
                thing.name
            );
        }
    }
    Ok(())
}

fn people(case: &Liar) -> Result<(), Invalid> {
    let (count, floor) = (case.people.len(), case.squares_of(Liar::FLOOR).count());
    if count > ROOM_PEOPLE {
        refuse!("there are {count} people, over the limit of {ROOM_PEOPLE}");
    }
    if count < 2 {
        refuse!("a case needs at least 2 people, and this has {count}");
    }
    if count > floor {
        refuse!("more people than floor: {count} people, and {}", counted(floor, "floor square"));
    }
    for (index, person) in case.people.iter().enumerate() {
        name(&person.name).map_err(|cause| cause.within(format!("person {}", index + 1)))?;
        let (who, earlier) = (&person.name, &case.people[..index]);
        if earlier.iter().any(|other| other.name == *who) {
            refuse!("two people are named \"{who}\"");
        }
        let Some(at) = person.at else { continue };
        let place = format!("[{}, {}]", at.row, at.column);
        match case.letter_at(at) {
            Some(Liar::FLOOR) => {}
            None => refuse!("{who} stands at {place}, outside the room"),
            Some(Liar::WALL) => refuse!("{who} stands in a wall at {place}, not on the floor"),
            Some(letter) => refuse!(
                "{who} stands on furniture, the {} at {place}, not on the floor",
                case.things[&letter].name
            ),
        }
        if let Some(other) = earlier.iter().find(|other| other.at == Some(at)) {
            refuse!("{} and {who} stand on the same square, {place}", other.name);
        }
    }
    Ok(())
}

fn name(name: &str) -> Result<(), Invalid> {
    if name.trim().is_empty() {
        refuse!("the name is empty");
    }
    if name.chars().count() > LONGEST_NAME {
        refuse!("the name \"{}\" is over the limit of {LONGEST_NAME} letters", shorten(name, 20));
    }
    Ok(())
}

fn card(case: &Liar, speaker: &Person) -> Result<(), Invalid> {
    let claims = speaker.card.len();
    if !(1..=Liar::MOST_CLAIMS).contains(&claims) {
        refuse!("it has {claims} claims, and a card has 1 to {}", Liar::MOST_CLAIMS);
    }
    speaker.card.iter().enumerate().try_for_each(|(index, each)| {
        claim(case, speaker, each).map_err(|cause| cause.within(format!("claim {}", index + 1)))
    })
}

fn claim(case: &Liar, speaker: &Person, claim: &Claim) -> Result<(), Invalid> {
    let absent = |cause: Invalid| Err(cause.within("not in the room"));
    match (&claim.thing, &claim.person) {
        (Some(_), Some(_)) => refuse!("it names both a \"thing\" and a \"person\"; give one"),
        (None, None) => refuse!("it names no \"thing\" and no \"person\""),
        (Some(name), None) => match case.things.iter().find(|(_, thing)| thing.name == *name) {
            Some((&letter, _)) if case.squares_of(letter).next().is_some() => Ok(()),
            Some((letter, _)) => {
                refuse!("the {name} is not in the room: no square has its letter \"{letter}\"")
            }
            None => absent(unknown("thing", name, case.things.values().map(|t| t.name.as_str()))),
        },
        (None, Some(name)) if *name == speaker.name => {
            refuse!("{name} is the speaker, and a claim is about someone else")
        }
        (None, Some(name)) if case.person_named(name).is_some() => Ok(()),
        (None, Some(name)) => {
            absent(unknown("person", name, case.people.iter().map(|p| p.name.as_str())))
        }
    }
}
