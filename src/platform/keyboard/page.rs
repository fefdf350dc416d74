//! A page, where the browser gives places. `keyboard.js` numbers them as `PLACES` does.

use super::Limit;
use super::layout::{Layout, PLACES, index};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::cell::Cell;
use wasm_bindgen::prelude::wasm_bindgen;

/// A place that miniquad has no number for is told first as a private-use character: this one, plus its index.
const FIRST_PLACE: usize = 0xe000;

thread_local! {
    static COMING: Cell<Option<KeyCode>> = const { Cell::new(None) };
}

#[wasm_bindgen(raw_module = "./platform/keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = writtenAt)]
    fn code_point_at(place: usize) -> u32;
    #[wasm_bindgen(js_name = knowsLayout)]
    fn knows_layout() -> bool;
}

pub fn pressed(key: KeyCode, _modifiers: KeyMods) -> KeyCode {
    released(key)
}

pub fn released(key: KeyCode) -> KeyCode {
    COMING.take().filter(|_| key == KeyCode::Unknown).unwrap_or(key)
}

pub fn typed(character: char) {
    COMING.set(PLACES.get((character as usize).wrapping_sub(FIRST_PLACE)).copied());
}

pub fn first_layout() -> Option<Layout> {
    None
}

pub fn limit() -> Option<Limit> {
    (!knows_layout()).then_some(Limit::NoLabels)
}

pub(super) fn written_at(place: KeyCode) -> Option<char> {
    char::from_u32(code_point_at(index(place)?)).filter(|&character| character != '\0')
}
