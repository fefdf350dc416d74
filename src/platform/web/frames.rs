//! The page's own loop, in `frames.js`, takes the turns, and asks miniquad for a frame only to show a new picture.

use crate::platform::Game;
use macroquad::conf::Conf;
use macroquad::window::next_frame;
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static GAME: RefCell<Option<Box<dyn Game>>> = const { RefCell::new(None) };
}

#[wasm_bindgen(raw_module = "./platform/curtain.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(detail: &str);
}

#[wasm_bindgen(raw_module = "./platform/frames.js")]
extern "C" {
    pub fn wake();
}

#[wasm_bindgen(raw_module = "./platform/wasm.js")]
extern "C" {
    #[wasm_bindgen(js_name = needRest)]
    pub fn need_all_screens() -> bool;
    #[wasm_bindgen(js_name = hasRest)]
    pub fn has_all_screens() -> bool;
}

pub fn run<G: Game + 'static>(mut window: Conf, start: impl FnOnce() -> G + 'static) {
    window.miniquad_conf.platform.blocking_event_loop = true;
    report_panics();
    macroquad::Window::from_config(window, async {
        GAME.set(Some(Box::new(start())));
        turn();
        loop {
            GAME.with_borrow_mut(|game| game.as_mut().map(|game| game.show()));
            next_frame().await;
        }
    });
    // Opening the window put miniquad's hook, which only logs, in place of ours.
    report_panics();
}

/// Returns the milliseconds until the next turn and between pictures, or nothing once the game has closed.
#[wasm_bindgen]
pub fn turn() -> Vec<f32> {
    let pace = GAME.with_borrow_mut(|game| game.as_mut()?.turn());
    pace.into_iter().flat_map(|pace| [pace.turn, pace.picture]).map(|micros| micros as f32 / 1000.0).collect()
}

#[wasm_bindgen(js_name = hasNewPicture)]
pub fn has_new_picture() -> bool {
    GAME.with_borrow(|game| game.as_ref().is_some_and(|game| game.has_new_picture()))
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
}
