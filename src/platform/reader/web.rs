//! A page has its reading as real elements, which `web/page/platform/reader.js` keeps.

use super::{Action, Item, Reading, Role, Wish};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/reader.js")]
extern "C" {
    #[allow(clippy::too_many_arguments, reason = "only numbers and texts cross to JavaScript cheaply")]
    fn add(
        key: u32,
        role: &str,
        state: &str,
        is_on: bool,
        name: &str,
        description: &str,
        value: &str,
        range: &[u32],
        area: &[f32],
    );
    fn finish(focus: Option<u32>, language: &str);
    fn say(text: &str);
    #[wasm_bindgen(js_name = takeWish)]
    fn take_wish() -> Vec<u32>;
}

pub struct Reader;

impl Reader {
    pub fn open() -> Self {
        Self
    }

    /// A page is not told whether a screen reader runs.
    pub fn is_listening(&mut self) -> bool {
        true
    }

    /// The browser sees to this.
    pub fn set_window_focus(&mut self, _has_focus: bool) {}

    pub fn show(&mut self, reading: &Reading, _pixel_ratio: f32) {
        for Item { key, role, name, description, value, area } in &reading.items {
            let range: &[u32] = if let Role::Slider(range) = role { range } else { &[] };
            let (role, state, is_on) = match *role {
                Role::Title => ("h1", "", false),
                Role::Heading => ("h2", "", false),
                Role::Text => ("p", "", false),
                Role::Button => ("button", "", false),
                Role::DisabledButton => ("button", "disabled", true),
                Role::Toggle(is_on) => ("button", "pressed", is_on),
                Role::Switch(is_on) => ("switch", "checked", is_on),
                Role::Slider(_) => ("slider", "", false),
                Role::TextField => ("textbox", "", false),
            };
            add(*key, role, state, is_on, name, description, value, range, &[area.x, area.y, area.w, area.h]);
        }
        finish(reading.focus, crate::language::spoken().tag());
    }

    pub fn say(&mut self, text: &str) {
        say(text);
    }

    pub fn take_wish(&mut self) -> Option<Wish> {
        let [key, presses] = take_wish()[..] else { return None };
        Some(Wish { key, action: if presses == 1 { Action::Press } else { Action::Focus } })
    }
}
