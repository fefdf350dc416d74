use macroquad::math::Rect;
use macroquad::miniquad::conf::Icon;
use macroquad::window::{screen_height, screen_width};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = isVisible)]
    pub fn is_visible() -> bool;
    #[wasm_bindgen(js_name = takeInterruption)]
    pub fn take_interruption() -> bool;
    #[wasm_bindgen(js_name = isClosing)]
    pub fn is_closing() -> bool;
    #[wasm_bindgen(js_name = canFullScreen)]
    pub fn can_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(wanted: bool);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);
    pub fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = hasTouch)]
    pub fn has_touch() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = readInsets)]
    fn read_insets(top_right_bottom_left: &mut [f32]);
}

pub fn window_icon() -> Option<Icon> {
    None
}

pub fn safe_area() -> Rect {
    let mut insets = [0.0; 4];
    read_insets(&mut insets);
    let [top, right, bottom, left] = insets;
    Rect::new(left, top, screen_width() - left - right, screen_height() - top - bottom)
}
