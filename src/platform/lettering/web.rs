//! The browser's own text, through a 2D canvas. The documentation is on the native side.

use super::{Face, Sheet, starts_right_to_left};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(module = "/src/platform/lettering/web.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFace)]
    fn choose_face(language: &str, heavy: bool, right_to_left: bool);
    #[wasm_bindgen(js_name = measureLine)]
    fn measure_line(text: &str) -> f32;
    #[wasm_bindgen(js_name = paintLine)]
    fn paint_line(text: &str, size: f32, x: f32, y: f32, ink: u8, width: usize, pixels: &mut [u8]);
}

pub fn has_letters(_: &str, _: Face) -> bool {
    true
}

pub fn measure(text: &str, face: Face) -> f32 {
    choose_face(face.language, face.heavy, starts_right_to_left(text));
    measure_line(text)
}

pub fn paint(text: &str, face: Face, sheet: Sheet, ink: u8) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; sheet.width * sheet.height];
    choose_face(face.language, face.heavy, starts_right_to_left(text));
    paint_line(text, sheet.size, sheet.pen[0], sheet.pen[1], ink, sheet.width, pixels.as_flattened_mut());
    pixels
}
