use super::sentence;
use crate::platform::{Error, FILE_LIMIT, OpenedFile};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./platform/files.js")]
extern "C" {
    type PageFile;
    #[wasm_bindgen(method, getter)]
    fn bytes(file: &PageFile) -> Vec<u8>;

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(catch, js_name = takeOpenedFile)]
    fn take_page_file(limit: usize) -> Result<Option<PageFile>, JsValue>;
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = takeSavedName)]
    fn take_saved_name() -> Option<String>;
}

pub fn take_opened_file() -> Option<Result<OpenedFile, Error>> {
    let file = take_page_file(FILE_LIMIT).map_err(sentence).transpose()?;
    Some(file.map(|file| OpenedFile { bytes: file.bytes() }))
}

pub fn take_saved_file() -> Option<Result<String, Error>> {
    take_saved_name().map(Ok)
}
