//! Colours and patterns. Each colour has a pattern of its own, for print and for colour blindness.

use crate::{Icon, circle};

const FRAME: &str = "M5 3H19Q21 3 21 5V19Q21 21 19 21H5Q3 21 3 19V5Q3 3 5 3Z";

/// What fills the frame.
enum Pattern {
    Shapes(&'static str),
    /// Discs of one radius, at these centres.
    Spots(f32, &'static [(f32, f32)]),
}

use Pattern::{Shapes, Spots};

const FIVE_SPOTS: &[(f32, f32)] =
    &[(8.0, 8.0), (16.0, 8.0), (12.0, 12.0), (8.0, 16.0), (16.0, 16.0)];
const FOUR_SPOTS: &[(f32, f32)] = &[(8.5, 8.5), (15.5, 8.5), (8.5, 15.5), (15.5, 15.5)];

const SWATCHES: &[(&str, Option<u32>, Pattern)] = &[
    ("black", None, Shapes("M3.5 3.5H20.5V20.5H3.5Z")),
    ("white", None, Shapes("")),
    ("red", Some(0xd7301f), Shapes("M6.2 3H10.8V21H6.2ZM13.2 3H17.8V21H13.2Z")),
    ("blue", Some(0x2273d6), Shapes("M3 6.2H21V10.8H3ZM3 13.2H21V17.8H3Z")),
    ("green", Some(0x239447), Shapes("M3.5 3.5H12L3.5 12ZM16 3.5H20.5V8L8 20.5H3.5V16Z")),
    ("yellow", Some(0xdba800), Spots(2.9, FOUR_SPOTS)),
    ("orange", Some(0xee7711), Shapes("M3.5 3.5H12V12H3.5ZM12 12H20.5V20.5H12Z")),
    ("purple", Some(0x8e4bc9), Shapes("M12 4L20 12L12 20L4 12Z")),
    ("pink", Some(0xec64a5), Spots(5.5, &[(12.0, 12.0)])),
    ("brown", Some(0x96602f), Shapes("M3.5 11.5H20.5V20.5H3.5Z")),
    ("grey", Some(0x858585), Shapes("M3.5 3.5L20.5 20.5H3.5Z")),
    ("silver", Some(0x8f9aa6), Shapes("M9.5 3H14.5V9.5H21V14.5H14.5V21H9.5V14.5H3V9.5H9.5Z")),
    ("gold", Some(0xbf9317), Shapes("M3.5 3.5H20.5L3.5 20.5H20.5Z")),
    ("striped", None, Shapes("M6 3H8.5V21H6ZM10.75 3H13.25V21H10.75ZM15.5 3H18V21H15.5Z")),
    ("spotted", None, Spots(1.8, FIVE_SPOTS)),
    ("checked", None, Shapes("M9 3H15V9H9ZM3 9H9V15H3ZM15 9H21V15H15ZM9 15H15V21H9Z")),
    ("zigzag", None, Shapes("M3 12L7.5 7L12 12L16.5 7L21 12V17L16.5 12L12 17L7.5 12L3 17Z")),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SWATCHES.iter().map(|&(name, ..)| name)
}

pub(crate) fn icon(name: &str) -> Option<Icon> {
    let (_, ink, pattern) = SWATCHES.iter().find(|(known, ..)| *known == name)?;
    let fill = match *pattern {
        Shapes(shapes) => shapes.to_owned(),
        Spots(radius, centres) => centres.iter().map(|&(x, y)| circle(x, y, radius)).collect(),
    };
    let tint = ink.map(u32::to_be_bytes).map(|[_, red, green, blue]| [red, green, blue]);
    Some(Icon { fill, stroke: FRAME.to_owned(), tint })
}
