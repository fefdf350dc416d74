//! The title's leads, and a result of each kind.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use crate::platform::SECOND;

pub fn tour(inspector: &mut Inspector) {
    let world = World::of_slow_devices();
    let newcomer = world.open(&Disk::default(), "");
    inspector.adopt(&newcomer);
    newcomer.with_context(|context| context.raise_mark("first-minute", "met", context.today()));
    inspector.walk(&newcomer, "settings back");
    drop(newcomer);

    let tab = world.open(&Disk::of("Ada"), "?play=marathon");
    inspector.adopt(&tab);
    for rows in [1, 6, 1] {
        tab.play_until(|tab| tab.count("rows") >= rows);
        tab.top_out();
        tab.place("details");
        world.wait(1_000);
        inspector.look(&tab);
        inspector.walk(&tab, "details");
        tab.choose(&["done", "play-again"]);
    }
    tab.place_pieces(2);
    tab.choose(&["pause"]);
    inspector.walk(&tab, "leave play");
    tab.choose(&["sprint"]);
    tab.place_pieces(1);
    tab.choose(&["pause", "leave"]);
    inspector.walk(&tab, "back");
    world.skip(24 * 60 * 60 * SECOND);
    inspector.look(&tab);
}
