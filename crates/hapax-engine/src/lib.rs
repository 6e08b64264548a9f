//! Makes, solves, grades and explains the logic puzzles of hapax
