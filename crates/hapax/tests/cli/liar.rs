//! The liar on the command line.

use crate::support::hapax;

const CASE: &str = include_str!("../../../../examples/liar.json");

#[test]
fn the_terminal_shows_the_room_a_key_the_cards_and_the_rules() {
    let made = hapax("make liar --seed 1 --room examples/den.toml --cast Ann,Bob,Cy,Di,Ed", "");
    let out = made.exits(0).out;
    for part in
        ["The Spilt Popcorn", "[B] bookcase", "(s) sofa", "Ed (low", "I saw", "People never"]
    {
        assert!(out.contains(part), "wanted {part:?} in {out}");
    }
    assert!(!out.contains("is the liar.") && !out.contains("One way they stood"));
    let shown = hapax("make liar --seed 1 --answer", "").exits(0).out;
    assert!(shown.contains("is the liar.") && shown.contains("One way they stood"));
}

#[test]
fn the_example_is_solved_in_words() {
    insta::assert_snapshot!(hapax("solve examples/liar.json", "").exits(0).out);
}

#[test]
fn a_bad_case_gets_exit_2_and_an_unfair_one_exit_1() {
    let stranger = CASE.replacen("\"person\": \"", "\"person\": \"Mr ", 1);
    hapax("check -", stranger).refused(&["not in the room", "Mr "]);
    let case = r#"{"kind": "liar", "rows": ["..", ".."], "things": {}, "people": [
        {"name": "Ann", "height": "tall", "card": [{"saw": true, "person": "Bob"}]},
        {"name": "Bob", "height": "tall", "card": [{"saw": false, "person": "Ann"}]}]}"#;
    let unfair = hapax("check -", case).exits(1);
    assert!(unfair.out.contains("The liar could be Ann or Bob."), "{unfair:?}");
}
