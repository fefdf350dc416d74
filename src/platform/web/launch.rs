use crate::platform::Launch;
use std::fmt::Display;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/launch.js")]
extern "C" {
    #[wasm_bindgen(js_name = launchLink)]
    fn launch_link() -> Option<String>;
    #[wasm_bindgen(js_name = launchOption)]
    fn launch_option(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> Option<String>;
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> String;
    #[wasm_bindgen(js_name = isObserved)]
    fn is_observed() -> bool;
    #[wasm_bindgen(js_name = announce)]
    fn announce_text(json: &str);
}

#[wasm_bindgen(raw_module = "./platform/tab.js")]
extern "C" {
    #[wasm_bindgen(js_name = launchNote)]
    fn launch_note() -> Option<String>;
    #[wasm_bindgen(js_name = noteInTab)]
    pub fn note_in_tab(note: Option<&str>);
}

pub fn launch() -> Launch {
    let [play, seed, watch, cpu] = ["play", "seed", "watch", "cpu"].map(launch_option);
    let languages = browser_languages().split(' ').map(str::to_owned).collect();
    Launch {
        languages,
        link: launch_link(),
        site: site_address(),
        play,
        seed,
        watch,
        cpu,
        tab_note: launch_note(),
    }
}

pub fn announce<Json: Display>(state: impl FnOnce() -> Json) {
    if is_observed() {
        announce_text(&state().to_string());
    }
}
