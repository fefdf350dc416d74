//! The stored form: every setting's section, name and limits, and reading it back.
//!
//! A later release may add sections and names without raising [`VERSION`], because an earlier one leaves what
//! it does not know alone. The version rises only when a name changes its meaning.

use super::field::{Bound, Field, FirstTo, Number, OneOf, Text};
use super::touch::Places;
use super::{Set, Settings};
use crate::platform::settings_text::{Entry, Fault};
use cairnfall_controls::Arrangement;
use cairnfall_identity::name;
use cairnfall_rules::BattleRules;
use serde_json::Value;

const VERSION: u16 = 1;
/// A value quoted in a message is cut to this many characters.
const LONGEST_QUOTE: usize = 40;

/// What the file and the settings screen allow.
pub mod limits {
    use std::ops::RangeInclusive;

    pub const NAME: usize = cairnfall_identity::name::MAX_CHARACTERS;
    pub const ADDRESSES: usize = 2000;
    pub const SEATS: usize = 40;
    pub const OWN_HANDLINGS: usize = 64;
    pub const DELAY: RangeInclusive<u16> = 0..=500;
    pub const REPEAT: RangeInclusive<u16> = 0..=200;
    pub const CUT: RangeInclusive<u16> = 0..=350;
    pub const SOFT_DROP: RangeInclusive<u16> = 1..=40;
    pub const GUARD: RangeInclusive<u16> = 0..=300;
    /// RFC 5646 asks that tags this long be kept whole.
    pub const LANGUAGE: usize = 35;
    pub const TEXT_SIZE: RangeInclusive<u16> = 100..=200;
    pub const VOLUME: RangeInclusive<u16> = 0..=100;
}

