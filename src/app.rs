//! The frame loop.

use macroquad::prelude::*;

/// Opens the window and runs the game until it closes.
pub fn open() {
    macroquad::Window::new("Cairnfall", async {
        loop {
            clear_background(DARKBLUE);
            next_frame().await;
        }
    });
}
