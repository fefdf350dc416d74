//! Serves the web build from a folder.

mod gzip;

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use tower_http::services::ServeDir;

const NO_SITE: &str =
    "This server introduces Cairnfall players to each other, but has no copy of the web game.\n";
const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// The browser keeps the file but checks its ETag each time, so a new release is seen at once.
const ASK_EVERY_TIME: &str = "no-cache";
/// The site's builder puts what is large in a folder named `game-HASH`, after its contents.
const HASHED_FOLDER: &str = "/game-";

pub fn router(folder: Option<&Path>) -> Router {
    let Some(folder) = folder else {
        return Router::new().fallback((StatusCode::NOT_FOUND, NO_SITE));
    };
    Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(from_fn_with_state(gzip::Cache::default(), gzip::compress))
        .layer(from_fn(add_headers))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let never_changes = is_in_hashed_folder(request.uri().path());
    let mut response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if found && never_changes { KEEP_FOR_GOOD } else { ASK_EVERY_TIME };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn is_in_hashed_folder(path: &str) -> bool {
    let hash_and_file = path.strip_prefix(HASHED_FOLDER).and_then(|rest| rest.split_once('/'));
    hash_and_file.is_some_and(|(hash, _)| hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
