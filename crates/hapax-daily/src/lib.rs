//! The daily puzzle as pure functions: the calendar, picking and auditing a season, and scoring.

pub mod audit;
pub mod calendar;
mod grid;
pub mod levels;
mod liar;
mod pick;
pub mod play;
mod season;
mod seasonal;

pub use pick::{Order, confirmed, pick};
pub use season::Season;
