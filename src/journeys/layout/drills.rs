//! The first minute, the drills and the daily puzzle.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use crate::journeys::{drills, first_minute};
use macroquad::input::KeyCode::{Escape, Space, Up, Z};

pub fn tour(inspector: &mut Inspector) {
    let tab = World::of_slow_devices().open(&Disk::default(), "");
    inspector.adopt(&tab);
    inspector.walk(&tab, "play sprint");
    first_minute::play_with_buttons(&tab);
    tab.place("gestures");
    inspector.look(&tab);
    first_minute::play_with_gestures(&tab);
    tab.place("gestures");
    inspector.look(&tab);
    inspector.walk(&tab, "buttons");

    let tab = World::of_slow_devices().open(&Disk::of("Ada"), "");
    inspector.adopt(&tab);
    inspector.walk(&tab, "training drills");
    for drill in ["finesse", "four-wide", "t-spins", "perfect-clears"] {
        inspector.walk(&tab, drill);
        tab.until_is("guarded", false);
        tab.press(&[Up, Z, Space]);
        inspector.look(&tab);
        tab.press(&[Escape]);
        tab.choose(&["leave"]);
    }
    inspector.walk(&tab, "puzzle");
    tab.until_is("guarded", false);
    drills::solve_puzzle(&tab);
    tab.place("share");
    inspector.look(&tab);
}
