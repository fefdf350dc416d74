//! The loop of a window.
//!
//! miniquad hears its input only between frames, and no packet or gamepad can wake it. So even a still picture is
//! drawn now and then, and the wait is spent asleep.

use super::clock::now;
use crate::platform::{Game, Pace, SECOND, keyboard};
use macroquad::conf::Conf;
use macroquad::window::next_frame;
use std::thread::sleep;
use std::time::Duration;

/// For a window that is unmapped or has no vsync.
const SHORTEST_FRAME: u64 = SECOND / 144;
const FRAME_AFTER_INPUT: u64 = SECOND / 30;

/// Brings a page's next turn forward, even if it is hidden. Any task may call it. A window never waits long enough
/// to need it.
pub fn wake() {}

/// Whether a screen other than the title can run. A page fetches their code late, and says so while it is awaited.
pub fn need_all_screens() -> bool {
    true
}

/// The same, with no word to the player. The work of clubs is in that code too.
pub fn has_all_screens() -> bool {
    true
}

/// Opens the window, and runs the game in it until that closes.
pub fn run<G: Game + 'static>(window: Conf, start: impl FnOnce() -> G + 'static) {
    super::launch::catch_signals();
    keyboard::before_window(window.miniquad_conf.platform.linux_wm_class);
    macroquad::Window::from_config(window, async {
        macroquad::input::prevent_quit();
        keyboard::after_window();
        let (mut game, mut pace, mut shown_at) = (start(), Pace { turn: 0, picture: 0 }, 0);
        loop {
            let has_input = game.has_input();
            let due = |pace: Pace| {
                let wanted = if has_input { pace.picture.min(FRAME_AFTER_INPUT) } else { pace.picture };
                shown_at + wanted.max(SHORTEST_FRAME)
            };
            loop {
                let left = due(pace).saturating_sub(now());
                let is_last = pace.turn == pace.picture || left <= pace.turn;
                sleep(Duration::from_micros(if is_last { left } else { pace.turn }));
                let began = now();
                let Some(next) = game.turn() else { return };
                pace = next;
                if is_last {
                    shown_at = began;
                    break;
                }
            }
            game.show();
            keyboard::end_frame();
            next_frame().await;
        }
    });
}
