//! What the checks of webs and bridges share.
