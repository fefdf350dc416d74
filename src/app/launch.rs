//! Where a page's address takes the player.

use super::Context;
use crate::platform;
use crate::screen::{self, Screen};

pub fn screen_for_address(context: &mut Context) -> Option<Box<dyn Screen>> {
    let replay = platform::launch_link().and_then(|link| screen::records::open_text(&link, context));
    replay.or_else(|| screen::online::for_address(context)).or_else(|| named_game(context))
}

/// `?play=MODE&seed=N` goes straight to a game.
fn named_game(context: &mut Context) -> Option<Box<dyn Screen>> {
    let mode = platform::launch_option("play")?;
    let seed = platform::launch_option("seed").and_then(|seed| seed.trim().parse().ok());
    let start = context.or_toast(mode.parse::<screen::Start>())?;
    Some(start.screen(seed, context))
}
