//! How the game was started, how it is told to stop, and who is watching it.

use crate::platform::Launch;
use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// As a shell reports a program that Ctrl-C has killed.
const KILLED: i32 = 130;

static TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

pub fn launch() -> Launch {
    Launch { languages: sys_locale::get_locales().collect(), ..Launch::default() }
}

/// A window has no tab to outlive it.
pub fn note_in_tab(_note: Option<&str>) {}

/// Whether a window can be opened. On Linux that takes an X server, or Xwayland.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty())
}

/// From now on Ctrl-C, SIGTERM and SIGHUP only set [`was_told_to_stop`]. A second one kills the program.
pub fn catch_signals() {
    // Without a handler, the first one does.
    _ = ctrlc::set_handler(|| {
        if TOLD_TO_STOP.swap(true, Relaxed) {
            std::process::exit(KILLED);
        }
    });
}

pub fn was_told_to_stop() -> bool {
    TOLD_TO_STOP.load(Relaxed)
}

/// Tells a test what the game is doing, as one JSON object. `state` runs only when a test listens:
/// natively by setting `CAIRNFALL_ANNOUNCE`, in a page by defining `cairnfallAnnounce`.
pub fn announce<Json: Display>(state: impl FnOnce() -> Json) {
    static WANTED: LazyLock<bool> = LazyLock::new(|| std::env::var_os("CAIRNFALL_ANNOUNCE").is_some());
    if cfg!(test) {
        ANNOUNCED.with_borrow_mut(|announced| announced.push(state().to_string()));
    } else if *WANTED {
        // A listener that has gone is no reason to stop the game.
        _ = writeln!(std::io::stdout(), "{}", state());
    }
}

thread_local! {
    /// Where this crate's own tests listen.
    pub static ANNOUNCED: std::cell::RefCell<Vec<String>> = const { std::cell::RefCell::new(Vec::new()) };
}
