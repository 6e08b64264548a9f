//! The `hapax` command: flags in, text out.

mod batch;
mod commands;
mod failure;
mod flags;
mod input;
mod output;
#[cfg(feature = "print")]
mod press;
mod show;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let exit = commands::Cli::parse().run().unwrap_or_else(|failure| failure.report());
    exit.into()
}
