//! The real binary, run as a user runs it.
#![cfg(feature = "cli")]

mod grid;
#[cfg(feature = "site")]
mod export;
mod input;
mod make;
mod manual;
mod path;
mod prompts;
mod scenes;
mod season;
mod sheets;
mod support;
mod typed;
