//! The web build is served as a browser needs it.

use std::net::SocketAddr;
use std::{fs, io};

use cairnfall_signaling::Server;
use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{get, get_bytes, start, start_with};

/// Serves files that each hold their own name, from a folder with a secret beside it.
fn serve(names: &[&str]) -> (TempDir, Server, SocketAddr) {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::write(folder.path().join("secret.txt"), "secret").unwrap();
    for name in names {
        fs::create_dir_all(site.join(name).parent().unwrap()).unwrap();
        fs::write(site.join(name), name).unwrap();
    }
    let (server, address) = start_with(|config| config.site = Some(site));
    (folder, server, address)
}

#[test]
fn each_file_has_the_type_that_browsers_insist_on() {
    let types = [
        ("index.html", "text/html"),
        ("game.wasm", "application/wasm"),
        ("loader.js", "text/javascript"),
        ("style.css", "text/css"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("icon.svg", "image/svg+xml"),
        ("icon.png", "image/png"),
    ];
    let (_folder, _server, address) = serve(&types.map(|(name, _)| name));
    for (name, media_type) in types {
        let response = get(address, &format!("/{name}"), &[]);
        assert_eq!(response.body(), name);
        assert_eq!(response.headers()["content-type"], media_type);
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
    assert_eq!(get(address, "/?join=ROOM", &[]).body(), "index.html");
}

#[test]
fn a_file_is_compressed_as_it_is_now() {
    let (folder, _server, address) = serve(&["game.wasm"]);
    for release in ["one", "one", "two"].map(|word| word.repeat(100_000)) {
        fs::write(folder.path().join("site/game.wasm"), &release).unwrap();
        let response = get_bytes(address, "/game.wasm", &[("accept-encoding", "br, gzip;q=0.5")]);
        assert!(response.body().len() < release.len() / 100);
        assert_eq!(io::read_to_string(GzDecoder::new(&response.body()[..])).unwrap(), release);
        assert_eq!(response.headers()["content-encoding"], "gzip");
        assert_eq!(response.headers()["content-type"], "application/wasm");
        assert_eq!(response.headers()["vary"], "accept-encoding");
    }
}

#[test]
fn what_would_not_survive_or_gain_by_compression_is_sent_plain() {
    let (_folder, _server, address) = serve(&["game.wasm", "icon.png"]);
    for refusal in ["identity", "br", "gzip;q=0", "br, gzip ; q=0.0"] {
        assert_eq!(get(address, "/game.wasm", &[("accept-encoding", refusal)]).body(), "game.wasm");
    }
    let gzip = ("accept-encoding", "gzip");
    assert_eq!(get(address, "/game.wasm", &[gzip, ("range", "bytes=0-3")]).body(), "game");
    assert_eq!(get(address, "/icon.png", &[gzip]).body(), "icon.png");
}

#[test]
fn a_plain_name_is_checked_each_time_and_sent_only_when_changed() {
    for encoding in ["identity", "gzip"] {
        let (folder, _server, address) = serve(&["index.html"]);
        let accept = ("accept-encoding", encoding);
        let first = get_bytes(address, "/", &[accept]);
        assert_eq!(first.headers()["cache-control"], "no-cache");
        let unless_unchanged = ("if-none-match", first.headers()["etag"].to_str().unwrap());
        assert_eq!(get_bytes(address, "/", &[accept, unless_unchanged]).status(), 304);

        fs::write(folder.path().join("site/index.html"), "a new release").unwrap();
        assert_eq!(get_bytes(address, "/", &[accept, unless_unchanged]).status(), 200);
    }
}

#[test]
fn a_file_in_the_hashed_folder_is_kept_for_good_but_its_absence_is_not() {
    let (_folder, _server, address) = serve(&["game-1a2b/game.wasm", "game-notes/today.txt"]);
    let caching = |path| get(address, path, &[]).headers()["cache-control"].clone();
    assert_eq!(caching("/game-1a2b/game.wasm"), "public, max-age=31536000, immutable");
    assert_eq!(caching("/game-ffff/game.wasm"), "no-cache");
    assert_eq!(caching("/game-notes/today.txt"), "no-cache");
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let (_folder, _server, address) = serve(&["index.html"]);
    for path in ["/missing", "/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/%00"] {
        assert_eq!(get(address, path, &[]).status(), 404, "{path}");
    }
}

#[test]
fn without_a_site_a_visitor_is_told_so() {
    let (_server, address) = start();
    let response = get(address, "/", &[]);
    assert_eq!(response.status(), 404);
    assert!(response.body().contains("has no copy of the web game"));
}

#[test]
fn health_is_json_and_never_cached() {
    let (_folder, _server, address) = serve(&["health"]);
    let response = get(address, "/health", &[]);
    let expected = json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION"), "rooms": 0, "peers": 0 });
    assert_eq!(serde_json::from_str::<Value>(response.body()).unwrap(), expected);
    assert_eq!(response.headers()["cache-control"], "no-store");
}
