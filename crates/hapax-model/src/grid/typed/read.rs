//! From lines of text to a grid.

use super::category;
use super::clue::{self, Reading};
use super::names::Names;
use super::slip::{self, Slip};
use super::tokens::{is_invisible, tidy, tokens};
use crate::grid::{Grid, Rule, validate};
use crate::read::Fault;
use crate::{Invalid, limits, text};

const NO_GRID: &str = "this is not JSON, a Tatham ID or a puzz.link URL, and a typed grid starts \
                       with categories such as \"Baker: Ada, Ben, Cleo\"";
const LONGEST_LINE: usize = 8000;

/// Reads a grid whose text starts on this line of its file.
pub(crate) fn read(text: &str, first_line: usize) -> Result<Grid, Fault> {
    let text = text.replace(is_invisible, "");
    let mut grid = Grid::default();
    let mut clue_lines = Vec::new();
    for (number, line) in (first_line..).zip(text.lines()) {
        let line = line.trim();
        let fault = |Slip(cause, span)| Fault::new(number, cause).pointing(line, span);
        if line.len() > LONGEST_LINE {
            let cause = format!("the line is too long; the limit is {LONGEST_LINE} bytes");
            return Err(Fault::new(number, Invalid::new(cause)));
        }
        let is_clue = !take_prose(&mut grid, line)
            && (!clue_lines.is_empty() || !take_heading(&mut grid, line).map_err(fault)?);
        if is_clue {
            clue_lines.push((number, line));
        }
    }
    if grid.categories.is_empty() {
        let (number, line) = clue_lines.first().copied().unwrap_or((first_line, text.trim()));
        let line = line.lines().next().unwrap_or("");
        return Err(Fault::new(number, Invalid::new(NO_GRID)).pointing(line, 0..line.len()));
    }
    if let Some(&(number, _)) = clue_lines.get(limits::GRID_CLUES) {
        let cause = format!("there are too many clues; the limit is {}", limits::GRID_CLUES);
        return Err(Fault::new(number, Invalid::new(cause)));
    }

    let names = Names::new(&grid.categories);
    let read_line = |(number, line): (usize, &str)| {
        let rule = read_clue(&grid, line, &names);
        Ok(rule.map_err(|Slip(cause, span)| Fault::new(number, cause).pointing(line, span))?.into())
    };
    grid.clues = clue_lines.into_iter().map(read_line).collect::<Result<_, Fault>>()?;
    validate::categories(&grid.categories).map_err(|cause| Fault::new(first_line, cause))?;
    Ok(grid)
}

/// Takes an empty line, the title, a comment, a note, or a heading such as `Clues:`.
fn take_prose(grid: &mut Grid, line: &str) -> bool {
    let is_heading = |line: &str| {
        let word = line.trim_matches(|c: char| !c.is_alphanumeric());
        ["clues", "categories"].iter().any(|heading| word.eq_ignore_ascii_case(heading))
    };
    if let Some(note) = line.strip_prefix('>') {
        grid.notes.push(tidy(note));
    } else if line.starts_with('#') && !line[1..].starts_with(|c: char| c.is_ascii_digit()) {
        if grid.categories.is_empty() && grid.title.is_none() {
            grid.title = Some(tidy(line.trim_start_matches('#')));
        }
    } else {
        return line.is_empty() || is_heading(line);
    }
    true
}

/// Takes a line above the clues: a category, or a plain title or note above the categories.
fn take_heading(grid: &mut Grid, line: &str) -> Result<bool, Slip> {
    let bare = &line[label_length(line).unwrap_or(0)..];
    let shift = line.len() - bare.len();
    let whole = |cause| Slip(cause, 0..line.len());
    match category::read(bare, &tokens(bare)) {
        Some(category) => {
            let moved = |Slip(cause, span)| Slip(cause, span.start + shift..span.end + shift);
            grid.categories.push(category.map_err(moved)?);
            validate::categories_so_far(&grid.categories).map_err(whole)?;
        }
        None if !grid.categories.is_empty() => return Ok(false),
        None if line.matches(',').count() > 1 && !line.ends_with(['.', '?', '!']) => {
            return Err(whole(Invalid::new("a category needs a colon after its name")));
        }
        None if grid.title.is_none() => grid.title = Some(tidy(line)),
        None => grid.notes.push(tidy(line)),
    }
    Ok(true)
}

