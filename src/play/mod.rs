//! What is being played, apart from the screen that it is on: time to ticks, a person at a board, a match, and
//! keeping a game in progress.

mod alarm;
mod announce;
mod autosave;
mod banner;
mod coach;
mod handiwork;
pub mod party;
mod pause;
mod pilot;
mod terms;
mod ticker;
pub mod touch_buttons;
pub mod versus;

pub use alarm::Alarm;
pub use announce::announce_board;
pub use autosave::Autosave;
pub use banner::{Countdown, banner, bubble, well_banner};
pub use coach::Coach;
pub use handiwork::Handiwork;
pub use pause::{PauseChoice, PauseMenu, must_pause, pause_button};
pub use pilot::Pilot;
pub use terms::{choose_cpu_level, choose_first_to, choose_handicaps};
pub use ticker::Ticker;

use crate::context::Context;
use crate::draw::Figure;
use crate::ui::ROW_HEIGHT;
use macroquad::math::Rect;

/// Microseconds between a game's end and its menu, in which to see how it ended.
pub const RESULT_DELAY: u64 = 1_100_000;

/// The `index`th button along the top left of a game.
pub fn top_button(context: &mut Context, index: u8, id: &str, label: &str, picture: Figure) -> bool {
    let room = context.ui.safe_area;
    let place = Rect::new(room.x + f32::from(index) * ROW_HEIGHT, room.y, ROW_HEIGHT, ROW_HEIGHT);
    context.ui.icon_button(id, label, place, picture)
}
