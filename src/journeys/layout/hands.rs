//! Arranging the touch buttons.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};

pub fn tour(inspector: &mut Inspector) {
    let disk = Disk::with_settings("name = 'Ada'\ntouch.half_turn_button = true");
    let tab = World::of_slow_devices().open(&disk, "");
    inspector.adopt(&tab);
    tab.change(|device| device.has_touch = true);
    tab.choose(&["settings"]);
    inspector.walk(&tab, "touch arrange half_turn");
    tab.choose(&["done"]);
    inspector.walk(&tab, "all-buttons reset");
}
