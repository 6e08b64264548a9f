//! One rule solver over knots and lines, for webs and bridges.