/// The length of a bullet, or of a number or letter that labels the line: `-`, `3.`, `(b)`, `Clue 3:`.
fn label_length(line: &str) -> Option<usize> {
    if let Some(rest) = line.strip_prefix(['-', '*', '+', '•', '·', '–', '—', '◦', '▪', '‣', '●'])
    {
        return rest.starts_with(char::is_whitespace).then(|| line.len() - rest.len());
    }
    let rest = line.trim_start_matches(['(', '#']);
    let digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest =
        if digits.len() < rest.len() { digits } else { rest.strip_prefix(char::is_alphabetic)? };
    let rest = rest.strip_prefix(['.', ')'])?;
    rest.starts_with(char::is_whitespace).then(|| line.len() - rest.len())
}

/// Where the clue might start. A value can look like a label, so the whole line is tried first.
fn possible_starts(line: &str) -> Vec<usize> {
    let unworded =
        line.get(..4).filter(|word| word.eq_ignore_ascii_case("clue")).map_or(line, |_| &line[4..]);
    let numbered =
        unworded.trim_start_matches(|c: char| !c.is_alphanumeric() && !"\"'“‘$£€".contains(c));
    let after_digits = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_label = after_digits.trim_start().trim_start_matches(['.', ')', ':', '-', '–']);
    let mut starts = vec![0];
    starts.extend(label_length(line));
    starts.extend([numbered, after_label].map(|rest| line.len() - rest.len()));
    starts
}

pub(super) fn read_clue(grid: &Grid, line: &str, names: &Names) -> Result<Rule, Slip> {
    let unstopped = line.strip_suffix(['.', '!', ';']).map(str::trim_end);
    let mut best: Option<Slip> = None;
    for start in possible_starts(line) {
        for text in unstopped.into_iter().chain([line]).filter(|text| start < text.len()) {
            // Spaces in place of the label keep every position true to the line.
            let text = " ".repeat(start) + &text[start..];
            let tokens = tokens(&text);
            let fit = clue::fit(&tokens, names);
            let slip = match &fit.readings[..] {
                [only] => {
                    return rule_of(only, grid).map_err(|cause| Slip(cause, start..text.len()));
                }
                [one, other, ..] => return Err(slip::two_readings(&text, one, other, names)),
                [] => slip::no_reading(&text, &tokens, names, &fit),
            };
            best = best.filter(|best| best.1.start >= slip.1.start).or(Some(slip));
        }
    }
    if category::read(line, &tokens(line)).is_some() {
        let cause = "categories go above the clues; a line of --- goes between two grids";
        return Err(Slip::new(cause, 0..line.len()));
    }
    Err(best.unwrap_or_else(|| Slip::new("there is no clue here", 0..line.len())))
}

fn rule_of(reading: &Reading, grid: &Grid) -> Result<Rule, Invalid> {
    let ordered: Vec<_> = (0..).zip(&grid.categories).filter(|(_, own)| own.ordered).collect();
    let order = match (reading.order, &ordered[..]) {
        (Some(order), _) | (None, &[(order, _)]) => order,
        _ if !reading.compares => 0,
        (None, []) => crate::refuse!(
            "this clue compares places, and no category is ordered; \
             write (ordered) after the name of one"
        ),
        (None, several) => {
            let endings: Vec<_> =
                several.iter().map(|(_, c)| format!("\"in {}\"", c.name)).collect();
            crate::refuse!(
                "several categories are ordered; end the clue with {}",
                text::list(&endings, "or")
            )
        }
    };
    let rule = reading.rule(order);
    validate::rule(grid, &rule)?;
    Ok(rule)
}
