//! Anonymous players: making one, linking another device, and leaving.

use axum::extract::State;
use axum::http::header::USER_AGENT;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use hapax_daily::levels::is_declared_bot;
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Shared;
use super::extract::{Body, Player};
use super::limits::Client;
use super::problem::{Problem, Reply};
use crate::secret;

const CODE_LIFE: SignedDuration = SignedDuration::from_mins(10);

/// What a device keeps.
#[derive(Serialize, JsonSchema)]
pub(super) struct Credentials {
    /// The secret for `Authorization: Bearer`. The site keeps only its hash.
    token: String,
    /// The player's id, which is not secret.
    player: String,
}

pub(super) async fn add(
    State(site): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
) -> Reply<Json<Credentials>> {
    site.limiters.new_players.admit(client)?;
    let user_agent = headers.get(USER_AGENT).and_then(|value| value.to_str().ok());
    let (token, organic) = (secret::token(), !user_agent.is_some_and(is_declared_bot));
    let player = site.store.add_player(secret::hash(&token), organic, site.now()).await?;
    Ok(Json(Credentials { token, player }))
}

/// A code that signs one more device in, once.
#[derive(Serialize, JsonSchema)]
pub(super) struct LinkCode {
    code: String,
    #[schemars(with = "String", extend("format" = "date-time"))]
    expires_at: Timestamp,
}

pub(super) async fn link_code(
    State(site): Shared,
    Player(player): Player,
) -> Reply<Json<LinkCode>> {
    let (code, expires_at) = (secret::link_code(), site.now() + CODE_LIFE);
    site.store.put_link_code(player, secret::link_code_hash(&code), expires_at).await?;
    Ok(Json(LinkCode { code, expires_at }))
}

/// A code from another device.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Link {
    /// Letter case, spaces and dashes do not matter.
    code: String,
}

pub(super) async fn link(
    State(site): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(Link { code }): Body<Link>,
) -> Reply<Json<Credentials>> {
    site.limiters.link_codes.admit(client)?;
    let (former, token) = (Player::of(&headers, &site).await?, secret::token());
    let code = secret::link_code_hash(&code);
    match site.store.link(code, secret::hash(&token), former, site.now()).await? {
        Some(player) => Ok(Json(Credentials { token, player })),
        None => Err(Problem::not_found("that code is wrong, used or expired")),
    }
}

pub(super) async fn delete(State(site): Shared, Player(player): Player) -> Reply<StatusCode> {
    site.store.delete_player(player).await?;
    Ok(StatusCode::NO_CONTENT)
}