/// Is shown a setting's section, name, comment and value.
type Visitor<'a> = &'a mut dyn FnMut(&'static str, &'static str, &'static str, &mut dyn Field);

/// Settings as read, with what was wrong in them. Each bad value has left its default in place.
#[derive(Debug, Default)]
pub struct Reading {
    pub settings: Settings,
    /// Mistakes. A text that has any is never written to.
    pub faults: Vec<Fault>,
    /// What this build passed over, and another may understand.
    pub unknown: Vec<Fault>,
}

impl Settings {
    fn visit(&mut self, visit: Visitor) {
        let Self {
            name,
            language,
            bindings,
            handling,
            own_handling,
            sound,
            display,
            touch,
            online,
            remembered,
        } = self;
        visit("", "name", "what opponents see", &mut Text(name, limits::NAME));

        visit("handling", "delay", "DAS, ms", &mut Number(&mut handling.delay, limits::DELAY));
        visit(
            "handling",
            "repeat",
            "ARR, ms; 0 goes to the wall",
            &mut Number(&mut handling.repeat, limits::REPEAT),
        );
        visit("handling", "cut", "DCD, ms", &mut Number(&mut handling.cut, limits::CUT));
        visit("handling", "soft_drop", "SDF, 1 to 40 or \"infinite\"", &mut handling.soft_drop);
        visit(
            "handling",
            "guard",
            "against accidental hard drops, ms",
            &mut Number(&mut handling.guard, limits::GUARD),
        );
        visit("handling", "early_turn", "IRS: off, countdown or held", &mut OneOf(&mut handling.early_turn));
        visit("handling", "early_hold", "IHS, likewise", &mut OneOf(&mut handling.early_hold));
        visit("handling", "cancel_charge", "on a change of direction", &mut handling.cancels_charge);
        visit("handling", "own", "who, then the first five above, or all eight", own_handling);

        visit(
            "keys",
            "by_place",
            "keys are named as on a US keyboard",
            &mut super::bindings::ByPlace(bindings),
        );
        for set in Set::ALL {
            for purpose in set.purposes() {
                visit(section_of(set), purpose.name(), "", &mut Bound(bindings, set, purpose));
            }
        }

        visit("sound", "music", "0 to 100", &mut Number(&mut sound.music, limits::VOLUME));
        visit("sound", "effects", "0 to 100", &mut Number(&mut sound.effects, limits::VOLUME));
        visit("sound", "muted", "", &mut sound.muted);
        visit("sound", "song", "", &mut OneOf(&mut sound.song));

        visit("display", "ghost", "", &mut display.ghost);
        visit("display", "full_screen", "", &mut display.full_screen);
        visit("display", "full_screen_on_start", "in a browser", &mut display.full_screen_on_start);
        visit("display", "palette", "standard, red-green or blue-yellow", &mut OneOf(&mut display.palette));
        visit("display", "skin", "stone, flat or high-contrast", &mut OneOf(&mut display.skin));
        visit("display", "background", "night or plain", &mut OneOf(&mut display.background));
        visit(
            "display",
            "solo_figures",
            "of pps, apm, vs, kpp, finesse, combo, b2b",
            &mut display.solo_figures,
        );
        visit("display", "match_figures", "of the same", &mut display.match_figures);
        visit("display", "shapes", "a shape on each kind of cell", &mut display.shapes);
        visit("display", "reduced_motion", "", &mut display.reduced_motion);
        visit("display", "text_size", "100 to 200", &mut Number(&mut display.text_size, limits::TEXT_SIZE));
        visit(
            "display",
            "language",
            "a tag such as de; empty for the device's",
            &mut Text(language, limits::LANGUAGE),
        );

        visit("touch", "scheme", "buttons or gestures", &mut OneOf(&mut touch.scheme));
        visit("touch", "left_handed", "", &mut touch.left_handed);
        visit("touch", "vibration", "", &mut touch.vibration);
        visit("touch", "left_turn_button", "", &mut touch.buttons.has_left_turn);
        visit("touch", "half_turn_button", "", &mut touch.buttons.has_half_turn);
        for (size, places, arrangement) in [
            ("upright_size", "upright", &mut touch.buttons.upright),
            ("sideways_size", "sideways", &mut touch.buttons.sideways),
        ] {
            visit("touch", size, "70 to 160", &mut Number(&mut arrangement.size, Arrangement::SIZES));
            visit("touch", places, "button, side, across, up, size", &mut Places(arrangement));
        }

        visit("online", "this_network_only", "for invites", &mut online.this_network_only);
        visit("online", "ask_router", "for a port; not in a browser", &mut online.ask_router);
        visit("online", "server", "empty for the default", &mut Text(&mut online.server, limits::ADDRESSES));
        visit("online", "relays", "", &mut Text(&mut online.relays, limits::ADDRESSES));
        visit("online", "ice", "", &mut Text(&mut online.ice, limits::ADDRESSES));
        visit("online", "site", "", &mut Text(&mut online.site, limits::ADDRESSES));

        visit("remembered", "controls_shown", "", &mut remembered.controls_shown);
        visit("remembered", "cpu_level", "", &mut Number(&mut remembered.cpu_level, 1..=10));
        visit("remembered", "marathon_level", "", &mut Number(&mut remembered.marathon_level, 1..=30));
        visit("remembered", "marathon_endless", "", &mut remembered.marathon_endless);
        visit("remembered", "sprint_rows", "", &mut Number(&mut remembered.sprint_rows, 20..=100));
        visit("remembered", "dig_rows", "", &mut Number(&mut remembered.dig_rows, 0..=100));
        visit("remembered", "solo_rules", "standard, surge or gentle", &mut remembered.solo_rules);
        visit("remembered", "match_rules", "", &mut remembered.match_rules);
        visit("remembered", "first_to", "", &mut FirstTo(&mut remembered.first_to));
        visit("remembered", "party_race", "", &mut remembered.party_race);
        visit("remembered", "race_rows", "", &mut Number(&mut remembered.race_rows, BattleRules::RACE_ROWS));
        visit("remembered", "party_people", "", &mut Number(&mut remembered.party_people, 1..=4));
        visit("remembered", "party_cpus", "", &mut Number(&mut remembered.party_cpus, 0..=15));
        visit("remembered", "party_even", "", &mut remembered.party_even);
        visit("remembered", "seats", "", &mut Text(&mut remembered.seats, limits::SEATS));
    }

    /// The version and then every setting that has a value, always in the same order.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |section: &str, name: &str, comment, value| Entry {
            section: section.into(),
            name: name.into(),
            value,
            line: None,
            comment,
        };
        let mut entries = vec![entry("", "version", "", Value::from(VERSION))];
        self.clone().visit(&mut |section, name, comment, field| {
            entries.push(entry(section, name, comment, field.get()))
        });
        entries.retain(|entry| !entry.value.is_null());
        entries
    }
}

