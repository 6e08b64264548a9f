//! The icons that hapax draws beside the things in its puzzles
