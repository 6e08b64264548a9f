//! What webs and bridges share: knots (or islands) joined by lines that hold threads (or bridges).

mod step;

use serde_json::Value;
pub use step::{Bound, Mark, Step, Technique};

use crate::{Digest, Invalid, Square, limits, refuse, text};

/// A line's two ends, smaller first: `[ring, spoke, ring, spoke]` or `[row, column, row, column]`.
pub type Line = [usize; 4];

/// A knot of a web, or an island. On a web, the row is the ring and the column is the spoke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knot {
    /// Where it is.
    pub at: Square,
    /// How many threads or bridges it gets, unless a `?` hides that.
    pub number: Option<u8>,
}

/// The two ends of a line.
pub fn ends(line: Line) -> [Square; 2] {
    [Square::new(line[0], line[1]), Square::new(line[2], line[3])]
}

/// The line between two knots, given in either order.
pub fn line_between(one: Square, other: Square) -> Line {
    let (first, last) = (one.min(other), one.max(other));
    [first.row, first.column, last.row, last.column]
}

/// The knots of a board in reading order.
pub(crate) fn knots_in(rows: &[String]) -> Vec<Knot> {
    let mut knots = Vec::new();
    for (row, symbols) in rows.iter().enumerate() {
        for (column, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let number = symbol.to_digit(10).map(|number| number as u8);
            knots.push(Knot { at: Square::new(row, column), number });
        }
    }
    knots
}

/// Refuses rows that are missing, ragged or over the limit. The nouns are `row` and `square`, or
/// `ring` and `knot`.
pub(crate) fn validate_rectangle(rows: &[String], row: &str, unit: &str) -> Result<(), Invalid> {
    let most = limits::BOARD_SIDE;
    let Some(width) = rows.first().map(|first| first.chars().count()) else {
        refuse!("there are no {row}s");
    };
    if rows.len() > most {
        refuse!("there are {} {row}s; the limit is {most}", rows.len());
    }
    for (index, symbols) in rows.iter().enumerate() {
        let (place, length) = (index + 1, symbols.chars().count());
        let units = text::counted(length, unit);
        if length > most {
            refuse!("{row} {place} has {units}; the limit is {most}");
        }
        if length != width {
            refuse!(
                "the {row}s differ in length: {row} {place} has {units} and {row} 1 has {width}"
            );
        }
    }
    Ok(())
}

/// The first symbol that is not among `allowed`, and where it stands.
pub(crate) fn first_stray(rows: &[String], allowed: &str) -> Option<(Square, char)> {
    rows.iter().enumerate().find_map(|(row, symbols)| {
        let (column, symbol) = symbols.chars().enumerate().find(|&(_, c)| !allowed.contains(c))?;
        Some((Square::new(row, column), symbol))
    })
}

/// Reads a list of entries that each start with a line, smaller end first and sorted.
pub(crate) fn read_entries<const N: usize>(
    value: &Value,
    form: &str,
) -> Result<Vec<[usize; N]>, Invalid> {
    let read = |entry: &Value| -> Option<[usize; N]> {
        let numbers = entry.as_array()?.iter().map(|n| usize::try_from(n.as_u64()?).ok());
        let mut entry: [usize; N] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let line = line_between(Square::new(entry[0], entry[1]), Square::new(entry[2], entry[3]));
        entry[..4].copy_from_slice(&line);
        Some(entry)
    };
    let Some(listed) = value.as_array() else {
        refuse!("an answer is a list of {form}");
    };
    let mut entries = Vec::with_capacity(listed.len());
    for (index, entry) in listed.iter().enumerate() {
        let Some(entry) = read(entry) else {
            let entry = entry.to_string();
            refuse!("entry {} is {}, not {form}", index + 1, text::shorten(&entry, 40));
        };
        entries.push(entry);
    }
    entries.sort_unstable();
    Ok(entries)
}

/// Adds a board's rows to a hash.
pub(crate) fn write_rows(rows: &[impl AsRef<[u8]>], digest: &mut Digest) {
    for row in rows {
        digest.bytes(row);
    }
}

/// The rows as they are, mirrored, upside down, and both.
pub(crate) fn reflections(rows: Vec<Vec<u8>>) -> [Vec<Vec<u8>>; 4] {
    let mirrored: Vec<Vec<u8>> = rows.iter().map(|r| r.iter().rev().copied().collect()).collect();
    let upside_down = |rows: &[Vec<u8>]| rows.iter().rev().cloned().collect();
    [upside_down(&rows), upside_down(&mirrored), rows, mirrored]
}
