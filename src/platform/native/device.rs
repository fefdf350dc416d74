//! The window, and the device around it.

use macroquad::math::Rect;
use macroquad::miniquad::conf::Icon;
use macroquad::window::{screen_height, screen_width, set_fullscreen};
use std::cell::Cell;

thread_local! {
    static FULL_SCREEN: Cell<bool> = const { Cell::new(false) };
}

/// Whether a window can be opened. On Linux that takes an X server, or Xwayland.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty())
}

/// For the title bar and the task bar. A page has its icon in its HTML.
pub fn window_icon() -> Option<Icon> {
    fn opaque<const BYTES: usize>(side: u32) -> [u8; BYTES] {
        let pixels = cairnfall_icon::pixels(side);
        std::array::from_fn(|at| pixels[at / 4].get(at % 4).copied().unwrap_or(u8::MAX))
    }
    Some(Icon { small: opaque(16), medium: opaque(32), big: opaque(64) })
}

/// False while the game's tab is hidden.
pub fn is_visible() -> bool {
    true
}

/// True once after the tab was hidden or the browser left full screen: the game should pause.
/// A hidden tab gets no frames, so [`is_visible`] alone would miss it.
pub fn take_interruption() -> bool {
    false
}

/// Whether the player is closing the window or the tab. This frame is the last.
pub fn is_closing() -> bool {
    macroquad::input::is_quit_requested()
}

/// Whether there is a full screen to enter. An iPhone's browser has none.
pub fn can_full_screen() -> bool {
    true
}

/// Enters or leaves full screen. A browser that wants a gesture first enters it at the next one.
pub fn set_full_screen(wanted: bool) {
    if FULL_SCREEN.replace(wanted) != wanted {
        set_fullscreen(wanted);
    }
}

pub fn is_full_screen() -> bool {
    FULL_SCREEN.get()
}

/// Keeps a phone's screen from dimming. It may be called every frame.
pub fn keep_awake(_wanted: bool) {}

/// Shakes a phone that can.
pub fn vibrate(_milliseconds: u32) {}

/// The part of the window clear of notches and rounded corners, in logical pixels.
pub fn safe_area() -> Rect {
    Rect::new(0.0, 0.0, screen_width(), screen_height())
}

/// Whether a finger is the device's main pointer.
pub fn has_touch() -> bool {
    false
}

/// Whether the player has asked the system for less motion.
pub fn prefers_reduced_motion() -> bool {
    false
}
