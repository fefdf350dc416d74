//! The system's input method, which only Windows has under miniquad. Elsewhere these requests do nothing.

use macroquad::math::Rect;
use macroquad::miniquad::window::{dpi_scale, set_ime_enabled, set_ime_position};
use std::cell::Cell;

thread_local! {
    /// A window opens with it on.
    static IS_ON: Cell<bool> = const { Cell::new(true) };
}

/// Call in every turn. It is on only while there is a `field`, so it never takes the keys of a game.
pub fn offer_at(field: Option<Rect>) {
    if IS_ON.replace(field.is_some()) != field.is_some() {
        set_ime_enabled(field.is_some());
    }
    // miniquad moves it to the window's corner whenever a composition begins.
    if let Some(field) = field {
        set_ime_position((field.x * dpi_scale()) as i32, (field.bottom() * dpi_scale()) as i32);
    }
}
