//! The scenes that dress a grid: who is in it, what they differ in, and the words for each value.
//!
//! ```
//! use hapax_engine::{UserFile, scene};
//!
//! let bytes = scene::source("bake-off")?.into();
//! let outline = scene::review(&UserFile { name: "mine.toml".into(), bytes })?;
//! assert!(outline.gaps.is_empty());
//! # Ok::<(), hapax_model::Invalid>(())
//! ```

mod built_in;
mod carried;
mod draw;
mod english;
mod file;
mod gaps;
mod icons;
mod measure;
mod outline;
mod plain;
mod pool;
mod scale;
mod sheet;
mod stage;
mod template;
#[cfg(test)]
mod tests;
mod theme;
mod voice;
mod wordings;

pub use built_in::{names, source};
pub(crate) use draw::look;
pub(crate) use english::{for_several, spelled};
pub use outline::{CategoryOutline, Outline, outline, outlines, review};
pub(crate) use pool::{Entry, Phrase};
pub(crate) use scale::Scale;
pub(crate) use stage::Stage;
pub(crate) use template::{Form, Piece, Template, Word};
pub(crate) use voice::Voice;
pub(crate) use wordings::{Relation, WORDINGS};
