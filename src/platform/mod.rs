//! What differs between native and web: clock, storage, the window or page, text entry and files.
//!
//! `native` and `web` hold the same names, and one of them is compiled. The documentation is on the
//! native side. The web side is a thin layer over the JavaScript modules in `web/page/platform`.

pub mod net;
pub mod settings_text;
pub mod speaker;

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod system;

pub use system::{clipboard::*, clock::*, device::*, files::*, launch::*, storage, text_field::*};

/// In the unit of [`now`].
pub const SECOND: u64 = 1_000_000;
/// A page cannot close itself, and its browser decides when it is full screen.
pub const IS_PAGE: bool = cfg!(target_arch = "wasm32");

/// The largest file that is read, from storage or from the player. An hour's replay is far smaller.
const FILE_LIMIT: usize = 16 << 20;

/// Days since 1970, in UTC.
pub fn today() -> u32 {
    (unix_seconds() / (24 * 60 * 60)) as u32
}

/// Why something could not be read or written, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// A file that the player picked or dropped on the game.
pub struct OpenedFile {
    pub bytes: Vec<u8>,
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
