//! The real binary, run as a user runs it.
#![cfg(feature = "cli")]

mod support;
