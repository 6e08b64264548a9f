//! `hapax make`, for every kind alike.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{KINDS, hapax, hapax_with};

#[test]
fn a_record_depends_on_its_recipe_and_index_alone() {
    for kind in KINDS {
        let make = |flags: &str| {
            hapax(&format!("make {kind} --level easy --seed 7 --json {flags}"), "").exits(0).out
        };
        let whole = make("--count 6 --jobs 1");
        assert_eq!(make("--count 6 --jobs 4"), whole, "{kind}");
        assert_eq!(make("--count 2") + &make("--skip 2 --count 4"), whole, "{kind}");
        assert_eq!(make("--count 6 --maker 1"), whole, "{kind}");
        assert_eq!(hapax("make --recipe - --json", &whole).exits(0).out, whole, "{kind}");
    }
}

#[test]
fn neighbouring_seeds_share_no_puzzles() {
    for kind in KINDS {
        let ids = |seed: u32| -> Vec<_> {
            let made = hapax(&format!("make {kind} --seed {seed} --count 5 --json"), "").exits(0);
            made.json().iter().map(|record| record["id"].clone()).collect()
        };
        let (seven, eight) = (ids(7), ids(8));
        assert!(seven.iter().all(|id| !eight.contains(id)), "{kind}");
    }
}

#[test]
fn a_seed_is_picked_and_recorded() {
    let (one, other) = (hapax("make grid --json", ""), hapax("make grid --json", ""));
    assert_ne!(one.json()[0]["recipe"]["seed"], other.json()[0]["recipe"]["seed"]);
    let recipe = one.json()[0]["recipe"].to_string();
    assert_eq!(hapax("make --recipe - --json", recipe).exits(0).out, one.out);
}

#[test]
fn people_get_no_colour_in_a_pipe_and_the_answer_only_on_request() {
    for kind in KINDS {
        let plain = hapax(&format!("make {kind} --seed 1"), "").exits(0).out;
        assert!(!plain.contains('\x1b') && !plain.contains("\nAnswer\n"), "{plain}");
        assert!(hapax(&format!("make {kind} --seed 1 --answer"), "").out.contains("\nAnswer\n"));
    }
}

#[test]
fn slips_in_flags_and_recipes_are_named() {
    hapax("make gird", "").refused(&["grid"]);
    hapax("make grid --level fiendsh", "").refused(&["fiendish"]);
    hapax("make web --people 4", "").refused(&["--people", "--rings"]);
    hapax("make grid --maker 99", "").refused(&["maker 99"]);
    hapax("make grid --jobs 0", "").refused(&["--jobs"]);
    hapax("make grid --time-limit soon", "").refused(&["seconds"]);
    hapax("make grid --theme missing.csv", "").refused(&["missing.csv"]);
    hapax(&format!("make grid --skip {} --count 2", u64::MAX), "").refused(&["--skip"]);
    let recipe = r#"{"kind": "grid", "level": "easy", "seed": "1", "peeple": 5}"#;
    hapax("make --recipe -", recipe).refused(&["peeple", "\"people\""]);
    hapax("make --recipe -", r#"{"kind": "path", "rows": ["SE"]}"#).refused(&["recipe"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hapax"))
        .args(["make", "grid", "--count", "1000000000", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_file_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.jsonl");
    let name = file.to_str().unwrap();
    hapax_with(&["make", "web", "--count", "2", "-o", name], "").exits(0);
    let written = std::fs::read_to_string(&file).unwrap();
    assert_eq!(hapax("check - --json", &written).exits(0).json().len(), 2);

    hapax_with(&["convert", "-", "--to", "json", "-o", name], written.clone() + "{").exits(2);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), written);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
