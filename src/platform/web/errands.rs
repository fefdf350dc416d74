use crate::platform::{Error, News};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/clipboard.js")]
extern "C" {
    pub fn copy(text: &str);
    pub fn paste();
    pub fn share(link: &str);
    #[wasm_bindgen(js_name = canPaste)]
    pub fn can_paste() -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
}

#[wasm_bindgen(raw_module = "./platform/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./platform/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str);
}

#[wasm_bindgen(raw_module = "./platform/news.js")]
extern "C" {
    type PageNews;
    #[wasm_bindgen(method, getter)]
    fn kind(news: &PageNews) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(news: &PageNews) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(news: &PageNews) -> Vec<u8>;
    #[wasm_bindgen(js_name = nextNews)]
    fn next_news() -> Option<PageNews>;
}

/// The largest file that `files.js` reads.
const MOST_MIB: u8 = 16;

pub fn take_news() -> Vec<News> {
    let read = |news: PageNews| match news.kind().as_str() {
        "copied" => News::Copied,
        "copy refused" => News::CopyRefused,
        "pasted" => News::Pasted(news.text()),
        "paste refused" => News::PasteRefused,
        "no language" => News::NoLanguage(news.text()),
        "opened" => News::Opened(Ok(news.bytes())),
        "saved" => News::Saved(Ok(say!(browser_asked_to_save, file = news.text()))),
        "too large" => {
            let reason = say!(file_reason_too_large, size = MOST_MIB);
            News::Opened(Err(Error(say!(file_not_read, file = news.text(), reason))))
        }
        _ => News::Opened(Err(Error(say!(browser_file_not_read, file = news.text())))),
    };
    std::iter::from_fn(next_news).map(read).collect()
}
