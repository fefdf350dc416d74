//! Rules as JSON: a preset to start from, and any dials by their keys. It follows the table of dials.

use super::spelling::{self, normal, refusal, sharing_key, word};
use super::{Expected, Rulebook, RulebookError, trimmed};
use cairnfall_identity::name;
use cairnfall_rules::{Dial, DialGroup, Preset, RuleSet, Unit};
use serde_json::Value;

const VERSION: u16 = 1;
const GROUPS: [DialGroup; 5] =
    [DialGroup::Falling, DialGroup::Pieces, DialGroup::Attack, DialGroup::Combos, DialGroup::Garbage];
/// Of an unknown key, this many characters are shown.
const LONGEST_KEY: usize = 32;

/// What JSON output says under `"rules"`, and [`Rulebook::from_value`] reads: a preset's name, or an object of the
/// nearest preset and the differences from it.
pub fn rules_value(rules: &RuleSet) -> Value {
    rules.preset().map_or_else(|| object(&dials(rules, false)), |preset| preset.key().into())
}

impl Rulebook {
    /// A file to edit: every key, one to a line, with a gap between groups.
    pub fn to_json(&self) -> String {
        format!("{{\n{}{}\n}}\n", self.heading(), dials(&self.rules, true))
    }

    /// As [`Self::to_json`], with only the dials that differ from the nearest preset.
    pub fn to_value(&self) -> Value {
        object(&(self.heading() + &dials(&self.rules, false)))
    }

    /// Letter case does not matter, and null is as good as absent. The bare name of a preset will do too.
    pub fn from_json(text: &str) -> Result<Self, RulebookError> {
        read(text, Self::default().first_to)
    }

    /// Reads an object, or a string that holds a preset's name or a link.
    pub fn from_value(value: &Value) -> Result<Self, RulebookError> {
        Self::default().with_value(value)
    }

    fn heading(&self) -> String {
        let (name, first_to) = (Value::from(self.name.as_str()), self.first_to);
        format!("  \"version\": {VERSION},\n  \"name\": {name},\n  \"first_to\": {first_to},\n")
    }

    fn with_value(mut self, value: &Value) -> Result<Self, RulebookError> {
        let fields = match value {
            Value::Object(fields) => fields,
            Value::String(text) if Self::is_link(text) => return Self::from_link(text),
            Value::String(_) => return Ok(Self { rules: preset(value)?, ..self }),
            _ => return Err(RulebookError::Foreign),
        };
        let given = || fields.iter().filter(|(_, value)| !value.is_null());
        let find = |wanted: &str| given().find(|(key, _)| normal(key) == wanted).map(|(_, value)| value);
        // A later version may have keys that this one would call unknown.
        if let Some(version) = find("version")
            && whole("version", version, 1, u16::MAX)? > VERSION
        {
            return Err(RulebookError::Newer);
        }
        self.rules = find("preset").map_or(Ok(self.rules), preset)?;
        for (typed, value) in given() {
            let key = normal(typed);
            if given().filter(|(other, _)| normal(other) == key).nth(1).is_some() {
                return Err(RulebookError::RepeatedKey(shown(typed)));
            }
            match key.as_str() {
                "version" | "preset" => {}
                "name" => self.name = given_name(value)?,
                "first_to" => self.first_to = first_to(value)?,
                key => {
                    let dial = Dial::all().find(|dial| dial.spec().key == key);
                    let dial = dial.ok_or_else(|| RulebookError::UnknownKey(shown(typed)))?;
                    self.rules = turned(self.rules, dial, value).ok_or_else(|| refusal(dial))?;
                }
            }
        }
        Ok(self)
    }
}

pub fn read(text: &str, first_to: u8) -> Result<Rulebook, RulebookError> {
    if text.len() > Rulebook::MAX_BYTES {
        return Err(RulebookError::TooLong);
    }
    let (text, start) = (text.trim_start_matches('\u{feff}'), Rulebook::new("", RuleSet::STANDARD, first_to));
    let value: Value = match serde_json::from_str(text) {
        Ok(value) => value,
        Err(error) if text.contains('{') => return Err(RulebookError::NotJson { line: error.line() }),
        Err(_) => return start.with_value(&trimmed(text).into()).map_err(|_| RulebookError::Foreign),
    };
    let book = start.with_value(&value)?;
    // The parser keeps the last of two lines with one key, and whoever added the first would never know.
    for key in value.as_object().into_iter().flat_map(|fields| fields.keys()).take(Dial::all().count()) {
        let quoted = format!("\"{key}\"");
        if text.split(&quoted).skip(1).filter(|rest| rest.trim_start().starts_with(':')).count() > 1 {
            return Err(RulebookError::RepeatedKey(shown(key)));
        }
    }
    Ok(book)
}

pub fn first_to(value: &Value) -> Result<u8, RulebookError> {
    let (least, most) = Rulebook::FIRST_TO.into_inner();
    whole("first_to", value, least.into(), most.into()).map(|wins| wins as u8)
}

/// The lines of the preset and the dials.
fn dials(rules: &RuleSet, is_whole: bool) -> String {
    let preset = rules.nearest_preset();
    let (mut text, mut group) = (format!("  \"preset\": \"{}\"", preset.key()), None);
    let of_group = |group| Dial::all().filter(move |dial| dial.spec().group == group);
    for dial in GROUPS.into_iter().flat_map(of_group).filter(|&dial| sharing_key(dial).next() == Some(dial)) {
        if !is_whole && sharing_key(dial).all(|dial| rules.get(dial) == preset.rules().get(dial)) {
            continue;
        }
        let values: Vec<String> =
            sharing_key(dial).map(|dial| spelling::write(dial, rules.get(dial))).collect();
        let value = if let [only] = &values[..] { only.clone() } else { format!("[{}]", values.join(", ")) };
        let gap = if group.replace(dial.spec().group) == Some(dial.spec().group) { "" } else { "\n" };
        text += &format!(",\n{gap}  \"{}\": {value}", dial.spec().key);
    }
    text
}

fn object(lines: &str) -> Value {
    serde_json::from_str(&format!("{{{lines}}}")).unwrap_or_default()
}

/// Sets all the dials of one key. The last of a short list stands for the rest.
fn turned(rules: RuleSet, dial: Dial, value: &Value) -> Option<RuleSet> {
    let values = match sharing_key(dial).count() {
        1 => std::slice::from_ref(value),
        length => value.as_array().filter(|list| list.len() <= length)?,
    };
    sharing_key(dial).enumerate().try_fold(rules, |rules, (index, dial)| {
        rules.with(dial, spelling::read(dial.spec().unit, values.get(index).or(values.last())?)?).ok()
    })
}

fn preset(value: &Value) -> Result<RuleSet, RulebookError> {
    let known = Preset::ALL.into_iter().find(|preset| preset.key() == word(value));
    known.map(Preset::rules).ok_or_else(|| RulebookError::Value {
        key: "preset",
        expected: Expected::Choice(Preset::ALL.map(Preset::key).join(", ")),
    })
}

fn given_name(value: &Value) -> Result<String, RulebookError> {
    let text = value.as_str().ok_or(RulebookError::Value { key: "name", expected: Expected::Text })?;
    Ok(name::clean(text, Rulebook::MAX_NAME))
}

fn whole(key: &'static str, value: &Value, least: u16, most: u16) -> Result<u16, RulebookError> {
    let number = spelling::read(Unit::Count, value).filter(|number| (least..=most).contains(number));
    number.ok_or(RulebookError::Value { key, expected: Expected::Whole { least, most } })
}

fn shown(key: &str) -> String {
    name::clean(key, LONGEST_KEY)
}
