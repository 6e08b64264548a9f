//! The `hapax` command.

mod show;

fn main() {}