fn section_of(set: Set) -> &'static str {
    match set {
        Set::Keys => "keys",
        Set::LeftKeys => "left_player_keys",
        Set::RightKeys => "right_player_keys",
        Set::Gamepad => "gamepad",
    }
}

impl Reading {
    pub fn of(entries: &[Entry]) -> Self {
        let mut reading = Self::default();
        let mut taken: Vec<(&Entry, Value)> = Vec::new();
        for entry in entries {
            if taken.iter().any(|(earlier, _)| earlier.section == entry.section && earlier.name == entry.name)
            {
                reading.faults.push(fault(entry, say!(settings_fault_twice, setting = path(entry))));
            } else if entry.section.is_empty() && entry.name == "version" {
                reading.check_version(entry);
            } else if let Some(value) = reading.take(entry) {
                taken.push((entry, value));
            }
        }
        reading.check_for_clashes(&taken);
        reading
    }

    fn check_version(&mut self, entry: &Entry) {
        if Number(&mut 0_u16, 1..=VERSION).set(&entry.value).is_err() {
            let (setting, value) = (path(entry), quote(&entry.value));
            self.faults.push(fault(entry, say!(settings_fault_version, setting, value, version = VERSION)));
        }
    }

    /// Sets what `entry` names, and gives the value in its saved spelling.
    pub fn take(&mut self, entry: &Entry) -> Option<Value> {
        let (mut outcome, mut names_a_section) = (None, false);
        self.settings.visit(&mut |section, name, _, field| {
            names_a_section |= entry.section.is_empty() && entry.name == section;
            if section == entry.section && name == entry.name {
                outcome = Some(field.set(&entry.value).map(|()| field.get()));
            }
        });
        let setting = path(entry);
        match outcome {
            Some(Ok(value)) => return Some(value),
            Some(Err(wanted)) => {
                let fault = fault(entry, wanted.complaint(&setting, &quote(&entry.value)));
                // Builds differ in which songs they have.
                if entry.name == "song" { &mut self.unknown } else { &mut self.faults }.push(fault);
            }
            None if names_a_section => self.faults.push(fault(entry, say!(settings_fault_section, setting))),
            None => self.unknown.push(fault(entry, say!(settings_fault_unknown, setting))),
        }
        None
    }

    /// A key may be taken from a default, but not from another line of the same text.
    fn check_for_clashes(&mut self, taken: &[(&Entry, Value)]) {
        let settled = self.settings.entries();
        for (place, (entry, value)) in taken.iter().enumerate() {
            let now = settled.iter().find(|now| now.section == entry.section && now.name == entry.name);
            let has = |list: &Value, name: &Value| list.as_array().is_some_and(|names| names.contains(name));
            let lost = value
                .as_array()
                .into_iter()
                .flatten()
                .find(|name| now.is_some_and(|now| !has(&now.value, name)));
            let Some(lost) = lost else { continue };
            let is_gamepad = |entry: &Entry| entry.section == section_of(Set::Gamepad);
            let mut rivals =
                taken[place + 1..].iter().filter(|(rival, _)| is_gamepad(rival) == is_gamepad(entry));
            let other =
                rivals.find(|(_, names)| has(names, lost)).map_or(String::new(), |(rival, _)| path(rival));
            self.faults.push(fault(
                entry,
                say!(settings_fault_clash, setting = path(entry), other, key = lost.to_string()),
            ));
        }
    }
}

fn fault(entry: &Entry, cause: String) -> Fault {
    Fault { line: entry.line, cause }
}

fn path(entry: &Entry) -> String {
    let dot = if entry.section.is_empty() { "" } else { "." };
    shortened(&format!("{}{dot}{}", entry.section, entry.name))
}

fn quote(value: &Value) -> String {
    if value.is_null() { say!(settings_fault_unquotable).into() } else { shortened(&value.to_string()) }
}

fn shortened(text: &str) -> String {
    let start = name::cut(text, LONGEST_QUOTE);
    start.replace(char::is_control, "") + if start.len() < text.len() { "..." } else { "" }
}
