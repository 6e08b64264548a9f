//! Questions for reasoning benchmarks, and marking the replies.

use serde_json::{Value, json};

use crate::support::{KINDS, hapax};

fn prompts(kind: &str) -> Vec<Value> {
    let made = hapax(&format!("make {kind} --level easy --seed ask --count 2 --json"), "").exits(0);
    let prompts = hapax("convert - --to prompt", &made.out).exits(0).json();
    for (record, prompt) in made.json().iter().zip(&prompts) {
        assert_eq!((&prompt["id"], &prompt["answer"]), (&record["id"], &record["answer"]));
        assert_eq!(prompt["metadata"]["grade"], record["grade"]);
    }
    prompts
}

fn is_correct(prompt: &Value, attempt: impl Into<Value>) -> bool {
    let mut line = prompt.clone();
    line["attempt"] = attempt.into();
    let run = hapax("mark - --json", line.to_string());
    let marking = run.json().remove(0);
    let correct = marking["correct"] == true;
    assert_eq!(marking["reason"].is_string(), !correct);
    run.exits(i32::from(!correct));
    correct
}

#[test]
fn the_last_json_value_of_a_reply_is_its_attempt() {
    for kind in KINDS {
        let prompt = &prompts(kind)[0];
        let right = &prompt["answer"];
        let wrong = right.as_array().map_or(json!("Nobody"), |parts| parts[1..].into());
        assert!(is_correct(prompt, right.clone()), "{kind}");
        assert!(is_correct(
            prompt,
            format!("Maybe {wrong}. No, 6\" off:\n```json\n{right:#}\n```")
        ));
        assert!(is_correct(
            prompt,
            format!("{{\"answer\": {right}}}, by clue [3].")
                .to_uppercase()
                .replace("ANSWER", "answer")
        ));
        assert!(!is_correct(prompt, format!("Maybe {right}. No: {wrong}")), "{kind}");
        assert!(!is_correct(prompt, "I cannot tell."), "{kind}");
        assert!(!is_correct(prompt, 7), "{kind}");
    }
}

#[test]
fn a_grids_rows_may_come_in_any_order() {
    let prompt = &prompts("grid")[0];
    let rows: Vec<_> = prompt["answer"].as_array().unwrap().iter().rev().cloned().collect();
    assert!(is_correct(prompt, rows));
}

#[test]
fn a_question_needs_a_puzzle_with_one_answer() {
    let open = r#"{"kind": "path", "rows": ["S..", "...", "..E"]}"#;
    let run = hapax("convert - --to prompt", open).exits(1);
    assert!(run.out.is_empty() && run.err.contains("more than one answer"));
    hapax("mark -", open).refused(&["attempt"]);
    hapax("convert - --to tatham", open).refused(&["only bridges"]);
}
