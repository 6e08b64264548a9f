//! PLACEHOLDER: the player's pages.

pub(crate) fn router() -> axum::Router {
    axum::Router::new()
}
