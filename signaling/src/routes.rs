//! The server's three addresses: `/ws/CODE`, `/health`, and the site at `/`.

use std::path::Path as FilePath;
use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::Serialize;

use crate::rooms::{Census, Options, Ticket};
use crate::server::{Connection, Shared};
use crate::wire::{MAX_MESSAGE_BYTES, Reason};
use crate::{peer, site};

/// Enough for a typical offer. The default of 128 KiB would be most of what a waiting peer costs.
const READ_BUFFER_BYTES: usize = 2048;

pub fn router(shared: Arc<Shared>, site_folder: Option<&FilePath>) -> Router {
    Router::new()
        .route("/ws/{code}", get(enter_room))
        .route("/health", get(health))
        .fallback_service(site::router(site_folder))
        .with_state(shared)
}

/// Upgrades even a request that it will refuse, because a page cannot read a failed handshake's status.
async fn enter_room(
    State(shared): State<Arc<Shared>>,
    Extension(connection): Extension<Arc<Connection>>,
    code: Result<Path<String>, PathRejection>,
    options: Result<Query<Options>, QueryRejection>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let client = shared.proxies.client(connection.remote, &headers);
    let ticket = match (code, options) {
        (Ok(Path(code)), Ok(Query(options))) => Ticket::new(&code, options),
        _ => Err(Reason::BadRequest),
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(move |socket| async move {
            peer::serve(socket, &shared, client, ticket).await;
            drop(connection);
        })
}

#[derive(Serialize)]
struct Health {
    status: &'static str,
    version: &'static str,
    #[serde(flatten)]
    census: Census,
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let health = Health { status: "ok", version: env!("CARGO_PKG_VERSION"), census: shared.rooms.census() };
    ([(header::CACHE_CONTROL, "no-store")], Json(health))
}
