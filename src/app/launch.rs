//! Where a page's address takes the player.

use super::Context;
use crate::platform;
use crate::screen::{self, Screen};

/// `?play=MODE&seed=N` goes straight to a game.
pub fn screen_for_address(context: &mut Context) -> Option<Box<dyn Screen>> {
    let mode = platform::launch_option("play")?;
    let seed = platform::launch_option("seed").and_then(|seed| seed.trim().parse().ok());
    let start = context.or_toast(mode.parse::<screen::Start>())?;
    Some(start.screen(seed, context))
}
