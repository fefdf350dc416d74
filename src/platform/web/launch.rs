use std::fmt::Display;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/launch.js")]
extern "C" {
    #[wasm_bindgen(js_name = launchLink)]
    pub fn launch_link() -> Option<String>;
    #[wasm_bindgen(js_name = launchOption)]
    pub fn launch_option(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> Option<String>;
    #[wasm_bindgen(js_name = isObserved)]
    fn is_observed() -> bool;
    #[wasm_bindgen(js_name = announce)]
    fn announce_text(json: &str);
}

#[wasm_bindgen(raw_module = "./platform/updates.js")]
extern "C" {
    #[wasm_bindgen(js_name = setBetweenGames)]
    pub fn set_between_games(between: bool);
}

#[wasm_bindgen(raw_module = "./platform/curtain.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(detail: &str);
}

pub fn announce<Json: Display>(state: impl FnOnce() -> Json) {
    if is_observed() {
        announce_text(&state().to_string());
    }
}

/// The page calls this once miniquad's plugins are in place. `main` runs too early for that.
#[wasm_bindgen(js_name = openGame)]
pub fn open_game() {
    report_panics();
    crate::app::open(crate::app::screen_for_address);
    // Opening the window put miniquad's hook, which only logs, in place of ours.
    report_panics();
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
}
