//! Webs and bridges as a terminal shows them.

use crate::support::hapax;

#[track_caller]
fn assert_shows(out: &str, lines: &[&str]) {
    assert!(out.contains(&lines.join("\n")), "{out}");
}

#[test]
fn a_web_is_laid_flat_with_its_first_spoke_at_both_ends() {
    let out = hapax("solve -", r#"{"kind": "web", "rings": ["2?132", "23111"]}"#).exits(0).out;
    #[rustfmt::skip]
    assert_shows(&out, &[
        "     A   B   C   D   E   A",
        "  1  2···?···1···3···2···2",
        "     :   :   :   :   :",
        "  2  2···3···1···1···1···2",
    ]);
    #[rustfmt::skip]
    assert_shows(&out, &[
        "  1  2───?   1───3───2───2",
        "         │       │",
        "  2  2───3───1   1   1───2",
    ]);
}

#[test]
fn bridges_are_drawn_single_and_double() {
    let out = hapax("solve -", "3x3m2:4a3c2a1").exits(0).out;
    #[rustfmt::skip]
    assert_shows(&out, &[
        "     A   B   C",
        "  1  4═══════3",
        "     ║       │",
        "  2  ║   ·   │",
        "     ║       │",
        "  3  2   ·   1",
    ]);
}

#[test]
fn two_answers_come_with_the_lines_on_which_they_differ() {
    let out = hapax("check -", "3x3m2:3a3c3a3").exits(1).out;
    assert_shows(&out, &["They differ on A1–C1, A1–A3, C1–C3 and A3–C3."]);
}

#[test]
fn a_wide_board_is_shown_in_parts_that_fit() {
    let out = hapax("make bridges --level easy --size 60x5 --seed 1 --answer", "").exits(0).out;
    assert!(out.lines().all(|line| line.chars().count() <= 100), "{out}");
    assert!(out.contains("BH"), "{out}");
}
