//! Players, the hashes of their tokens, and link codes.

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_scalar};

use super::Store;
use crate::error::Result;
use crate::secret;

impl Store {
    /// Adds a player with one token, and returns their id.
    pub async fn add_player(
        &self,
        token_hash: String,
        organic: bool,
        now: Timestamp,
    ) -> Result<String> {
        self.write(move |db| {
            Box::pin(async move {
                let player = secret::id();
                query("INSERT INTO players (id, organic, created_at) VALUES ($1, $2, $3)")
                    .bind(&player)
                    .bind(i64::from(organic))
                    .bind(now.as_millisecond())
                    .execute(&mut *db)
                    .await?;
                add_token(db, &player, &token_hash).await?;
                Ok(player)
            })
        })
        .await
    }

    pub async fn player_with(&self, token_hash: &str) -> Result<Option<String>> {
        let player = query_scalar("SELECT player FROM tokens WHERE hash = $1").bind(token_hash);
        Ok(player.fetch_optional(&self.pool).await?)
    }

    /// Returns false if there is no such player.
    pub async fn set_organic(&self, player: String, organic: bool) -> Result<bool> {
        self.write(move |db| {
            Box::pin(async move {
                let update = query("UPDATE players SET organic = $2 WHERE id = $1");
                let done = update.bind(player).bind(i64::from(organic)).execute(db).await?;
                Ok(done.rows_affected() == 1)
            })
        })
        .await
    }

    /// Deletes a player, and with them their tokens, codes, plays and practice puzzles.
    pub async fn delete_player(&self, player: String) -> Result<()> {
        self.write(move |db| Box::pin(async move { delete(db, &player).await })).await
    }

    /// Gives a player a link code, in place of any earlier one.
    pub async fn put_link_code(
        &self,
        player: String,
        hash: String,
        expires_at: Timestamp,
    ) -> Result<()> {
        self.write(move |db| {
            Box::pin(async move {
                query(
                    "INSERT INTO link_codes (player, hash, expires_at)
                     SELECT id, $2, $3 FROM players WHERE id = $1
                     ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3",
                )
                .bind(player)
                .bind(hash)
                .bind(expires_at.as_millisecond())
                .execute(db)
                .await?;
                Ok(())
            })
        })
        .await
    }

    /// Spends a link code on a new token, and returns its player. `former` is merged into them.
    pub async fn link(
        &self,
        code_hash: String,
        token_hash: String,
        former: Option<String>,
        now: Timestamp,
    ) -> Result<Option<String>> {
        self.write(move |db| {
            Box::pin(async move {
                let spend = query_scalar::<_, String>(
                    "DELETE FROM link_codes WHERE hash = $1 AND expires_at > $2 RETURNING player",
                );
                let spend = spend.bind(code_hash).bind(now.as_millisecond());
                let Some(player) = spend.fetch_all(&mut *db).await?.pop() else { return Ok(None) };
                add_token(db, &player, &token_hash).await?;
                if let Some(former) = former.filter(|former| *former != player) {
                    merge(db, &former, &player).await?;
                }
                Ok(Some(player))
            })
        })
        .await
    }
}

async fn add_token(db: &mut AnyConnection, player: &str, hash: &str) -> Result<()> {
    let insert = query("INSERT INTO tokens (hash, player) VALUES ($1, $2)");
    insert.bind(hash).bind(player).execute(db).await?;
    Ok(())
}

async fn delete(db: &mut AnyConnection, player: &str) -> Result<()> {
    query("DELETE FROM players WHERE id = $1").bind(player).execute(db).await?;
    Ok(())
}

/// Where both have played a puzzle, the play of `into` is kept, unless only `from` has solved it.
async fn merge(db: &mut AnyConnection, from: &str, into: &str) -> Result<()> {
    for statement in [
        "DELETE FROM plays WHERE player = $2 AND solved_at IS NULL AND (slot, kind) IN
             (SELECT slot, kind FROM plays WHERE player = $1 AND solved_at IS NOT NULL)",
        "UPDATE plays SET player = $2 WHERE player = $1 AND (slot, kind) NOT IN
             (SELECT slot, kind FROM plays WHERE player = $2)",
        "UPDATE practice SET player = $2 WHERE player = $1",
        "UPDATE tokens SET player = $2 WHERE player = $1",
        "UPDATE players SET organic = 0 WHERE id = $2
             AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND organic = 0)",
    ] {
        query(statement).bind(from).bind(into).execute(&mut *db).await?;
    }
    delete(db, from).await
}
