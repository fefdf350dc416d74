//! Handing text to other programs, and taking it from them.

use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use std::cell::Cell;

thread_local! {
    static PASTE_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Puts text on the clipboard.
pub fn copy(text: &str) {
    clipboard_set(text);
}

/// Whether [`paste`] works. Browsers keep it for https; the paste keys work everywhere.
pub fn can_paste() -> bool {
    true
}

/// Asks for the clipboard's text, which arrives through [`take_pasted`].
pub fn paste() {
    PASTE_ASKED.set(true);
}

/// The text that [`paste`] asked for, or that the player pasted by key outside a text field.
pub fn take_pasted() -> Option<String> {
    let by_key = super::text_field::take_stray_paste();
    (PASTE_ASKED.take() || by_key).then(clipboard_get).flatten()
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    false
}

/// Offers a link through the system's share sheet, or copies it where there is none.
pub fn share(link: &str) {
    copy(link);
}
