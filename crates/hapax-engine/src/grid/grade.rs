//! How hard a solution was.

use hapax_model::grid::{Rule, Technique};
use hapax_model::{Band, Grade, Score};

use super::frame::Frame;
use super::solver::{Hurdle, Worked};
use super::techniques::{evidence, technique};

const TECHNIQUES: [Technique; 4] =
    [Technique::Direct, Technique::Reading, Technique::Chain, Technique::Contradiction];

pub(super) fn grade(worked: &Worked, rules: &[Rule]) -> Grade {
    let mut counts = TECHNIQUES.map(|technique| (technique.as_str(), 0));
    for entry in worked.sheet.entries() {
        counts[technique(entry.why, rules) as usize].1 += 1;
    }
    let mut grade = Grade::new(counts, score(worked));
    let (clues, depth) = (rules.len() as u32, depth(worked, rules));
    let floor = clue_floor(worked.sheet.frame);
    grade.clues = Some(clues);
    grade.clue_floor = Some(floor);
    grade.depth = Some(depth);
    grade.band = Some(band(clues, floor, depth));
    grade
}

pub(super) fn score(worked: &Worked) -> Score {
    let cost = |hurdle: &Hurdle| match *hurdle {
        Hurdle::Reading { open } => 10 + 10 / open,
        Hurdle::Chain { open } => 30 + 30 / open,
        Hurdle::Contradiction { steps } => 100 + 5 * steps,
    };
    if std::env::var_os("HURDLES").is_some() {
        eprintln!("H {:?}", worked.hurdles);
    }
    Score((worked.sheet.entries().len() + worked.hurdles.iter().map(cost).sum::<usize>()) as u32)
}

/// The longest run of steps that each cite a mark of the one before.
fn depth(worked: &Worked, rules: &[Rule]) -> u32 {
    let sheet = &worked.sheet;
    let mut depth_of_mark: Vec<u32> = Vec::with_capacity(sheet.marks().len());
    for (index, entry) in sheet.entries().iter().enumerate() {
        let (marks, mut deepest) = (sheet.marks_of(index), 0);
        evidence(sheet, rules, entry, marks, |fact| {
            deepest = deepest.max(depth_of_mark[sheet.time(fact)]);
        });
        depth_of_mark.extend(marks.iter().map(|_| deepest + 1));
    }
    depth_of_mark.into_iter().max().unwrap_or(0)
}

/// No grid of this size has one answer with fewer clues.
///
/// Say that a clue touches a person in a category if it names that person's value there, or names
/// any of their values and compares in that category. If two people are untouched in a category,
/// swapping their values there gives a second answer. So each category needs all its people but one
/// touched. A clue makes at most six touches (`between`), or one a person (`all_different`).
fn clue_floor(frame: Frame) -> u32 {
    let (people, categories) = (u32::from(frame.people), u32::from(frame.categories));
    (categories * (people - 1)).div_ceil(people.max(6))
}

fn band(_clues: u32, _floor: u32, depth: u32) -> Band {
    match depth {
        ..10 => Band::Easy,
        10..16 => Band::Medium,
        16..24 => Band::Hard,
        _ => Band::Expert,
    }
}
