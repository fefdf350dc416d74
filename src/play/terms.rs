//! Choosing the terms of a match.

use crate::ui::Ui;

use cairnfall_bot::LEVELS;
use cairnfall_netplay::Terms;
use cairnfall_rules::{DuelRules, Handicap};

const PERCENT_STEP: u32 = 25;

fn level_names() -> [&'static str; 10] {
    [
        say!(cpu_level_pebble),
        say!(cpu_level_cobble),
        say!(cpu_level_flagstone),
        say!(cpu_level_boulder),
        say!(cpu_level_tor),
        say!(cpu_level_crag),
        say!(cpu_level_ridge),
        say!(cpu_level_glacier),
        say!(cpu_level_summit),
        say!(cpu_level_avalanche),
    ]
}

pub fn choose_cpu_level(ui: &mut Ui, level: &mut u8) {
    let names: Vec<String> =
        LEVELS.zip(level_names()).map(|(level, name)| format!("{level} · {name}")).collect();
    let options: Vec<(u8, &str)> = LEVELS.zip(names.iter().map(String::as_str)).collect();
    ui.choice("level", say!(terms_cpu_level), level, &options);
}

pub fn choose_first_to(ui: &mut Ui, first_to: &mut u8) -> bool {
    let mut index = Terms::FIRST_TO.iter().position(|wins| wins == first_to).unwrap_or(0);
    let has_changed = ui.cycle(
        "first-to",
        say!(terms_first_to_label),
        &say!(count_wins, count = *first_to),
        &mut index,
        Terms::FIRST_TO.len(),
    );
    *first_to = Terms::FIRST_TO[index];
    has_changed
}

/// Adds both handicaps to the open pane, and returns whether any changed. `names` are by seat.
pub fn choose_handicaps(ui: &mut Ui, rules: &mut DuelRules, names: [&str; 2]) -> bool {
    let before = *rules;
    for (seat, (handicap, name)) in rules.handicaps.iter_mut().zip(names).enumerate() {
        ui.heading(&say!(terms_handicap_of, name));
        let mut percent = u32::from(handicap.attack_percent);
        let range = u32::from(*Handicap::ATTACK_PERCENT.start())..=u32::from(*Handicap::ATTACK_PERCENT.end());
        ui.slider(
            &format!("attack-{seat}"),
            say!(terms_attack),
            &say!(percent, number = percent),
            &mut percent,
            range,
            PERCENT_STEP,
        );
        handicap.attack_percent = percent as u16;
        ui.number(
            &format!("garbage-{seat}"),
            say!(terms_starting_garbage),
            &mut handicap.starting_garbage,
            Handicap::STARTING_GARBAGE,
        );
    }
    *rules != before
}
