//! Compresses each file once. A compression layer would do it again for every visitor, and on the thread
//! that also carries the signals.

use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

const LARGEST_FILE_BYTES: usize = 16 << 20;
const CACHE_BYTES: usize = 64 << 20;

/// From a file's bytes to their gzip. Keyed by content, it cannot go stale or be filled through odd URLs.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<Bytes, Bytes>>>);

impl Cache {
    /// The lock is held throughout, so a crowd of visitors has one file in memory, not one each.
    async fn compress(self, body: Body) -> io::Result<Bytes> {
        let mut files = self.0.lock_owned().await;
        let plain = to_bytes(body, LARGEST_FILE_BYTES).await.map_err(io::Error::other)?;
        if let Some(packed) = files.get(&plain) {
            return Ok(packed.clone());
        }
        spawn_blocking(move || {
            if files.keys().map(Bytes::len).sum::<usize>() > CACHE_BYTES {
                files.clear();
            }
            let packed = gzip(&plain)?;
            files.insert(plain, packed.clone());
            Ok(packed)
        })
        .await?
    }
}

fn gzip(plain: &[u8]) -> io::Result<Bytes> {
    let mut packed = Vec::new();
    GzEncoder::new(plain, Compression::default()).read_to_end(&mut packed)?;
    Ok(packed.into())
}

pub async fn compress(
    State(cache): State<Cache>,
    request: Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let wanted = request.method() == Method::GET && accepts_gzip(request.headers());
    let response = next.run(request).await;
    if !wanted || !is_worth_compressing(&response) {
        return Ok(response);
    }

    let (mut head, body) = response.into_parts();
    let packed = cache.compress(body).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    head.headers.insert(header::CONTENT_LENGTH, packed.len().into());
    // Ranges and a strong tag would both describe the plain bytes.
    head.headers.remove(header::ACCEPT_RANGES);
    if let Some(tag) = head.headers.get_mut(header::ETAG) {
        *tag = HeaderValue::from_bytes(&[b"W/", tag.as_bytes()].concat()).expect("W/ is valid in a header");
    }
    Ok(Response::from_parts(head, packed.into()))
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    text_of(headers, header::ACCEPT_ENCODING).split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn is_worth_compressing(response: &Response) -> bool {
    let headers = response.headers();
    response.status() == StatusCode::OK
        && text_of(headers, header::CONTENT_TYPE) != "image/png"
        && text_of(headers, header::CONTENT_LENGTH)
            .parse()
            .is_ok_and(|bytes: usize| bytes <= LARGEST_FILE_BYTES)
}

fn text_of(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
