//! The Cairnfall client: everything that touches a window, a socket, a clock or a speaker.

#[macro_use]
mod language;

mod app;
mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod context;
mod draw;
mod input;
#[cfg(test)]
mod journeys;
#[cfg(test)]
mod layers;
mod online;
mod platform;
mod play;
mod screen;
mod settings;
mod store;
mod ui;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;

/// The page calls this once miniquad's plugins are in place. `main` runs too early for that.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = openGame)]
pub fn open_game() {
    app::open(app::screen_for_address);
}

/// The page hands over a language that it has fetched. False if the download was damaged.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = learnLanguage)]
pub fn learn_language(bytes: &[u8]) -> bool {
    language::learn(bytes).is_some()
}
