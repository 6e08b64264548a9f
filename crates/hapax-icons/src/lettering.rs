//! Numbers and letters as pen strokes, so that an icon needs no font.

use std::fmt::Write;

use crate::Icon;

/// Each glyph's strokes on a grid 4 wide and 8 high: SVG commands, then points as two digits.
#[rustfmt::skip]
const GLYPHS: &[(char, &str)] = &[
    ('0', "M02 Q00 20 Q40 42 L46 Q48 28 Q08 06 L02"), ('1', "M12 L30 L38"),
    ('2', "M02 Q00 20 Q40 42 Q43 34 L08 L48"), ('3', "M01 Q10 20 Q40 42 Q44 24 Q44 46 Q48 28 Q18 07"),
    ('4', "M20 L06 L46 M33 L38"), ('5', "M40 L00 L03 L23 Q43 45 L46 Q48 28 Q18 07"),
    ('6', "M30 Q00 04 L06 Q08 28 Q48 46 Q44 24 Q04 06"), ('7', "M00 L40 L18"),
    ('8', "M24 Q04 02 Q00 20 Q40 42 Q44 24 Q04 06 Q08 28 Q48 46 Q44 24"),
    ('9', "M18 Q48 44 L42 Q40 20 Q00 02 Q04 24 Q44 42"), ('-', "M27 L28"),
    ('a', "M08 L20 L48 M16 L36"), ('b', "M24 Q44 42 Q40 20 L00 L08 L28 Q48 46 Q44 24 L04"),
    ('c', "M41 Q30 20 Q00 02 L06 Q08 28 Q38 47"), ('d', "M00 L08 L18 Q48 45 L43 Q40 10 L00"),
    ('e', "M40 L00 L08 L48 M04 L34"), ('f', "M40 L00 L08 M04 L34"),
    ('g', "M41 Q30 20 Q00 02 L06 Q08 28 Q48 46 L44 L24"), ('h', "M00 L08 M40 L48 M04 L44"),
    ('i', "M20 L28 M10 L30 M18 L38"), ('j', "M40 L46 Q48 28 Q08 06"),
    ('k', "M00 L08 M40 L04 L48"), ('l', "M00 L08 L48"), ('m', "M08 L00 L25 L40 L48"),
    ('n', "M08 L00 L48 L40"), ('o', "M03 Q00 20 Q40 43 L45 Q48 28 Q08 05 L03"),
    ('p', "M08 L00 L20 Q40 42 Q44 24 L04"), ('q', "M03 Q00 20 Q40 43 L45 Q48 28 Q08 05 L03 M26 L48"),
    ('r', "M08 L00 L20 Q40 42 Q44 24 L04 M24 L48"),
    ('s', "M41 Q30 20 Q00 02 Q03 24 Q45 46 Q48 28 Q18 07"), ('t', "M00 L40 M20 L28"),
    ('u', "M00 L06 Q08 28 Q48 46 L40"), ('v', "M00 L28 L40"), ('w', "M00 L08 L24 L48 L40"),
    ('x', "M00 L48 M40 L08"), ('y', "M00 L24 L40 M24 L28"), ('z', "M00 L40 L08 L48"),
];

/// Up to six digits and letters, on two lines if there are more than three. `-` is a decimal point.
pub(crate) fn icon(text: &str) -> Option<Icon> {
    let strokes = |letter| GLYPHS.iter().find(|&&(known, _)| known == letter).map(|glyph| glyph.1);
    let glyphs: Vec<&str> = text.chars().map(strokes).collect::<Option<_>>()?;
    let mut stroke = String::new();
    match glyphs.len() {
        1 => write_line(&mut stroke, &glyphs, 4.0, 16.0),
        2 | 3 => write_line(&mut stroke, &glyphs, 5.5, 13.0),
        4..=6 => {
            let (upper, lower) = glyphs.split_at(glyphs.len() / 2);
            write_line(&mut stroke, upper, 1.5, 8.5);
            write_line(&mut stroke, lower, 14.0, 8.5);
        }
        _ => return None,
    }
    Some(Icon { stroke, ..Icon::default() })
}

fn write_line(path: &mut String, glyphs: &[&str], top: f32, height: f32) {
    let (width, gap) = match glyphs.len() {
        1 => (9.0, 0.0),
        2 => (7.0, 4.0),
        _ => (5.0, 3.25),
    };
    let mut left = 12.0 - (glyphs.len() as f32 * (width + gap) - gap) / 2.0;
    for glyph in glyphs {
        for point in glyph.split(' ') {
            let (command, digits) = point.split_at(point.len() - 2);
            let [x, y] = [0, 1].map(|axis| f32::from(digits.as_bytes()[axis] - b'0'));
            let lead = if command.is_empty() { " " } else { command };
            let _ =
                write!(path, "{lead}{:.2} {:.2}", left + x * width / 4.0, top + y * height / 8.0);
        }
        left += width + gap;
    }
}
