//! The one stored form of rules: a version, a preset, and for each dial that differs its number and two bytes.

use super::{Dial, Preset, RuleSet, RulesError};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const VERSION: u8 = 1;
const CHANGE_LENGTH: usize = 3;

impl RuleSet {
    /// Longer bytes are refused unread. It leaves room for as many dials as a byte can number.
    pub const MAX_BYTES: usize = 2 + 256 * CHANGE_LENGTH;

    pub fn to_bytes(&self) -> Vec<u8> {
        let preset = self.nearest_preset();
        let mut bytes = vec![VERSION, preset as u8];
        for dial in self.differences(&preset.rules()) {
            bytes.push(dial.number() as u8);
            bytes.extend(self.get(dial).to_le_bytes());
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        let (preset, changes) = match bytes {
            [VERSION, preset, changes @ ..] if bytes.len() <= Self::MAX_BYTES => (*preset, changes),
            [version, ..] if *version > VERSION => return Err(RulesError::Newer),
            _ => return Err(RulesError::Damaged),
        };
        let (changes, []) = changes.as_chunks::<CHANGE_LENGTH>() else { return Err(RulesError::Damaged) };
        let preset = Preset::ALL.get(usize::from(preset)).ok_or(RulesError::Newer)?;
        changes.iter().try_fold(preset.rules(), |rules, &[number, low, high]| {
            let dial =
                Dial::all().find(|dial| dial.number() == usize::from(number)).ok_or(RulesError::Newer)?;
            rules.with(dial, u16::from_le_bytes([low, high]))
        })
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
