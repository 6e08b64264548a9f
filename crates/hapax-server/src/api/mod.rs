//! The HTTP API.

mod daily;
mod extract;
mod guard;
mod limits;
mod me;
mod openapi;
mod play;
mod players;
mod practice;
mod problem;
mod seat;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{any, get, post, put};
use axum::{Json, Router};
pub(crate) use limits::Limiters;
use problem::{Problem, Reply};
use serde_json::{Value, json};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};

use crate::site::Site;

type Shared = State<Arc<Site>>;

const DAY: &str = "/api/v1/daily/{date}/{kind}";
const PRACTICE: &str = "/api/v1/practice/{id}";

pub(crate) fn router(site: Arc<Site>) -> Router {
    let play = Router::new()
        .route("/start", post(play::start))
        .route("/play", get(play::state))
        .route("/progress", put(play::progress))
        .route("/check", post(play::check))
        .route("/hint", post(play::hint))
        .route("/answer", post(play::answer))
        .route("/solution", get(play::solution));
    let unknown = || async { Problem::new(StatusCode::NOT_FOUND, "there is no such route") };
    let api = Router::new()
        .route("/api/v1/calendar", get(daily::calendar))
        .route(DAY, get(daily::puzzle))
        .nest(DAY, play.clone())
        .route("/api/v1/practice", post(practice::make))
        .route(PRACTICE, get(practice::puzzle))
        .nest(PRACTICE, play)
        .route("/api/v1/players", post(players::add))
        .route("/api/v1/players/link", post(players::link))
        .route("/api/v1/me", get(me::me).delete(players::delete))
        .route("/api/v1/me/link", post(players::link_code))
        .route("/api/v1/openapi.json", get(openapi::document))
        .route("/api/{*unknown}", any(unknown))
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(site.clone(), guard::admit));
    let worth_packing = DefaultPredicate::new().and(SizeAbove::new(1024));
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .method_not_allowed_fallback(wrong_method)
        .merge(api)
        .fallback_service(crate::pages::router())
        .layer(CompressionLayer::new().compress_when(worth_packing))
        .layer(CatchPanicLayer::custom(|_| Problem::our_fault().into_response()))
        .layer(from_fn_with_state(site.clone(), guard::observe))
        .with_state(site)
}

async fn wrong_method() -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
}

async fn health(State(site): Shared) -> Reply<Json<Value>> {
    if !site.is_healthy() {
        return Err(Problem::unavailable("the database cannot be reached or written"));
    }
    Ok(Json(json!({"status": "ok"})))
}

async fn metrics(State(site): Shared) -> Reply<impl IntoResponse> {
    let text = site.metrics.render(site.is_healthy()).map_err(|_| Problem::our_fault())?;
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text))
}
