//! `hapax season`, and `hapax audit` proven on seasons with each rule broken.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{KINDS, hapax, lines};

/// A season that starts on Monday 4 January 2027.
fn season(kind: &str, weeks: u32) -> Vec<Value> {
    let command = format!("season {kind} --from 2027-01-04 --weeks {weeks} --seed tests --json");
    hapax(&command, "").exits(0).json()
}

/// Asserts that the audit names this rule for this day, to people and in JSON.
#[track_caller]
fn breaks(days: &[Value], day: usize, rule: &str) {
    let date = days[day]["date"].as_str().unwrap();
    let report = hapax("audit - --json", lines(days)).exits(1).json().remove(0);
    let found = |finding: &Value| finding["date"] == date && finding["rule"] == rule;
    assert!(report["broken"].as_array().unwrap().iter().any(found), "{rule} {date}: {report:#}");
    assert!(hapax("audit -", lines(days)).exits(1).out.contains(date));
}

/// The season with one day changed.
fn with(days: &[Value], day: usize, change: impl FnOnce(&mut Value)) -> Vec<Value> {
    let mut days = days.to_vec();
    change(&mut days[day]);
    days
}

/// The season with another record on one day.
fn replaced(days: &[Value], day: usize, record: &Value) -> Vec<Value> {
    with(days, day, |old| {
        let date = old["date"].take();
        *old = record.clone();
        old["date"] = date;
    })
}

#[test]
fn every_kind_passes_and_is_made_again_from_its_recipes() {
    for kind in KINDS {
        let mut days = season(kind, 2);
        assert_eq!((days.len(), &days[13]["date"]), (14, &json!("2027-01-17")));
        assert_eq!(days[..7], season(kind, 1));
        hapax("audit -", lines(&days)).exits(0);
        let again = hapax("make --recipe - --json", lines(&days)).exits(0).json();
        days.iter_mut().for_each(|day| drop(day.as_object_mut().unwrap().remove("date")));
        assert_eq!(again, days, "{kind}");
    }
}

#[test]
fn the_rules_of_every_kind_are_audited() {
    for kind in KINDS {
        let days = season(kind, 2);
        breaks(&with(&days, 3, |day| day["answer"] = days[2]["answer"].clone()), 3, "answer");
        breaks(&with(&days, 3, |day| day["grade"]["score"] = 9999.into()), 3, "grade");
        breaks(&with(&days, 3, |day| day["date"] = days[2]["date"].clone()), 3, "date");
        breaks(&replaced(&days, 9, &days[2]), 9, "repeat");
        let mut gentle = hapax(&format!("make {kind} --level gentle --seed 1 --json"), "").json();
        gentle[0]["recipe"] = days[6]["recipe"].clone();
        breaks(&replaced(&days, 6, &gentle[0]), 6, "band");
    }
}

#[test]
fn a_mirrored_or_renamed_puzzle_is_a_repeat() {
    for (kind, rows) in [("path", "rows"), ("bridges", "rows"), ("web", "rings")] {
        let days = season(kind, 2);
        let mut mirrored = days[2].clone();
        mirrored["puzzle"].as_object_mut().unwrap().remove("display");
        for row in mirrored["puzzle"][rows].as_array_mut().unwrap() {
            *row = row.as_str().unwrap().chars().rev().collect::<String>().into();
        }
        breaks(&replaced(&days, 9, &mirrored), 9, "repeat");
    }
    let days = season("grid", 2);
    let name = days[2]["puzzle"]["categories"][0]["values"][0].as_str().unwrap();
    let mut renamed: Value = days[2].to_string().replace(name, "Quillon").parse().unwrap();
    renamed["puzzle"]["clues"].as_array_mut().unwrap().reverse();
    breaks(&replaced(&days, 9, &renamed), 9, "repeat");
}

#[test]
fn the_rules_of_grids_are_audited() {
    let days = season("grid", 1);
    let changed = |change: &dyn Fn(&mut Value)| with(&days, 4, |day| change(&mut day["puzzle"]));
    let clue = &days[4]["puzzle"]["clues"][0];
    breaks(&changed(&|grid| drop(grid["clues"].as_array_mut().unwrap().pop())), 4, "answer");
    breaks(
        &changed(&|grid| grid["clues"].as_array_mut().unwrap().push(clue.clone())),
        4,
        "minimal",
    );
    breaks(&changed(&|grid| grid["scene"] = days[3]["puzzle"]["scene"].clone()), 4, "scene");
    breaks(&changed(&|grid| grid["categories"][2]["display"]["icons"][1] = "?".into()), 4, "icon");
    breaks(&changed(&|grid| grid["clues"][0]["text"] = "Cake \u{1f370}".into()), 4, "emoji");
    breaks(&replaced(&days, 6, &days[0]), 6, "rising_week");
}

#[test]
fn thirty_two_weeks_of_grids_use_every_scene() {
    let mut days = season("grid", 32);
    hapax("audit -", lines(&days)).exits(0);
    let scenes: BTreeSet<_> = days.iter().map(|day| day["puzzle"]["scene"].to_string()).collect();
    assert_eq!((days.len(), scenes.len()), (224, hapax_engine::scene::names().len()));

    let dropped = days[0]["puzzle"]["scene"].clone();
    for day in days.iter_mut().filter(|day| day["puzzle"]["scene"] == dropped) {
        day["puzzle"]["scene"] = "another".into();
    }
    breaks(&days, 223, "every_scene");
}

#[test]
fn a_week_of_grids_rises_whatever_day_it_starts_on() {
    for day in 1..=7 {
        let week = hapax(&format!("season grid --from 2027-03-0{day} --weeks 1 --seed {day}"), "");
        hapax("audit -", week.exits(0).out).exits(0);
    }
}

#[test]
fn slips_are_named() {
    hapax("season grid --from 2027-02-30 --weeks 1", "").refused(&["--from"]);
    hapax("season grid --from 9999-12-30 --weeks 1", "").refused(&["calendar"]);
    hapax("season grid --from 2027-01-04 --weeks 0", "").refused(&["--weeks"]);
    hapax("season web --from 2027-01-04 --weeks 1 --level hard", "").refused(&["--level"]);
    hapax("audit -", hapax("make web --json", "").out).refused(&["line 1", "date"]);
}
