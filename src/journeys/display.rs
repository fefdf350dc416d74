//! The display settings.

use super::rig::{Disk, World};
use macroquad::input::KeyCode::Right;

#[test]
fn the_text_size_steps_up_from_a_stored_one_and_round_again() {
    let (world, disk) = (World::new(), Disk::with_settings("[display]\ntext_size = 160\n"));
    let tab = world.open(&disk, "");
    tab.choose(&["settings", "display"]);
    tab.until(|tab| tab.shows("160%"));
    tab.choose(&["text-size"]);
    for size in ["175%", "200%", "100%", "125%", "150%"] {
        tab.until(|tab| tab.shows(size));
        tab.press(&[Right]);
    }
}
