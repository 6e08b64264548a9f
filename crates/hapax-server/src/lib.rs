//! The daily hapax site: HTTP API, storage, nightly jobs and the player
