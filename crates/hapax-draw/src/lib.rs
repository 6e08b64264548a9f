//! Draws hapax puzzles as SVG, and sets worksheets and books as PDF
