//! A contact sheet, for choosing icons and for judging them at the size that players see.

use crate::{FACES, icon, names};

const COLUMNS: usize = 12;
const CELL: (usize, usize) = (124, 28);
const PIXELS: usize = 20;

/// An SVG page of every named icon at 20 pixels, with samples of those that are named by rule.
pub fn sheet() -> String {
    let faces = (0..FACES).map(|face| format!("face-{face}"));
    let samples = "number-0 number-7 number-12 number-38 number-2-5 number-456 number-1984 \
        letters-mo letters-we letters-sep clock-9-00 clock-9-15 clock-9-30 clock-10-00";
    let samples = samples.split(' ').map(str::to_owned);
    let all: Vec<String> = names().map(str::to_owned).chain(faces).chain(samples).collect();

    let (width, height) = (COLUMNS * CELL.0, all.len().div_ceil(COLUMNS) * CELL.1 + 4);
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#);
    svg += r#"font-family="sans-serif" font-size="11"><rect width="100%" height="100%" fill="white"/>"#;
    for (place, name) in all.iter().enumerate() {
        let (x, y) = (place % COLUMNS * CELL.0 + 4, place / COLUMNS * CELL.1 + 6);
        let shapes = icon(name).unwrap_or_default().svg_shapes();
        let frame = format!(r#"x="{x}" y="{y}" width="{PIXELS}" height="{PIXELS}""#);
        svg += &format!("\n<svg {frame} viewBox=\"0 0 24 24\">{shapes}</svg>");
        svg += &format!(r#"<text x="{}" y="{}">{name}</text>"#, x + PIXELS + 3, y + 14);
    }
    svg + "\n</svg>\n"
}
