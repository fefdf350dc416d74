//! What differs between native and web: clock, storage, the window or page, text entry and files.
//!
//! `native` and `web` hold the same names, and one of them is compiled. The documentation is on the
//! native side. The web side is a thin layer over the JavaScript modules in `web/page/platform`.

pub mod fetch;
pub mod keyboard;
pub mod lettering;
pub mod net;
pub mod reader;
pub mod settings_text;
pub mod speaker;

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod system;

mod exchange;

pub use exchange::{Clock, Game, Launch, News, Pace, Request, Stance, Surroundings, SystemClock};
pub use system::device::{prefers_reduced_motion, surroundings, take_back_press, take_stance, window_icon};
pub use system::{
    claim::Claim, clock::*, errands::take_news, frames::has_all_screens, frames::need_all_screens,
    frames::run, frames::wake, launch::*, storage, text_field::*,
};

/// In the unit of [`now`].
pub const SECOND: u64 = 1_000_000;

/// Why something could not be read or written, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

impl crate::language::Told for Error {
    fn told(&self) -> String {
        self.0.clone()
    }
}

/// What a text field is for. It chooses a phone's keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    /// A player's name.
    Name,
    /// A room code, link or address: no spell check, no capitals added.
    Code,
}

/// What the game has to draw of a text field that does not draw itself.
pub struct TextView<'a> {
    pub text: &'a str,
    /// The byte offset of the caret, while the field has the focus.
    pub caret: Option<usize>,
    /// Whether all of the text is selected, so that typing replaces it.
    pub selected: bool,
}

/// Days since 1970, in UTC.
pub fn day_of(unix_seconds: u64) -> u32 {
    (unix_seconds / (24 * 60 * 60)) as u32
}
