//! What makes a yard malformed.

use super::Yard;
use crate::limits::BOARD_SIDE;
use crate::{Invalid, Square, refuse, text};

pub(super) fn rows(yard: &Yard) -> Result<(), Invalid> {
    let (width, height) = (yard.width(), yard.height());
    if height > BOARD_SIDE {
        refuse!("the yard has {height} rows; the limit is {BOARD_SIDE}");
    }
    for (number, row) in (1..).zip(&yard.rows) {
        if let Some(stray) = row.chars().find(|symbol| !matches!(symbol, '.' | '#' | 'S' | 'E')) {
            refuse!(
                "row {number} has the character {stray:?}; a square is . (open), # (an obstacle), \
                 S (the start) or E (the end)"
            );
        }
        if row.len() > BOARD_SIDE {
            refuse!("row {number} has {} columns; the limit is {BOARD_SIDE}", row.len());
        }
        if row.len() != width {
            let squares = text::counted(row.len(), "square");
            refuse!(
                "the rows are ragged: row {number} has {squares} and row 1 has {width}, \
                 but all must be the same length"
            );
        }
    }
    if width == 0 {
        refuse!("the yard is empty: its rows have no squares");
    }
    for (symbol, name) in [('S', "start"), ('E', "end")] {
        let mut found = yard.find(symbol as u8);
        match (found.next(), found.next()) {
            (None, _) => refuse!("the yard has no {name}; mark one square {symbol}"),
            (Some(one), Some(other)) => {
                refuse!("the yard has two {name}s, at {one} and {other}; it takes one {symbol}")
            }
            _ => {}
        }
    }
    Ok(())
}

pub(super) fn walls(yard: &Yard) -> Result<(), Invalid> {
    for wall @ &[row, column, other_row, other_column] in &yard.walls {
        let (one, other) = (Square::new(row, column), Square::new(other_row, other_column));
        if !yard.contains(one) || !yard.contains(other) {
            refuse!("the wall {wall:?} is {}", outside(yard));
        }
        if row.abs_diff(other_row) + column.abs_diff(other_column) != 1 {
            refuse!("the wall {wall:?} is between {one} and {other}, which are not neighbours");
        }
    }
    Ok(())
}

pub(super) fn waypoints(yard: &Yard) -> Result<(), Invalid> {
    if yard.waypoints.is_empty() {
        return Ok(());
    }
    let mut numbers = vec![0; yard.width() * yard.height()];
    for (number, &at) in (1usize..).zip(&yard.waypoints) {
        let fault = match yard.symbol(at) {
            None => outside(yard),
            Some(b'#') => "on an obstacle".into(),
            Some(b'S') => "on the start; list only the squares between S and E".into(),
            Some(b'E') => "on the end; list only the squares between S and E".into(),
            _ => match std::mem::replace(&mut numbers[at.row * yard.width() + at.column], number) {
                0 => continue,
                earlier => format!("on the same square as waypoint {earlier}"),
            },
        };
        refuse!("waypoint {number}, [{}, {}], is {fault}", at.row, at.column);
    }
    Ok(())
}

fn outside(yard: &Yard) -> String {
    let (row, column) = (yard.height() - 1, yard.width() - 1);
    format!("outside the yard, whose squares run from [0, 0] to [{row}, {column}]")
}
