//! What a setting's value must be, and how that is put to the player.

use super::{Bindings, limits};
use cairnfall_controls::Place;
use std::ops::RangeInclusive;

pub enum Wanted {
    Flag,
    Number(RangeInclusive<u16>),
    SoftDrop,
    /// One line of at most so many characters.
    Text(usize),
    OneOf(Vec<&'static str>),
    Buttons,
    Keys,
    FewerSwitches,
    Handlings,
    Places,
}

impl Wanted {
    /// That `setting` must be this, and not `value`. Numbers are written as they would be typed, without groups.
    pub fn complaint(&self, setting: &str, value: &str) -> String {
        let ends = |range: &RangeInclusive<u16>| (range.start().to_string(), range.end().to_string());
        match self {
            Self::Flag => say!(settings_fault_flag, setting, value),
            Self::Number(range) => {
                let (least, most) = ends(range);
                say!(settings_fault_number, setting, value, least, most)
            }
            Self::SoftDrop => {
                let (least, most) = ends(&limits::SOFT_DROP);
                say!(settings_fault_soft_drop, setting, value, least, most)
            }
            Self::Text(most) => say!(settings_fault_text, setting, value, most = most.to_string()),
            Self::OneOf(names) => say!(settings_fault_choice, setting, value, choices = names.join(", ")),
            Self::Buttons => say!(settings_fault_buttons, setting, value),
            Self::Keys => say!(settings_fault_keys, setting, value),
            Self::FewerSwitches => say!(settings_fault_list, setting, value, most = Bindings::MOST),
            Self::Places => {
                let ((least, most), (_, far)) = (ends(&Place::SIZES), ends(&Place::DISTANCES));
                say!(hands_fault_places, setting, value, far, least, most)
            }
            Self::Handlings => say!(settings_fault_handlings, setting, value, most = limits::OWN_HANDLINGS),
        }
    }
}
