//! On Windows and macOS no screen reader hears the window. AccessKit's adapters there must be given the window
//! before it is first shown, and miniquad shows it before any of the game's code runs.

use super::{Reading, Wish};

pub struct Reader;

impl Reader {
    pub fn open() -> Self {
        Self
    }

    pub fn is_listening(&mut self) -> bool {
        false
    }

    pub fn set_window_focus(&mut self, _has_focus: bool) {}

    pub fn show(&mut self, _reading: &Reading, _pixel_ratio: f32) {}

    pub fn say(&mut self, _text: &str) {}

    pub fn take_wish(&mut self) -> Option<Wish> {
        None
    }
}
