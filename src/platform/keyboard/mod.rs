//! Keys by their place on the keyboard, and what is printed on them.
//!
//! A *place* is a key that writes a character, named by the `KeyCode` that it has on a US keyboard. Any other key goes
//! by its function, so a Caps Lock that the system has made Escape is Escape.
//!
//! Each system's module holds the same names, which `x11` documents.

mod layout;

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
#[cfg_attr(not(any(target_os = "linux", target_arch = "wasm32")), path = "desktop.rs")]
mod system;

#[cfg(all(test, target_os = "linux"))]
#[allow(dead_code, reason = "it is here for its tests")]
mod desktop;

pub use layout::{Layout, us_character};
pub use system::*;

use macroquad::input::KeyCode;

/// What a system keeps from the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has both")]
pub enum Limit {
    /// Which key was pressed: the game hears only what it writes.
    NoPlaces,
    /// What is printed on a key, until it is pressed.
    NoLabels,
}

/// What is printed on the key at `place`, as far as the game knows.
pub fn legend(place: KeyCode) -> Option<char> {
    layout::legend(place, written_at)
}
