//! Faces for a cast. They differ in outline, so that they can be told apart at 20 pixels.

use crate::{Icon, circle};

/// How many faces there are, from `face-0` up.
pub const FACES: usize = LOOKS.len();

/// Hair or a hat: clockwise shapes, discs as (x, y, radius), and lines.
struct Look(&'static str, &'static [(f32, f32, f32)], &'static str);

const FRINGE: &str = "M4.5 12.5A7.7 7.7 0 0 1 19.5 12.5Q15 12 12 9Q9 12 4.5 12.5Z";

const LOOKS: [Look; 12] = [
    // A top knot.
    Look(FRINGE, &[(12.0, 3.4, 3.0)], ""),
    // A peaked cap.
    Look("M4 11.5A8 8 0 0 1 19.7 9H24V11.5Z", &[], ""),
    // Bunches.
    Look(FRINGE, &[(3.6, 6.5, 3.3), (20.4, 6.5, 3.3)], ""),
    // Spikes.
    Look("M4.5 11L3 3.5L7.5 6L8.5 1L12 5L15.5 1L16.5 6L21 3.5L19.5 11Z", &[], ""),
    // A bow.
    Look("M12 5L19 1V9ZM12 5L5 9V1Z", &[(12.0, 5.0, 1.8)], ""),
    // Curls.
    Look(
        "",
        &[(3.8, 11.0, 3.0), (6.4, 6.2, 3.6), (12.0, 5.0, 4.4), (17.6, 6.2, 3.6), (20.2, 11.0, 3.0)],
        "",
    ),
    // A party hat.
    Look("M5.5 10L12 0L18.5 10Z", &[], ""),
    // Long hair.
    Look("M1.5 23V13A10.5 10 0 0 1 22.5 13V23H17L19 13Q14 11.5 12 8Q10 11.5 5 13L7 23Z", &[], ""),
    // A hat with a brim.
    Look("M6.5 9V1.5H17.5V9Z", &[], "M1.5 9.5H22.5"),
    // Earmuffs.
    Look("", &[(3.2, 14.0, 3.1), (20.8, 14.0, 3.1)], "M2.5 12A9.5 9.5 0 0 1 21.5 12"),
    // A ponytail.
    Look("M4.5 13A7.7 7.7 0 0 1 19.5 12Q12 8 4.5 13ZM16 5Q26 1 23.5 19Q20 15 19.5 9Z", &[], ""),
    // A tuft.
    Look("", &[], "M12 6V1.5M9.5 6L7.5 2.5M14.5 6L16.5 2.5"),
];

pub(crate) fn icon(face: usize) -> Option<Icon> {
    let Look(shapes, discs, lines) = LOOKS.get(face)?;
    let eyes = [(9.2, 13.6, 1.15), (14.8, 13.6, 1.15)];
    let discs: String = discs.iter().chain(&eyes).map(|&(x, y, r)| circle(x, y, r)).collect();
    let smile = "M9.2 16.8H14.8A2.9 2.9 0 0 1 9.2 16.8Z";
    Some(Icon {
        fill: [shapes, discs.as_str(), smile].concat(),
        stroke: circle(12.0, 14.3, 7.7) + lines,
        tint: None,
    })
}
