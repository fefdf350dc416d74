use crate::platform::Error;
use std::cell::Cell;
use wasm_bindgen::JsValue;

const SETTINGS_KEY: &str = "settings";

mod page {
    use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

    #[wasm_bindgen(raw_module = "./platform/storage.js")]
    extern "C" {
        #[wasm_bindgen(catch, js_name = readBytes)]
        pub fn read_bytes(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
        #[wasm_bindgen(catch, js_name = writeBytes)]
        pub fn write_bytes(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch, js_name = readText)]
        pub fn read_text(name: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch, js_name = writeText)]
        pub fn write_text(name: &str, text: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn list(folder: &str) -> Result<Vec<String>, JsValue>;
        #[wasm_bindgen(js_name = changesByOthers)]
        pub fn changes_by_others() -> u32;
        #[wasm_bindgen(catch)]
        pub fn remove(name: &str) -> Result<(), JsValue>;
    }
}

thread_local! {
    static WAS_FULL: Cell<bool> = const { Cell::new(false) };
}

pub fn was_full() -> bool {
    WAS_FULL.get()
}

pub fn read(name: &str) -> Result<Option<Vec<u8>>, Error> {
    page::read_bytes(name).map_err(refusal)
}

pub fn write(name: &str, bytes: &[u8]) -> Result<(), Error> {
    page::write_bytes(name, bytes).map_err(refusal)
}

pub use write as write_in_haste;

pub fn list(folder: &str) -> Result<Vec<String>, Error> {
    page::list(folder).map_err(refusal)
}

pub fn stamp(_folder: &str) -> Option<u64> {
    Some(page::changes_by_others().into())
}

pub fn remove(name: &str) -> Result<(), Error> {
    page::remove(name).map_err(refusal)
}

pub fn read_settings() -> Result<Option<String>, Error> {
    page::read_text(SETTINGS_KEY).map_err(refusal)
}

pub fn write_settings(text: &str) -> Result<(), Error> {
    page::write_text(SETTINGS_KEY, text).map_err(refusal)
}

fn refusal(thrown: JsValue) -> Error {
    WAS_FULL.set(thrown.as_string().is_some_and(|cause| cause == "full"));
    Error(if was_full() { say!(browser_storage_full) } else { say!(browser_storage_forbidden) }.into())
}
