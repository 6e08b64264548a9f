//! Follows each puzzle to its answer and back, and compares what is printed with its record.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::poppler::{Page, Pdf, Picture, Word, spaced};

type Point = (f32, f32);

/// Asserts that these records are printed in order, and gives the page that each starts on.
pub fn assert_holds(pdf: &Pdf, records: &[Value]) -> Vec<usize> {
    let pointers = pointers(pdf, "Answer on page");
    assert_eq!(pointers.len(), records.len());
    let last_puzzle = pointers.last().unwrap().0;
    let mut pictures = BTreeMap::new();
    let starts =
        (1..).zip(records).zip(&pointers).map(|((number, record), &(end, answer_page))| {
            assert!(answer_page > last_puzzle.next_multiple_of(2), "an answer on a puzzle's sheet");
            let earlier = pointers.iter().filter(|pointer| pointer.1 < answer_page).count();
            let (start, answer) = answer_of(pdf.page(answer_page), number, earlier);
            assert!(start <= end && end - start <= 2, "puzzle {number} is on {start} to {end}");
            assert!(pdf.page(start).drawn().contains(&format!(" {number} ")));
            assert!(start == end || end % 2 == 1, "puzzle {number} is not on facing pages");
            assert_words(pdf, &record["puzzle"], start, end);
            let draw = || pdf.pictures(answer_page, answer_page, 200).remove(0);
            assert_answer(record, answer, pictures.entry(answer_page).or_insert_with(draw));
            start
        });
    starts.collect()
}

/// Each page that has these words, and the number after them.
pub fn pointers(pdf: &Pdf, words: &str) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for (number, page) in (1..).zip(&pdf.pages) {
        found.extend(page.drawn().split(words).skip(1).map(|rest| (number, first_number(rest))));
    }
    found
}

fn first_number(text: &str) -> usize {
    text.trim_start().split([' ', '.']).next().unwrap().parse().unwrap()
}

/// The page that a puzzle's answer points back to, and the words drawn after its heading.
/// `earlier` answers are on the pages before this one.
fn answer_of(page: &Page, number: usize, earlier: usize) -> (usize, &[Word]) {
    let words = &page.words;
    let is_pointer = |at: &usize| words[*at].text == "Puzzle" && words[at + 1].text == "on";
    let at = (0..words.len() - 1).filter(is_pointer).nth(number - 1 - earlier).unwrap();
    let heading = &words[at.saturating_sub(30)..at];
    assert!(heading.iter().any(|word| word.text == number.to_string()), "answer {number}");
    let end = (at..).find(|&at| words[at].text.ends_with(|c: char| c.is_ascii_digit())).unwrap();
    (words[end].text.trim_start_matches("page ").parse().unwrap(), &words[end + 1..])
}

/// Every clue can be searched for whole, in view of the board.
fn assert_words(pdf: &Pdf, puzzle: &Value, start: usize, end: usize) {
    let text = |first| (first..=end).map(|page| pdf.page(page).text.clone()).collect::<Vec<_>>();
    let (all, in_view) = (text(start).join(" "), text(start.max(end - 1)).join(" "));
    let clues = list(&puzzle["clues"]).iter().map(|clue| &clue["text"]);
    let cards = list(&puzzle["people"]).iter().map(|person| &person["display"]["text"]);
    for words in clues.chain(cards).chain(list(&puzzle["notes"])).filter_map(Value::as_str) {
        // In the most crowded setting a clue may run on from one page to the next.
        let (words, is_last) = (spaced(words), |head: &str| pdf.page(end - 1).text.contains(head));
        let mut splits = words.match_indices(' ').map(|(at, _)| words.split_at(at));
        let runs_on = |(head, tail): (&str, &str)| {
            end - start == 2 && is_last(head) && pdf.page(end).text.contains(tail)
        };
        assert!(in_view.contains(&words) || splits.any(runs_on), "{words:?} is not in {in_view}");
    }
    let opening = [&puzzle["title"], &puzzle["display"]["title"], &puzzle["display"]["story"]];
    for words in opening.into_iter().filter_map(Value::as_str) {
        assert!(all.contains(&spaced(words)), "page {start} lacks {words:?}: {all}");
    }
}

fn assert_answer(record: &Value, words: &[Word], picture: &Picture) {
    let (puzzle, answer) = (&record["puzzle"], &record["answer"]);
    let text = words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
    let numbers = || serde_json::from_value::<Vec<Vec<usize>>>(answer.clone()).unwrap();
    match puzzle["kind"].as_str().unwrap() {
        "grid" => {
            let letters = |text: &str| text.replace([' ', ',', ':'], "");
            let values = list(answer).iter().flat_map(list).map(|value| value.as_str().unwrap());
            let own = text.split("Puzzle on").next().unwrap();
            assert!(
                letters(own).contains(&letters(&values.collect::<String>())),
                "{answer}: {own}"
            );
        }
        "liar" => assert!(text.starts_with(&format!("The liar is {}.", answer.as_str().unwrap()))),
        "path" => assert_eq!(route(&rows(&puzzle["rows"]), words, picture), steps(&numbers())),
        "web" => assert_eq!(threads(&rows(&puzzle["rings"]), words, picture), numbers()),
        _ => assert_eq!(bridges(&rows(&puzzle["rows"]), words, picture), numbers()),
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn rows(value: &Value) -> Vec<&[u8]> {
    list(value).iter().map(|row| row.as_str().unwrap().as_bytes()).collect()
}

fn squares(rows: &[&[u8]]) -> Vec<(usize, usize)> {
    (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))).collect()
}

