//! Marks in English: "Ben did not use oven 1 or 2, and Ada baked the plum cake".

use hapax_model::grid::Item;
use hapax_model::text;

use super::clue::prominence;
use crate::grid::deduction::Fact;
use crate::scene::{Entry, Voice};

/// Says all these marks, gathered by whom they are about. Items in `leads` are the subjects where
/// they can be.
pub(super) fn say(voice: &Voice, facts: &[Fact], leads: &[Item]) -> String {
    let rank = |item: Item| {
        let lead = leads.iter().position(|&lead| lead == item);
        (lead.unwrap_or(usize::MAX), prominence(item, voice))
    };
    let turn = |&Fact { a, b, same }: &Fact| match rank(a) <= rank(b) {
        true => Fact { a, b, same },
        false => Fact { a: b, b: a, same },
    };
    let mut facts: Vec<Fact> = facts.iter().map(turn).collect();
    facts.sort_by_key(|fact| (!fact.same, rank(fact.a), fact.b));
    facts.dedup();
    // A name makes a poor object, so it becomes the subject of a clause of its own.
    let one_clause = |first: &Fact, next: &Fact| {
        (first.a, first.same, voice.is_name(first.b)) == (next.a, next.same, voice.is_name(next.b))
    };
    let clause = |facts: &[Fact]| {
        let others: Vec<Item> = facts.iter().map(|fact| fact.b).collect();
        about(voice, facts[0].a, &others, facts[0].same)
    };
    join(facts.chunk_by(one_clause).map(clause).collect())
}

/// One clause: `subject` has all of `others`, or has none of them.
fn about(voice: &Voice, subject: Item, others: &[Item], same: bool) -> String {
    let subject = voice.entry(subject);
    if voice.is_name(others[0]) {
        let names: Vec<&str> = others.iter().map(|&i| voice.entry(i).who.text.as_str()).collect();
        let (who, verb) = match (same, &names[..]) {
            (true, _) => (text::list(&names, "and"), &subject.verb),
            (false, [only]) => ((*only).to_owned(), &subject.denial),
            (false, [first, second]) => (format!("neither {first} nor {second}"), &subject.verb),
            (false, _) => (format!("none of {}", text::list(&names, "and")), &subject.verb),
        };
        return format!("{who} {verb} {}", subject.object.text);
    }
    let deeds = match same {
        true => deeds(voice, others, |entry| &entry.verb, "and"),
        false => deeds(voice, others, |entry| &entry.denial, "or"),
    };
    format!("{} {}", subject.who.text, text::list(&deeds, "and"))
}

/// Says that `subject` has one of these values, which are of one category.
pub(super) fn one_of(voice: &Voice, subject: Item, values: &[Item]) -> String {
    let deeds = deeds(voice, values, |entry| &entry.verb, "or");
    format!("{} {}", voice.entry(subject).who.text, text::list(&deeds, "or"))
}

/// A verb and its objects for each run of items that share a category and a verb.
fn deeds(
    voice: &Voice,
    items: &[Item],
    verb: fn(&Entry) -> &String,
    last_word: &str,
) -> Vec<String> {
    let share_verb = |&a: &Item, &b: &Item| {
        a.category == b.category && voice.entry(a).verb == voice.entry(b).verb
    };
    let deed = |items: &[Item]| {
        let entries: Vec<&Entry> = items.iter().map(|&item| voice.entry(item)).collect();
        format!("{} {}", verb(entries[0]), objects(&entries, last_word))
    };
    items.chunk_by(share_verb).map(deed).collect()
}

/// "the lemon or plum cake" where the objects differ in their labels alone, else each in full.
fn objects(entries: &[&Entry], last_word: &str) -> String {
    let parts: Vec<_> = entries.iter().map(|entry| entry.object.parts()).collect();
    let (before, _, after) = parts[0];
    let stand_apart = (before.is_empty() || before.ends_with(' '))
        && (after.is_empty() || after.starts_with(' '));
    if stand_apart && parts.iter().all(|part| (part.0, part.2) == (before, after)) {
        let labels: Vec<&str> = parts.iter().map(|part| part.1).collect();
        return format!("{before}{}{after}", text::list(&labels, last_word));
    }
    let whole: Vec<&str> = entries.iter().map(|entry| entry.object.text.as_str()).collect();
    text::list(&whole, last_word)
}

fn join(mut clauses: Vec<String>) -> String {
    let last = clauses.pop().unwrap_or_default();
    if clauses.is_empty() {
        return last;
    }
    let is_tangled = clauses.len() > 1 && clauses.iter().chain([&last]).any(|c| c.contains(','));
    let stop = if is_tangled { "; " } else { ", " };
    format!("{}{stop}and {last}", clauses.join(stop))
}
