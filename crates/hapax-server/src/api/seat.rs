//! One player at one puzzle.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use hapax_model::{Digest, Invalid};
use jiff::Timestamp;
use serde_json::Value;

use super::extract::{Named, Player};
use super::problem::{Problem, Reply};
use super::{daily, practice};
use crate::clock::oldest_current;
use crate::ledger::{Outcome, Receipt, Ticket};
use crate::shelf::{Place, Sheet};
use crate::site::Site;
use crate::store::{Play, PlayKey};

const LONGEST_KEY: usize = 255;

/// The play is found from the token alone, so no request can name another player's.
pub(super) struct Seat {
    pub sheet: Arc<Sheet>,
    pub now: Timestamp,
    site: Arc<Site>,
    key: PlayKey,
    on_the_day: bool,
    /// The hash of the request's `Idempotency-Key`.
    retry_key: Option<String>,
}

impl FromRequestParts<Arc<Site>> for Seat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Reply<Self> {
        let Player(player) = Player::from_request_parts(parts, site).await?;
        let Named(place) = Named::from_request_parts(parts, site).await?;
        let now = site.now();
        let (sheet, slot, on_the_day) = match place {
            Place::Day(kind, date) => (
                daily::sheet(site, kind, date).await?,
                date.to_string(),
                date >= oldest_current(now),
            ),
            Place::Practice(id) => (practice::sheet(site, &player, &id).await?, id, false),
        };
        let retry_key = match parts.headers.get("idempotency-key") {
            Some(key) if key.len() > LONGEST_KEY => {
                let cause = format!("an Idempotency-Key has at most {LONGEST_KEY} characters");
                return Err(Problem::malformed(cause));
            }
            key => key.filter(|key| !key.is_empty()).map(|key| Digest::new("key").bytes(key).hex()),
        };
        let key = PlayKey { player, slot, kind: sheet.kind() };
        Ok(Self { sheet, now, site: site.clone(), key, on_the_day, retry_key })
    }
}

impl Seat {
    pub async fn play(&self) -> Reply<Play> {
        Ok(self.site.store.play(&self.key).await?)
    }

    /// Changes the play, starting it first if need be.
    pub async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Play) -> T + Send + 'static,
    ) -> Reply<T> {
        let start = (self.now, self.on_the_day);
        let changed = self.site.store.change_play(self.key.clone(), start, change).await?;
        changed.ok_or_else(Problem::unknown_token)
    }

    /// Makes a change that bears on the score, unless the play is solved or the request is a retry.
    pub async fn charge(
        &self,
        (action, body): (&str, &Value),
        change: impl FnOnce(&mut Play) + Send + 'static,
    ) -> Reply<Outcome> {
        let ticket = self
            .retry_key
            .clone()
            .map(|key| Ticket { key, request: Digest::new(action).bytes(body.to_string()).hex() });
        let now = self.now;
        Ok(self.change(move |play| charge_once(play, ticket, now, change)).await??)
    }
}

fn charge_once(
    play: &mut Play,
    ticket: Option<Ticket>,
    now: Timestamp,
    change: impl FnOnce(&mut Play),
) -> Result<Outcome, Invalid> {
    if let Some(ticket) = &ticket
        && let Some(receipt) = play.ledger.receipt(&ticket.key)
    {
        // Otherwise one key would buy every hint.
        let reused = || Invalid::new("this Idempotency-Key was used for another request");
        return (receipt.ticket == *ticket).then_some(receipt.outcome).ok_or_else(reused);
    }
    let before = play.summary.tally;
    if !before.solved {
        change(play);
    }
    let tally = play.summary.tally;
    let outcome = Outcome { tally, seconds: play.summary.seconds(now), counted: tally != before };
    if let Some(ticket) = ticket.filter(|_| outcome.counted) {
        play.ledger.keep(Receipt { ticket, outcome });
    }
    Ok(outcome)
}
