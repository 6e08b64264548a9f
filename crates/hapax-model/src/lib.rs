//! The puzzles, answers, steps and records of hapax, and their text forms
