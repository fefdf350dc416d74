//! The parts that every game on the screen is made of: time to ticks, a player's hands, and what is shown
//! before and after a round.

mod alarm;
mod banner;
mod pilot;
mod report;
mod terms;
mod ticker;

pub use alarm::Alarm;
pub use banner::{Countdown, banner};
pub use pilot::Pilot;
pub use report::round_report;
pub use terms::{choose_first_to, choose_rules};
pub use ticker::Ticker;

use crate::app::Context;
use crate::draw::Figure;
use crate::platform;
use crate::ui::ROW_HEIGHT;
use macroquad::math::Rect;

/// Microseconds between a game's end and its menu, so that a last hard drop presses no button.
pub const RESULT_DELAY: u64 = 1_100_000;

pub fn random_seed() -> u64 {
    u64::from_le_bytes(platform::random_bytes())
}

/// The `index`th button along the top left of a game.
pub fn top_button(context: &mut Context, index: u8, label: &str, picture: Figure) -> bool {
    let room = context.ui.safe_area;
    let place = Rect::new(room.x + f32::from(index) * ROW_HEIGHT, room.y, ROW_HEIGHT, ROW_HEIGHT);
    context.ui.icon_button(label, place, picture)
}
