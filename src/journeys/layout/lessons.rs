//! The training menu, the map, and every lesson, and a few results.

use super::inspector::Inspector;
use crate::journeys::lessons::win;
use crate::journeys::rig::{Disk, World};
use cairnfall_training::lessons::Lesson;
use macroquad::input::KeyCode::Enter;

pub fn tour(inspector: &mut Inspector) {
    let tab = World::of_slow_devices().open(&Disk::of("Ada"), "");
    inspector.adopt(&tab);
    inspector.walk(&tab, "training lessons back");
    let path: Vec<_> = Lesson::all().collect();
    for place in [1, path.len() / 2, path.len() - 1] {
        // The map opens at the lesson after the one that was won last.
        tab.with_context(|context| context.raise_mark("lessons", path[place - 1].id, 2));
        tab.choose(&["lessons"]);
        tab.place(path[place].id);
        tab.press(&[Enter]);
        inspector.look(&tab);
        win(&tab, path[place]);
        inspector.look(&tab);
        inspector.walk(&tab, "leave back");
    }
    tab.with_context(|context| context.raise_mark("lessons", path[0].id, 1));
    tab.choose(&["lessons", path[1].id]);
    for _ in 1..path.len() - 1 {
        inspector.look(&tab);
        tab.choose(&["pause", "next"]);
    }
}
