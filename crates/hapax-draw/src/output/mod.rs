//! The two file formats that drawings are written in.

pub(crate) mod pdf;
pub(crate) mod svg;
