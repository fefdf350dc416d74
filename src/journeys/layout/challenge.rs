//! A way through a friend's challenge and the editor.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use crate::platform::News;
use cairnfall_training::Challenge;
use macroquad::input::KeyCode::{Escape, Left, Space};

const WRITTEN: &str = "queue: OI
    goal: rows 2, clear 2
    limit: pieces 1, seconds 300, height 6, no holes, finesse
    stars: pieces 1, attack 40
    solution: On4
    XXXX..XXXX
    XXXX..XXXX";

pub fn tour(inspector: &mut Inspector) {
    let tab =
        World::of_slow_devices().open(&Disk::of("Ada"), &WRITTEN.parse::<Challenge>().unwrap().link(""));
    inspector.adopt(&tab);
    inspector.look(&tab);
    inspector.walk(&tab, "show stop pause resume");
    for keys in [&[Left, Space][..], &[Space]] {
        tab.until_is("guarded", false);
        tab.press(keys);
        tab.place("leave");
        inspector.look(&tab);
        tab.choose(&["retry"]);
    }
    tab.choose(&["pause", "leave"]);
    tab.hear(News::Pasted("v115@bhA8SeAgH".into()));
    inspector.walk(&tab, "edit pieces add-attack goal send clear safe paint");
    tab.choose(&["keys"]);
    inspector.look(&tab);
    tab.press(&[Escape]);
}