/// The middle of each square, from the letters and numbers along the board's edges.
fn middles<'a>(rows: &[&[u8]], words: &'a [Word]) -> impl Fn((usize, usize)) -> Point + use<'a> {
    let (letters, numbers) = words.split_at(rows[0].len());
    assert_eq!([&letters[0].text, &numbers[0].text], ["A", "1"]);
    // The middle of a word's box lies a little under the middle of its digits.
    move |(row, column)| {
        let number = &numbers[row];
        (letters[column].middle().0, number.middle().1 - 0.08 * (number.bottom - number.top))
    }
}

/// How many dark lines run within `reach` of the line between two points, this share of the way.
fn strands(picture: &Picture, [from, to]: [Point; 2], share: f32, reach: f32) -> usize {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let asides = (-16..=16).map(|step| step as f32 / 16.0 * reach / dx.hypot(dy));
    let across = asides.map(|aside| {
        picture.is_dark((from.0 + dx * share - dy * aside, from.1 + dy * share + dx * aside))
    });
    across.collect::<Vec<_>>().chunk_by(|a, b| a == b).filter(|run| run[0]).count()
}

fn steps(route: &[Vec<usize>]) -> BTreeSet<[(usize, usize); 2]> {
    let squares: Vec<_> = route.iter().map(|square| (square[0], square[1])).collect();
    squares.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
}

/// The pairs of squares that a line joins. It passes on both sides of a wall's place.
fn route(rows: &[&[u8]], words: &[Word], picture: &Picture) -> BTreeSet<[(usize, usize); 2]> {
    let middle = middles(rows, words);
    let pairs =
        squares(rows).into_iter().flat_map(|(r, c)| [[(r, c), (r, c + 1)], [(r, c), (r + 1, c)]]);
    let is_open = |&(row, column): &(usize, usize)| {
        rows.get(row).and_then(|row| row.get(column)).is_some_and(|&symbol| symbol != b'#')
    };
    let is_joined = |&[a, b]: &[(usize, usize); 2]| {
        let ((x, y), to) = (middle(a), middle(b));
        let (dx, dy) = (to.0 - x, to.1 - y);
        let is_dark =
            |aside: f32| picture.is_dark((x + dx / 2.0 - dy * aside, y + dy / 2.0 + dx * aside));
        is_dark(0.0) && !is_dark(0.35)
    };
    pairs.filter(|pair| pair.iter().all(is_open)).filter(is_joined).collect()
}

/// The lines between knots that are dark. The knots' numbers are drawn ring by ring.
fn threads(rings: &[&[u8]], words: &[Word], picture: &Picture) -> Vec<Vec<usize>> {
    let spokes = rings[0].len();
    let knot = |(ring, spoke): (usize, usize)| &words[ring * spokes + spoke];
    let mut threads = Vec::new();
    for a in squares(rings) {
        assert_eq!(knot(a).text.as_bytes(), [rings[a.0][a.1]]);
        for b in
            [(a.0, (a.1 + 1) % spokes), (a.0 + 1, a.1)].into_iter().filter(|b| b.0 < rings.len())
        {
            if strands(picture, [knot(a).middle(), knot(b).middle()], 0.5, 2.0) > 0 {
                threads.push(vec![a.0, a.1.min(b.1), b.0, a.1.max(b.1)]);
            }
        }
    }
    threads.sort();
    threads
}

fn bridges(rows: &[&[u8]], words: &[Word], picture: &Picture) -> Vec<Vec<usize>> {
    let middle = middles(rows, words);
    let islands: Vec<_> = squares(rows).into_iter().filter(|&(r, c)| rows[r][c] != b'.').collect();
    let mut bridges = Vec::new();
    for (index, (&a, number)) in
        islands.iter().zip(&words[rows.len() + rows[0].len()..]).enumerate()
    {
        assert_eq!(number.text.as_bytes(), [rows[a.0][a.1]]);
        let later = || islands[index + 1..].iter();
        let right = later().find(|b| b.0 == a.0).map(|b| (b, (a.0, a.1 + 1)));
        let below = later().find(|b| b.1 == a.1).map(|b| (b, (a.0 + 1, a.1)));
        for (b, next) in right.into_iter().chain(below) {
            match strands(picture, [middle(a), middle(next)], 0.68, 3.2) {
                0 => {}
                count => bridges.push(vec![a.0, a.1, b.0, b.1, count]),
            }
        }
    }
    bridges
}
