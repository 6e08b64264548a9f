//! Logs, on standard error.

use std::io::{IsTerminal, stderr};

pub use tracing::level_filters::LevelFilter as LogLevel;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Starts the log: plain lines on a terminal, and JSON Lines anywhere else.
pub fn start_logs(level: LogLevel) {
    // Only our own events are written. A library's could quote a query, with a puzzle in it.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false);
    // Saying that the log cannot be written would panic, as it goes to the same place.
    let lines = lines.log_internal_errors(false);
    let lines = if stderr().is_terminal() {
        lines.boxed()
    } else {
        lines.json().flatten_event(true).boxed()
    };
    tracing_subscriber::registry().with(lines).with(ours).try_init().ok();
}
