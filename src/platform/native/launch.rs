//! How the game was started, and who is watching it.

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

/// The page's whole address when it was opened, with any `#invite` or `#replay`.
pub fn launch_link() -> Option<String> {
    None
}

/// The decoded value of `?name=…` in [`launch_link`].
pub fn launch_option(_name: &str) -> Option<String> {
    None
}

/// The address of the folder the page came from, ending in a slash.
pub fn site_address() -> Option<String> {
    None
}

/// Says whether the page may reload now to take up a new version. It may be called every frame.
pub fn set_between_games(_between: bool) {}

/// Tells a test what the game is doing, as one JSON object. `state` runs only when a test listens:
/// natively by setting `CAIRNFALL_ANNOUNCE`, in a page by defining `cairnfallAnnounce`.
pub fn announce<Json: Display>(state: impl FnOnce() -> Json) {
    static WANTED: LazyLock<bool> = LazyLock::new(|| std::env::var_os("CAIRNFALL_ANNOUNCE").is_some());
    if *WANTED {
        // A listener that has gone is no reason to stop the game.
        _ = writeln!(std::io::stdout(), "{}", state());
    }
}
