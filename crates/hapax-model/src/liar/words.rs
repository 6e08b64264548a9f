//! The rules and the cards in English.

use super::{Claim, Height, Liar, Person, Thing};
use crate::Invalid;
use crate::text::{choose, list};

/// What the player is asked to do.
pub const GOAL: &str = "Everyone stood on a floor square of their own. \
    One card has a false claim on it, and all the other cards are true. Who is the liar?";

/// The rules of sight.
pub const RULES: [&str; 3] = [
    "People see along their row and column, all four ways. Any square of a thing will do.",
    "Walls and tall things block the view. People never do.",
    "A low thing blocks it only if the one looking, or who or what they look for, is low.",
];

impl Height {
    /// The word used in JSON and in a key.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Tall => "tall",
            Self::Low => "low",
        }
    }
}

impl std::str::FromStr for Height {
    type Err = Invalid;

    fn from_str(word: &str) -> Result<Self, Invalid> {
        choose("height", word.trim(), &[Self::Tall, Self::Low], Self::as_str)
    }
}

impl Thing {
    /// Its name in a sentence: `the lamp`.
    pub fn phrase(&self) -> String {
        definite(&self.name)
    }
}

/// Puts "the" before a name, unless it has one or is somebody's: `Gran's chair`.
fn definite(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default();
    let owned = first.starts_with(char::is_uppercase) && (first.replace('’', "'")).ends_with("'s");
    if owned || first.eq_ignore_ascii_case("the") { name.into() } else { format!("the {name}") }
}

impl Claim {
    /// What it is about, in a sentence: `the lamp`, `Otto`.
    pub fn phrase(&self) -> String {
        let thing = self.thing.as_deref().map(definite);
        thing.or_else(|| self.person.clone()).unwrap_or_default()
    }

    /// The claim as a sentence.
    pub fn text(&self) -> String {
        sentence(std::slice::from_ref(self))
    }
}

/// One sentence for claims that are all "saw" or all "did not see".
fn sentence(claims: &[Claim]) -> String {
    let subjects: Vec<String> = claims.iter().map(Claim::phrase).collect();
    if claims.iter().all(|claim| claim.saw) {
        format!("I saw {}.", list(&subjects, "and"))
    } else {
        format!("I did not see {}.", list(&subjects, "or"))
    }
}

impl Person {
    /// Their whole card, as they would say it.
    pub fn card_text(&self) -> String {
        self.card.chunk_by(|a, b| a.saw == b.saw).map(sentence).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn question(case: &Liar) -> String {
    let mut lines = vec![
        "Here is a room from above, one row of squares a line. \
         \".\" is floor, \"#\" is wall, and a letter is a thing."
            .to_owned(),
        String::new(),
    ];
    lines.extend(case.rows.iter().cloned());
    lines.push(String::new());
    for (letter, thing) in &case.things {
        lines.push(format!("{letter}: {} ({})", thing.name, thing.height.as_str()));
    }
    lines.push(String::new());
    lines.extend(RULES.map(String::from));
    lines.push(String::new());
    lines.push("Each person has a card. Rows and columns count from 1 at the top left.".into());
    for person in &case.people {
        let place = person.at.map_or("square unknown".into(), |at| {
            format!("standing in row {}, column {}", at.row + 1, at.column + 1)
        });
        let (name, height) = (&person.name, person.height.as_str());
        lines.push(format!("{name} ({height}, {place}): \"{}\"", person.card_text()));
    }
    lines.push(String::new());
    lines.push(format!("{GOAL} Answer with the name as a JSON string: \"Name\"."));
    lines.join("\n")
}
