//! A player's streaks, statistics and history.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use hapax_daily::play::Streak;
use hapax_model::{KindName, Level};
use jiff::Timestamp;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Shared;
use super::extract::{Asked, Player, read_date};
use super::play::Score;
use super::problem::Reply;
use crate::clock::oldest_current;
use crate::store::PastPlay;

#[derive(Deserialize)]
pub(super) struct Today {
    today: Option<String>,
}

/// A player's record at the daily puzzles.
#[derive(Serialize, JsonSchema)]
pub(super) struct Me {
    /// The player's id.
    player: String,
    /// Dates with a solve of any kind.
    streak: Streak,
    kinds: BTreeMap<KindName, KindRecord>,
    /// Every day that was started, newest first.
    history: Vec<HistoryEntry>,
}

/// A player's record at one kind. The times and the mean are of solved plays.
#[derive(Serialize, JsonSchema)]
struct KindRecord {
    played: usize,
    solved: usize,
    perfect: usize,
    streak: Streak,
    best_seconds: Option<u64>,
    median_seconds: Option<u64>,
    mean_score: Option<u64>,
}

/// One play of a daily puzzle.
#[derive(Serialize, JsonSchema)]
struct HistoryEntry {
    #[schemars(with = "String", extend("format" = "date"))]
    date: Date,
    kind: KindName,
    level: Level,
    /// Begun while its date was current somewhere on Earth. Only such plays make a streak.
    on_the_day: bool,
    #[serde(flatten)]
    score: Score,
}

pub(super) async fn me(
    State(site): Shared,
    Player(player): Player,
    Asked(asked): Asked<Today>,
) -> Reply<Json<Me>> {
    let now = site.now();
    let today = asked.today.as_deref().map_or(Ok(oldest_current(now)), read_date)?;
    let plays = site.store.history(&player).await?;
    let record = |&kind: &KindName| {
        let own: Vec<_> = plays.iter().filter(|play| play.kind == kind).collect();
        (kind, KindRecord::new(&own, today, now))
    };
    let entry = |&PastPlay { date, kind, level, summary }: &PastPlay| {
        let score = Score::new(summary.tally, summary.seconds(now));
        HistoryEntry { date, kind, level, on_the_day: summary.on_the_day, score }
    };
    Ok(Json(Me {
        player,
        streak: streak(&plays, today),
        kinds: KindName::ALL.iter().map(record).collect(),
        history: plays.iter().map(entry).collect(),
    }))
}

fn streak<'a>(plays: impl IntoIterator<Item = &'a PastPlay>, today: Date) -> Streak {
    let kept =
        plays.into_iter().filter(|play| play.summary.on_the_day && play.summary.tally.solved);
    Streak::of(kept.map(|play| play.date), today)
}

impl KindRecord {
    fn new(plays: &[&PastPlay], today: Date, now: Timestamp) -> Self {
        let solves = || plays.iter().map(|play| play.summary).filter(|play| play.tally.solved);
        let mut times: Vec<u64> = solves().map(|solve| solve.seconds(now)).collect();
        times.sort_unstable();
        let points: u64 = solves().map(|solve| u64::from(solve.tally.score())).sum();
        Self {
            played: plays.len(),
            solved: times.len(),
            perfect: solves().filter(|solve| solve.tally.is_perfect()).count(),
            streak: streak(plays.iter().copied(), today),
            best_seconds: times.first().copied(),
            median_seconds: times.get(times.len() / 2).copied(),
            mean_score: (points + times.len() as u64 / 2).checked_div(times.len() as u64),
        }
    }
}
