//! Rules as a setting: a preset's name, or the bytes of any others in hexadecimal.

use super::field::Field;
use super::switch::squeezed;
use super::wanted::Wanted;
use cairnfall_rules::{Preset, RuleSet};
use serde_json::Value;

impl Field for RuleSet {
    fn get(&self) -> Value {
        match self.preset() {
            Some(preset) => preset.key().into(),
            None => self.to_bytes().iter().map(|byte| format!("{byte:02x}")).collect::<String>().into(),
        }
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let text = squeezed(value.as_str().unwrap_or_default());
        let preset = Preset::ALL.into_iter().find(|preset| preset.key() == text);
        let rules = preset.map(Preset::rules).or_else(|| from_hexadecimal(&text));
        *self = rules.ok_or_else(|| Wanted::OneOf(Preset::ALL.map(Preset::key).into()))?;
        Ok(())
    }
}

fn from_hexadecimal(text: &str) -> Option<RuleSet> {
    let byte = |start| u8::from_str_radix(text.get(start..start + 2)?, 16).ok();
    RuleSet::from_bytes(&(0..text.len()).step_by(2).map(byte).collect::<Option<Vec<_>>>()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_rules::Dial;

    #[test]
    fn rules_come_back_from_their_text_and_a_bad_text_changes_nothing() {
        let (own, mut read) = (RuleSet::SURGE.with(Dial::Gravity, 3_000).unwrap(), RuleSet::STANDARD);
        assert!(read.set(&Field::get(&own)).is_ok() && read == own);
        for bad in ["", "fast", "01f", "0é", "ff00"] {
            assert!(read.set(&bad.into()).is_err() && read == own, "{bad}");
        }
        assert!(read.set(&" Gentle".into()).is_ok() && Field::get(&read) == "gentle");
    }
}
