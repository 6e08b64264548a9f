//! Clock faces.

use crate::{Icon, circle};

/// The clock that shows a time written `9-30`.
pub(crate) fn icon(time: &str) -> Option<Icon> {
    let (hour, minute) = time.split_once('-')?;
    let hour = hour.parse::<u8>().ok().filter(|&hour| hour < 24)?;
    let minute = minute.parse::<u8>().ok().filter(|&minute| minute < 60)?;
    let minute_turns = f32::from(minute) / 60.0;
    let hour_turns = (f32::from(hour % 12) + minute_turns) / 12.0;
    let stroke = circle(12.0, 12.0, 10.5) + &hand(hour_turns, 4.5) + &hand(minute_turns, 7.5);
    Some(Icon { stroke, ..Icon::default() })
}

fn hand(turns: f32, length: f32) -> String {
    let (across, up) = (turns * std::f32::consts::TAU).sin_cos();
    format!("M12 12L{:.1} {:.1}", 12.0 + across * length, 12.0 - up * length)
}
