//! The independent checker of hapax: counts answers and judges attempts from the rules
