//! The other lengths, Survival, and playing alone under other rules.

use super::inspector::Inspector;
use crate::journeys::chasing::set_rules;
use crate::journeys::rig::{Disk, World};
use cairnfall_rules::RuleSet;
use macroquad::input::KeyCode::Escape;

pub fn tour(inspector: &mut Inspector) {
    let tab = World::of_slow_devices().open(&Disk::of("Ada"), "");
    inspector.adopt(&tab);
    inspector.walk(&tab, "play sprint-length dig-length dig-length dig-length");
    for (mode, rules) in [("dig", RuleSet::STANDARD), ("survival", RuleSet::GENTLE)] {
        set_rules(&tab, rules);
        inspector.walk(&tab, mode);
        tab.place_pieces(5);
        inspector.look(&tab);
        tab.press(&[Escape]);
        inspector.walk(&tab, "resume");
        tab.top_out();
        inspector.walk(&tab, "progress back menu");
    }
}
