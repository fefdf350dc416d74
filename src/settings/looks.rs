//! How stones and the background are drawn, and which figures stand beside the well.

use super::field::{Choice, Field, OneOf, words};
use super::wanted::Wanted;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Stone,
    Flat,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Night,
    Plain,
}

/// A live figure that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    PiecesASecond,
    AttackAMinute,
    VersusScore,
    KeysAPiece,
    Finesse,
    Combo,
    BackToBack,
}

/// Those that are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauges(u8);

impl Gauges {
    pub const ALL: Self = Self(u8::MAX);

    pub fn of(gauges: &[Gauge]) -> Self {
        gauges.iter().fold(Self(0), |chosen, &gauge| chosen.with(gauge, true))
    }

    pub fn has(self, gauge: Gauge) -> bool {
        self.0 >> gauge as u8 & 1 == 1
    }

    pub fn with(self, gauge: Gauge, is_chosen: bool) -> Self {
        Self(self.0 & !(1 << gauge as u8) | u8::from(is_chosen) << gauge as u8)
    }

    /// For a race, in which nothing is sent.
    pub fn without_attack(self) -> Self {
        self.with(Gauge::AttackAMinute, false).with(Gauge::VersusScore, false)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Gauge> {
        Gauge::ALL.iter().copied().filter(move |&gauge| self.has(gauge))
    }
}

impl Field for Gauges {
    fn get(&self) -> Value {
        self.iter().map(Gauge::name).collect()
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let (mut chosen, mut gauge) = (Self(0), Gauge::Combo);
        for name in words(value).join(",").split(',').filter(|name| !name.trim().is_empty()) {
            OneOf(&mut gauge).set(&name.into())?;
            chosen = chosen.with(gauge, true);
        }
        *self = chosen;
        Ok(())
    }
}

impl Choice for Skin {
    const ALL: &[Self] = &[Self::Stone, Self::Flat, Self::HighContrast];

    fn name(self) -> &'static str {
        ["stone", "flat", "high-contrast"][self as usize]
    }

    fn title(self) -> &'static str {
        match self {
            Self::Stone => say!(skin_stone),
            Self::Flat => say!(skin_flat),
            Self::HighContrast => say!(skin_high_contrast),
        }
    }
}

impl Choice for Background {
    const ALL: &[Self] = &[Self::Night, Self::Plain];

    fn name(self) -> &'static str {
        ["night", "plain"][self as usize]
    }

    fn title(self) -> &'static str {
        match self {
            Self::Night => say!(background_night),
            Self::Plain => say!(background_plain),
        }
    }
}

impl Choice for Gauge {
    const ALL: &[Self] = &[
        Self::PiecesASecond,
        Self::AttackAMinute,
        Self::VersusScore,
        Self::KeysAPiece,
        Self::Finesse,
        Self::Combo,
        Self::BackToBack,
    ];

    fn name(self) -> &'static str {
        ["pps", "apm", "vs", "kpp", "finesse", "combo", "b2b"][self as usize]
    }

    fn title(self) -> &'static str {
        match self {
            Self::PiecesASecond => say!(report_pieces_a_second),
            Self::AttackAMinute => say!(report_attack_a_minute),
            Self::VersusScore => say!(gauge_versus_score),
            Self::KeysAPiece => say!(gauge_keys_a_piece),
            Self::Finesse => say!(progress_finesse),
            Self::Combo => say!(gauge_combo),
            Self::BackToBack => say!(gauge_back_to_back),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn figures_are_read_as_typed_and_a_wrong_one_changes_nothing() {
        let both = Gauges::of(&[Gauge::AttackAMinute, Gauge::BackToBack]);
        for typed in [json!(["apm", "b2b"]), json!(["B2B", " APM ", "apm", ""]), json!("APM, b2b,")] {
            let mut gauges = Gauges::ALL;
            assert!(gauges.set(&typed).is_ok());
            assert_eq!((gauges, gauges.get()), (both, json!(["apm", "b2b"])));
        }
        let mut gauges = both;
        assert!(gauges.set(&json!(["pps", "luck"])).is_err());
        assert_eq!(gauges, both);
        assert!(gauges.set(&json!([])).is_ok());
        assert_eq!(gauges.iter().count(), 0);
    }
}
