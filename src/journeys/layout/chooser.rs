//! Choosing, changing and reading rules, and a match of fifteen wins.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use cairnfall_records::Rulebook;
use cairnfall_rules::{Dial, RuleSet};

pub fn tour(inspector: &mut Inspector) {
    let changes = [(Dial::Gravity, 12_000), (Dial::Randomizer, 2), (Dial::Quad, 20), (Dial::Combo(1), 20)];
    let rules =
        changes.into_iter().fold(RuleSet::SURGE, |rules, (dial, value)| rules.with(dial, value).unwrap());
    let link = Rulebook::new("Ada", rules, 15).link("https://example.org/");
    let tab = World::of_slow_devices().open(&Disk::of("Ada"), &link);
    inspector.adopt(&tab);
    inspector.look(&tab);
    inspector.walk(&tab, "versus-cpu rule-set details delete");
    tab.choose(&["safe", "back"]);
    inspector.walk(&tab, "change pieces attack combos garbage garbage-cap reset");
    tab.choose(&["safe"]);
    inspector.walk(&tab, "keep");
    tab.choose(&["cancel", "done", "done"]);
    inspector.walk(&tab, "start");
}
