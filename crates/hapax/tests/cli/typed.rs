//! A grid typed as text.

use hapax::Puzzle;
use hapax::grid::Grid;
use hapax_engine::Rng;
use serde_json::{Value, json};

use crate::support::{as_saved, hapax};

const BAKERS: &str = include_str!("../../../../examples/bakers.txt");
const HEAD: &str =
    "Baker: Ada, Ben, Zoë\nOven (ordered): 1, 2, 3\nCake: lemon, plum, devil's food\n";

fn puzzle(typed: impl AsRef<[u8]>) -> Value {
    hapax("convert - --to json", typed).exits(0).json()[0]["puzzle"].take()
}

fn grid(text: &str) -> Grid {
    match text.parse().unwrap_or_else(|fault| panic!("{fault}\nin\n{text}")) {
        Puzzle::Grid(grid) => grid,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_command_reads_it() {
    let answer = &hapax("check - --json", BAKERS).exits(0).json()[0]["answer"];
    assert_eq!(&hapax("solve - --json", BAKERS).exits(0).json()[0]["answer"], answer);
    assert_eq!(hapax("count - --json", BAKERS).exits(0).json()[0]["count"], 1);
}

#[test]
fn each_form_means_its_clue() {
    let (ada, ben, plum, one) = ("Baker:Ada", "Baker:Ben", "Cake:plum", "Oven:1");
    let ordered = |kind, a, b| json!({"type": kind, "a": a, "b": b, "in": "Oven"});
    let stepped = |kind, a, b| json!({"type": kind, "a": a, "b": b, "in": "Oven", "steps": 2});
    for (typed, clue) in [
        ("Ada is plum", json!({"type": "is", "a": ada, "b": plum})),
        ("Ada is not Oven:1", json!({"type": "is_not", "a": ada, "b": one})),
        ("Ada is either 1 or plum", json!({"type": "either", "a": ada, "options": [one, plum]})),
        ("1 is neither Ada nor Ben", json!({"type": "neither", "a": one, "options": [ada, ben]})),
        ("Ada is before plum", ordered("before", ada, plum)),
        ("Ada is after plum in Oven", ordered("before", plum, ada)),
        ("Ada is next to plum", ordered("next_to", ada, plum)),
        ("Ada is 2 after plum", stepped("offset", ada, plum)),
        ("Ada is two before plum", stepped("offset", plum, ada)),
        ("Ada is 2 apart from plum", stepped("apart", ada, plum)),
        (
            "plum is between Ada and Ben",
            json!({"type": "between", "a": plum, "ends": [ada, ben], "in": "Oven"}),
        ),
        (
            "Ada and Ben are 1 and plum, in some order",
            json!({"type": "pairs", "left": [ada, ben], "right": [one, plum]}),
        ),
        (
            "Oven:1, Ada, and plum are all different",
            json!({"type": "all_different", "items": [one, ada, plum]}),
        ),
    ] {
        assert_eq!(puzzle(format!("{HEAD}{typed}"))["clues"], json!([clue]), "{typed}");
    }
}

#[test]
fn how_it_was_typed_and_saved_does_not_matter() {
    let text = format!("# Cakes\n{HEAD}\n1. Zoë is not devil's food\n2. 1 is plum\n");
    let clean = puzzle(&text);
    for saved in as_saved(&text) {
        assert_eq!(puzzle(saved), clean);
    }
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    assert_eq!(puzzle(latin), clean);
    for (from, to) in [
        ("# ", ""),
        ("ë", "e\u{308}"),
        ("'", "’"),
        (" ", " \u{a0}\t"),
        (", ", ","),
        (", ", " ; "),
        ("\n", "  \n\n "),
        ("\n\n", "\nClues:\n"),
        ("plum\n", "PLUM.\n"),
        ("3\n", "3,\n"),
        ("(ordered)", "( Ordered )"),
        ("not devil's food", "NOT “Devil’s  Food”."),
        ("1. ", "1."),
        ("1. ", "Clue 1: "),
        ("1. ", "a) "),
        ("2. ", ""),
        ("2. ", "• "),
        ("2. ", "-"),
        ("2. ", "(2) "),
    ] {
        assert_eq!(puzzle(text.replace(from, to)), clean, "{from:?} as {to:?}");
    }
}

#[test]
fn a_slip_gets_its_line_a_pointer_and_the_nearest_word() {
    let run = hapax("check -", format!("{HEAD}\n1. Ada is befor plum"));
    run.refused(&["line 5", "\"before\"", "    1. Ada is befor plum\n              ^^^^^\n"]);
    for (more, cause) in [
        ("Ada is plumb", "did you mean \"plum\""),
        ("Adda is plum", "did you mean \"Ada\""),
        ("Ada si plum", "did you mean \"is\""),
        ("Ada is devils fod", "did you mean \"devil's food\""),
        ("Ada is before Ben in Ovn", "did you mean \"Oven\""),
        ("Ada is either plum", "expected \"or\""),
        ("Ada is before Ben in Cake", "not ordered"),
        ("Ada is 3 after Ben", "1 to 2"),
        ("Floor: 1, 2, 3\nAda is 1", "write Oven:1 or Floor:1"),
        ("Age (ordered): 7, 8, 9\nAda is before Ben", "\"in Oven\" or \"in Age\""),
        ("Age (orderd): 7, 8, 9", "did you mean \"ordered\""),
        ("Age: 7, 8", "different lengths"),
        ("Hat: red, blue, Red", "\"Red\" twice"),
        ("Ada is 1\nHat: red, blue, green", "above the clues"),
    ] {
        let line = format!("line {}:", HEAD.lines().count() + more.lines().count());
        hapax("check -", format!("{HEAD}{more}")).refused(&[&line, cause, "^"]);
    }
}

#[test]
fn several_grids_share_a_file() {
    let made = hapax("make grid --level fiendish --seed typed --count 3 --json", "").exits(0);
    let typed = hapax("convert - --to text", &made.out).exits(0).out;
    let checked = hapax("check - --json", typed).exits(0).json();
    let answers = |lines: Vec<Value>| lines.iter().map(|l| l["answer"].clone()).collect::<Vec<_>>();
    assert_eq!(answers(checked), answers(made.json()));
}

#[test]
fn any_names_survive_the_round_trip() {
    const PARTS: &[&str] = &[
        "and",
        "is",
        "before",
        "not",
        "in",
        "1",
        "2.",
        "9:30",
        "$1,250",
        "a",
        "A",
        "Dr.",
        ",",
        ";",
        "'",
        "’",
        "\"",
        "\\",
        " ",
        "\t",
        "\n",
        "#",
        ">",
        "-",
        "---",
        "{",
        "(ordered)",
        "e\u{301}",
        "é",
        "!",
        "clues",
        "different",
        "\u{200b}",
        "5x5",
        "p?",
    ];
    let made = hapax("make grid --level fiendish --seed names --count 200 --json", "").exits(0);
    let mut rng = Rng::new("names", 0, "tests");
    for line in made.out.lines() {
        let made = grid(line);
        let mut odd = Grid { categories: made.categories, ..Grid::default() };
        odd.clues = made.clues.into_iter().map(|clue| clue.rule.into()).collect();
        odd.categories.iter_mut().for_each(|category| category.display.clear());
        for _ in 0..40 {
            let mut changed = odd.clone();
            let category = &mut changed.categories[rng.below(4)];
            let name = (0..rng.between(1, 3)).map(|_| *rng.pick(PARTS)).collect::<Vec<_>>();
            *category.values.get_mut(rng.below(6)).unwrap_or(&mut category.name) =
                name.join(["", " "][rng.below(2)]);
            category.ordered |= rng.chance(1, 30);
            if Puzzle::from(changed.clone()).validate().is_ok() {
                odd = changed;
            }
        }
        assert_eq!(grid(&odd.to_text()), odd, "{}", odd.to_text());
    }
}
