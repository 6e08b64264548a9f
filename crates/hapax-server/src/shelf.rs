//! The puzzles in play, kept in memory. None of them can change: a day is locked before it opens.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use hapax_daily::play::Guide;
use hapax_model::{Digest, KindName, Puzzle};
use jiff::civil::Date;
use serde::Serialize;
use tokio::sync::OnceCell;

use crate::error::Result;
use crate::site::compute;

const ROOM: usize = 200;
const SOLVE_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Day(KindName, Date),
    Practice(String),
}

/// One puzzle, ready to send and to help with.
pub(crate) struct Sheet {
    pub json: Bytes,
    pub gzip: Bytes,
    /// A hash of `json`.
    pub tag: String,
    puzzle: Puzzle,
    guide: OnceCell<Guide>,
}

impl Sheet {
    /// `reply` is what a player is sent of the puzzle.
    pub fn new(reply: &impl Serialize, puzzle: Puzzle) -> Self {
        let json = serde_json::to_vec(reply).expect("a reply has a JSON form");
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        let gzip =
            gzip.write_all(&json).and_then(|()| gzip.finish()).expect("memory takes any write");
        let tag = Digest::new("etag").bytes(&json).hex();
        Self { json: json.into(), gzip: gzip.into(), tag, puzzle, guide: OnceCell::new() }
    }

    pub fn kind(&self) -> KindName {
        self.puzzle.kind()
    }

    /// Solves the puzzle, the first time that it is asked for.
    pub async fn guide(&self) -> Result<&Guide> {
        let solve = || {
            let puzzle = self.puzzle.clone();
            compute(SOLVE_LIMIT, move |budget| Guide::new(&puzzle, budget))
        };
        self.guide.get_or_try_init(solve).await
    }
}

/// The sheets used most lately, each with the moment of its last use.
#[derive(Default)]
pub(crate) struct Shelf(Mutex<HashMap<Place, (Arc<Sheet>, Instant)>>);

impl Shelf {
    pub fn get(&self, place: &Place) -> Option<Arc<Sheet>> {
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (sheet, used) = sheets.get_mut(place)?;
        *used = Instant::now();
        Some(sheet.clone())
    }

    pub fn put(&self, place: Place, sheet: Sheet) -> Arc<Sheet> {
        let mut sheets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if sheets.len() >= ROOM
            && let Some((stalest, _)) = sheets.iter().min_by_key(|(_, (_, used))| *used)
        {
            let stalest = stalest.clone();
            sheets.remove(&stalest);
        }
        sheets.entry(place).or_insert_with(|| (Arc::new(sheet), Instant::now())).0.clone()
    }
}
