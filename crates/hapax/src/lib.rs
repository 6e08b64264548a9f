//! Logic puzzles proven to have exactly one answer: make, check, explain, serve and print
