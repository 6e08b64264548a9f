//! What every command that reads a file of puzzles accepts and refuses.

use serde_json::{Value, json};

use crate::support::{as_saved, hapax};

const ONE: &str = r#"{"kind": "path", "rows": ["S.", "E."]}"#;
const NONE: &str = r#"{"kind": "path", "rows": ["S.", ".E"]}"#;
const TWO: &str = r#"{"kind": "path", "rows": ["S..", "...", "..E"]}"#;

fn field(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn a_value_an_array_and_lines_are_read_alike() {
    let pretty = |json: &str| format!("{:#}", serde_json::from_str::<Value>(json).unwrap());
    for input in [
        format!("{ONE}\n{NONE}\n{TWO}\n"),
        format!("[{ONE},{NONE},{TWO}]"),
        format!("```json\n{ONE}\n{NONE}\n{TWO}\n```\n"),
        format!("# a comment\n\n{ONE}{NONE}\n\n{{\"puzzle\":\n{TWO}}}"),
        pretty(&format!("[{ONE},{NONE},{TWO}]")),
        [ONE, NONE, TWO].map(pretty).join("\n"),
    ] {
        for saved in as_saved(&input) {
            let run = hapax("check - --json", saved).exits(1);
            assert_eq!(field(&run.json(), "answers"), json!([1, 0, 2]), "{input}");
        }
    }
}

#[test]
fn an_id_is_repeated_or_else_is_the_line() {
    let input = format!(
        "{{\"id\": \"a\", \"puzzle\": {ONE}, \"label\": 3}}\n\n{ONE}\n{{\"id\": 17, \"puzzle\": {ONE}}}"
    );
    assert_eq!(field(&hapax("count - --json", input).exits(0).json(), "id"), json!(["a", 3, 17]));
    let on_one_line = hapax("count - --json", format!("[{ONE}, {ONE}]"));
    assert_eq!(field(&on_one_line.json(), "id"), json!([1, 2]));
}

#[test]
fn a_line_cut_anywhere_spares_the_others() {
    let record = format!("{{\"id\": \"whole\", \"puzzle\": {ONE}}}");
    let lines: Vec<_> =
        (1..record.len()).map(|end| format!("{}\n{record}", &record[..end])).collect();
    let run = hapax("check - --json", lines.join("\n")).exits(2);
    assert_eq!(run.json().len(), lines.len());
    for line in (1..).step_by(2).take(lines.len()) {
        assert!(run.err.contains(&format!("line {line}: the JSON is cut short")), "{}", run.err);
    }
}

#[test]
fn a_line_of_anything_else_spares_the_others() {
    let run = hapax("check - --json", format!("oops\n{ONE}\n5x5m2:1\n{ONE}\n"));
    assert_eq!(field(&run.json(), "id"), json!([2, 4]));
    run.refused(&["line 1", "line 3"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let huge = format!(r#"{{"kind": "path", "rows": ["{}"]}}"#, ".".repeat(1 << 20));
    for (input, cause) in [
        (String::new(), "empty"),
        (" \n[ ]\n".into(), "empty"),
        ("[".repeat(100_000), "nested"),
        ("{\"a\":".repeat(100_000), "nested"),
        (format!("[{ONE},"), "cut short"),
        (huge, "1 MB"),
        ("word\n".repeat(300_000), "1 MB"),
        ("\0\0\0\0\0\0".into(), "not a text file"),
        ("[3]".into(), "expected an object"),
        ("{}".into(), "\"kind\""),
        (ONE.replace("path", "pth"), "did you mean \"path\""),
        (ONE.replace("rows", "rowz"), "did you mean \"rows\""),
        (ONE.replace("\"S.\"", "7"), "rows[0]"),
        (ONE.replace(", \"E", " \"E"), "expected `,`"),
        (format!("{{\"format\": 99, \"puzzle\": {ONE}}}"), "newer"),
    ] {
        for command in ["check", "count", "solve", "convert --to json"] {
            hapax(&format!("{command} -"), &input).refused(&["standard input: line", cause]);
        }
    }
    hapax("check -", "{\"kind\": \"path\",\n\n\"rowz\": []}").refused(&["line 3", "^^^^^^\n"]);
    hapax("check no-such-file.json", "").refused(&["no-such-file.json"]);
    hapax("check crates", "").refused(&["crates"]);
}

#[test]
fn a_stored_answer_must_be_the_one() {
    for (answer, matches) in [
        (json!([[0, 0], [0, 1], [1, 1], [1, 0]]), true),
        (json!([[0, 0], [1, 0]]), false),
        (json!("nonsense"), false),
    ] {
        let record = format!("{{\"puzzle\": {ONE}, \"answer\": {answer}}}");
        let run = hapax("check - --json", &record).exits(i32::from(!matches));
        assert_eq!(run.json()[0]["matches"], matches);
        hapax("solve -", record).exits(0);
    }
}

#[test]
fn giving_up_is_no_verdict() {
    let mut rows = vec![".".repeat(21); 21];
    (rows[0], rows[20]) = (format!("S{}", &rows[0][1..]), format!("{}E", &rows[0][1..]));
    let input = format!("{}\n{ONE}", json!({"kind": "path", "rows": rows}));
    let lines = hapax("count - --json --time-limit 0.2", input).exits(3).json();
    assert_eq!(field(&lines, "count"), json!([null, 1]));
    assert_eq!(lines[0]["gave_up"], true);
}

#[test]
fn control_codes_in_a_file_never_reach_the_terminal() {
    let loud = "\u{1b}[31mred";
    let grid = json!({"id": loud, "puzzle": {"kind": "grid", "title": loud,
        "categories": [{"name": loud, "values": [loud, "b"]}, {"name": "C", "values": ["x", "y"]}],
        "clues": [{"type": "is", "a": format!("{loud}:{loud}"), "b": "C:x"}]}});
    for input in [grid.to_string(), grid.to_string().replace("C:x", "\\u001b]0;x")] {
        for command in ["check --answer", "solve", "count", "convert --to text"] {
            let run = hapax(&format!("{command} -"), &input);
            let all = run.out + &run.err;
            assert!(!all.is_empty() && !all.contains('\u{1b}'), "{all}");
        }
    }
}
