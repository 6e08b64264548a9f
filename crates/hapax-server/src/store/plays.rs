//! Plays: one row for each player and puzzle.

use hapax_daily::play::Tally;
use hapax_model::{KindName, Level};
use jiff::Timestamp;
use jiff::civil::Date;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::{Columns, Store, to_json};
use crate::error::Result;
use crate::ledger::Ledger;

/// Whose play, and of what.
#[derive(Clone)]
pub(crate) struct PlayKey {
    pub player: String,
    /// A day's date, or a practice puzzle's id.
    pub slot: String,
    pub kind: KindName,
}

/// How a play stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Summary {
    pub started_at: Option<Timestamp>,
    pub solved_at: Option<Timestamp>,
    pub tally: Tally,
    pub on_the_day: bool,
}

impl Summary {
    /// Seconds from the start until the solve, or until now.
    pub fn seconds(&self, now: Timestamp) -> u64 {
        let taken = |start| self.solved_at.unwrap_or(now).duration_since(start).as_secs();
        self.started_at.map_or(0, taken).try_into().unwrap_or(0)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Play {
    pub summary: Summary,
    pub too_fast: bool,
    pub ledger: Ledger,
    /// How many times the board has been saved.
    pub revision: u32,
    /// JSON.
    pub board: Option<String>,
}

/// A play of a daily puzzle, in a player's history.
pub(crate) struct PastPlay {
    pub date: Date,
    pub kind: KindName,
    pub level: Level,
    pub summary: Summary,
}

fn read_summary(row: &AnyRow) -> Result<Summary> {
    let solved_at = row.moment("solved_at")?;
    let tally = Tally {
        solved: solved_at.is_some(),
        checks: row.number("checks")?,
        hints: row.number("hints")?,
        wrong_answers: row.number("wrong_answers")?,
    };
    let (started_at, on_the_day) = (row.moment("started_at")?, row.flag("on_the_day")?);
    Ok(Summary { started_at, solved_at, tally, on_the_day })
}

fn read_play(row: &AnyRow) -> Result<Play> {
    Ok(Play {
        summary: read_summary(row)?,
        too_fast: row.flag("too_fast")?,
        ledger: row.json("ledger")?,
        revision: row.number("revision")?,
        board: row.try_get("board")?,
    })
}

impl Store {
    /// The play, or an empty one if it has not been started.
    pub async fn play(&self, key: &PlayKey) -> Result<Play> {
        let row = query("SELECT * FROM plays WHERE player = $1 AND slot = $2 AND kind = $3");
        let row = row.bind(&key.player).bind(&key.slot).bind(key.kind.as_str());
        row.fetch_optional(&self.pool)
            .await?
            .as_ref()
            .map_or_else(|| Ok(Play::default()), read_play)
    }

    /// Changes a play while nobody else can, starting it first if need be. Returns `None` if the
    /// player has been deleted.
    pub async fn change_play<T: Send + 'static>(
        &self,
        key: PlayKey,
        (now, on_the_day): (Timestamp, bool),
        change: impl FnOnce(&mut Play) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        // A damaged row must fail its own request, and not the others that share its commit.
        let changed = self.write(move |db| {
            Box::pin(async move {
                // The update changes nothing. It is there to lock the row and return it.
                let mut rows = query(
                    "INSERT INTO plays (player, slot, kind, started_at, on_the_day)
                     SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1
                     ON CONFLICT (player, slot, kind) DO UPDATE SET revision = plays.revision
                     RETURNING *",
                )
                .bind(&key.player)
                .bind(&key.slot)
                .bind(key.kind.as_str())
                .bind(now.as_millisecond())
                .bind(i64::from(on_the_day))
                .fetch_all(&mut *db)
                .await?;
                let before = match rows.pop().as_ref().map(read_play) {
                    Some(Ok(play)) => play,
                    Some(Err(damage)) => return Ok(Err(damage)),
                    None => return Ok(Ok(None)),
                };
                let mut play = before.clone();
                let outcome = change(&mut play);
                if play != before {
                    save(db, &key, play).await?;
                }
                Ok(Ok(Some(outcome)))
            })
        });
        changed.await?
    }

    /// A player's plays of daily puzzles, newest first.
    pub async fn history(&self, player: &str) -> Result<Vec<PastPlay>> {
        let rows = query(
            "SELECT date, days.kind, level, started_at, solved_at, checks, hints, wrong_answers, on_the_day
             FROM plays JOIN days ON days.kind = plays.kind AND days.date = plays.slot
             WHERE player = $1 ORDER BY date DESC, days.kind",
        );
        let read = |row: &AnyRow| {
            Ok(PastPlay {
                date: row.parsed("date")?,
                kind: row.parsed("kind")?,
                level: row.parsed("level")?,
                summary: read_summary(row)?,
            })
        };
        rows.bind(player).fetch_all(&self.pool).await?.iter().map(read).collect()
    }
}

async fn save(db: &mut AnyConnection, key: &PlayKey, play: Play) -> Result<()> {
    let Summary { solved_at, tally, .. } = play.summary;
    query(
        "UPDATE plays SET solved_at = $4, checks = $5, hints = $6, wrong_answers = $7,
             too_fast = $8, ledger = $9, revision = $10, board = $11
         WHERE player = $1 AND slot = $2 AND kind = $3",
    )
    .bind(&key.player)
    .bind(&key.slot)
    .bind(key.kind.as_str())
    .bind(solved_at.map(Timestamp::as_millisecond))
    .bind(i64::from(tally.checks))
    .bind(i64::from(tally.hints))
    .bind(i64::from(tally.wrong_answers))
    .bind(i64::from(play.too_fast))
    .bind(to_json(&play.ledger))
    .bind(i64::from(play.revision))
    .bind(play.board)
    .execute(db)
    .await?;
    Ok(())
}
