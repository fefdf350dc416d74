use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/clipboard.js")]
extern "C" {
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = canPaste)]
    pub fn can_paste() -> bool;
    pub fn paste();
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str);
}
