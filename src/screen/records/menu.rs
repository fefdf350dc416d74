//! The way in to everything that is recorded.

use super::open::Open;
use super::replays::Replays;
use super::rivalries::Rivalries;
use super::{Leaderboards, Players, share, stay_or_open};
use crate::app::Context;
use crate::platform;
use crate::screen::{Next, Screen};

pub struct Records;

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let mut opened: Option<Box<dyn Screen>> = None;
        context.ui.page("Records");
        if context.ui.entry("Leaderboards", "The top ten of each mode", "") {
            opened = Some(Box::new(Leaderboards::new(None, context)));
        }
        if context.ui.entry("Replays", "Watch, race or share any game", "") {
            opened = Some(Box::new(Replays::new(context)));
        }
        if context.ui.entry("Head to head", "Your tally against each friend", "") {
            opened = Some(Box::new(Rivalries::new(context)));
        }
        if context.ui.entry("Open", "A friend's link or file, or a fumen to practise", "") {
            opened = Some(Box::new(Open::new()));
        }
        let player = context.player();
        if context.ui.entry("Who is playing?", "", player.name()) {
            opened = Some(Box::new(Players::new(context)));
        }
        context.ui.columns(2);
        if context.ui.button("Export all") {
            share::export(context);
        }
        if context.ui.button("Import") {
            platform::pick_file();
        }
        context.ui.note("Records stay on this device. Nothing is uploaded, and importing replaces nothing.");
        stay_or_open(opened, context)
    }
}
