//! One dial's value in JSON. Decimals are read and written as digits, so no float decides a rule.

use super::{Expected, RulebookError};
use cairnfall_rules::{Dial, DialSpec, Unit};
use serde_json::Value;

const SWITCH: [&str; 2] = ["false", "true"];

/// The dials that share this one's key, in order. More than one make a list.
pub fn sharing_key(dial: Dial) -> impl Iterator<Item = Dial> + Clone {
    Dial::all().filter(move |other| other.spec().key == dial.spec().key)
}

pub fn write(dial: Dial, value: u16) -> String {
    match dial.spec().unit {
        Unit::Switch => SWITCH[usize::from(value)].to_owned(),
        Unit::Choice(names) => format!("\"{}\"", names[usize::from(value)]),
        unit => decimal(value, places(unit)),
    }
}

/// None if it is of the wrong type. Its range is not checked.
pub fn read(unit: Unit, value: &Value) -> Option<u16> {
    let word = word(value);
    let among = |names: &[&str]| names.iter().position(|name| *name == word).map(|index| index as u16);
    match unit {
        Unit::Switch => {
            among(&SWITCH).or(among(&["off", "on"])).or(among(&["no", "yes"])).or(number(&word, 0))
        }
        Unit::Choice(names) => among(names),
        unit => number(&word, places(unit)),
    }
}

/// As a key or a choice is spelt, however it was typed. Other programs may have written 4 as `"4"`.
pub fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), normal)
}

pub fn normal(text: &str) -> String {
    let letter = |letter: char| if matches!(letter, ' ' | '-') { '_' } else { letter.to_ascii_lowercase() };
    text.trim().chars().map(letter).collect()
}

/// For a value of this dial that will not do.
pub fn refusal(dial: Dial) -> RulebookError {
    let DialSpec { key, unit, range, .. } = dial.spec();
    let (least, most, length) = (*range.start(), *range.end(), sharing_key(dial).count());
    let expected = match (unit, places(unit)) {
        _ if length > 1 => Expected::List { length, least, most },
        (Unit::Switch, _) => Expected::Choice("true, false".to_owned()),
        (Unit::Choice(names), _) => Expected::Choice(names.join(", ")),
        (_, 0) => Expected::Whole { least, most },
        (_, places) => {
            let [least, most, step] = [least, most, 1].map(|value| decimal(value, places));
            Expected::Decimal { least, most, step }
        }
    };
    RulebookError::Value { key, expected }
}

/// How many digits of a dial's number stand after the point.
fn places(unit: Unit) -> usize {
    match unit {
        Unit::TenthsOfRowsASecond | Unit::TenthsOfPercent => 1,
        Unit::HundredthsOfRowsASecond => 2,
        _ => 0,
    }
}

fn decimal(value: u16, places: usize) -> String {
    let digits = format!("{value:0width$}", width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    match fraction.trim_end_matches('0') {
        "" => whole.to_owned(),
        fraction => format!("{whole}.{fraction}"),
    }
}

fn number(text: &str, places: usize) -> Option<u16> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_number = text.contains(|letter: char| letter.is_ascii_digit());
    let fraction =
        Some(fraction.trim_end_matches('0')).filter(|digits| is_number && digits.len() <= places)?;
    format!("0{whole}{fraction:0<places$}").parse().ok()
}
