//! The coach in the viewer, and the puzzles that come of it.

use super::inspector::Inspector;
use crate::journeys::puzzles::{answer, coachs_move, due, open_puzzles};
use crate::journeys::rig::visit;
use macroquad::input::KeyCode::{P, Space};

pub fn tour(inspector: &mut Inspector) {
    let (world, disk, tab) = visit("");
    inspector.adopt(&tab);
    open_puzzles(&tab);
    inspector.look(&tab);
    drop(tab);

    let tab = world.open(&disk, "?play=sprint&seed=1");
    inspector.adopt(&tab);
    tab.top_out();
    due(&tab);
    tab.choose(&["watch"]);
    tab.until(|tab| !tab.get("mistakes/2").is_null());
    inspector.walk(&tab, "costly-0");

    let tab = tab.reload(&disk);
    inspector.adopt(&tab);
    open_puzzles(&tab);
    inspector.look(&tab);
    answer(&tab, &coachs_move(&tab));
    inspector.look(&tab);
    tab.choose(&["next"]);
    world.wait(500);
    tab.press(&[Space]);
    tab.until(|tab| tab.has("next"));
    inspector.look(&tab);
    tab.choose(&["next"]);
    world.wait(500);
    tab.press(&[P]);
    inspector.walk(&tab, "next");
}
