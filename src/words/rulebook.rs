//! Why a file or a link gave no rules, in the player's words.

use crate::language::Told;
use cairnfall_records::{Expected, Rulebook, RulebookError};

impl Told for RulebookError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Foreign => say!(rulebook_foreign),
            Self::NotText => say!(rulebook_not_text),
            Self::Cut => say!(rulebook_cut),
            Self::Damaged => say!(rulebook_damaged),
            Self::Newer => say!(rulebook_newer),
            Self::TooLong => return say!(rulebook_too_long, kibibytes = Rulebook::MAX_BYTES >> 10),
            Self::NotJson { line } => return say!(rulebook_not_json, line = line.to_string()),
            Self::UnknownKey(key) => return say!(rulebook_unknown_key, key = key.as_str()),
            Self::RepeatedKey(key) => return say!(rulebook_repeated_key, key = key.as_str()),
            Self::Value { key, expected } => {
                return must_be(key, expected).unwrap_or_else(|| self.to_string());
            }
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

/// Numbers stay as JSON spells them, since that is how they must be typed.
fn must_be(key: &str, expected: &Expected) -> Option<String> {
    Some(match expected {
        Expected::Whole { least, most } => {
            say!(rulebook_must_be_whole, key, least = least.to_string(), most = most.to_string())
        }
        Expected::Decimal { least, most, step } => {
            let [least, most, step] = [least, most, step].map(String::as_str);
            say!(rulebook_must_be_decimal, key, least, most, step)
        }
        Expected::List { length, least, most } => {
            let (length, least, most) = (length.to_string(), least.to_string(), most.to_string());
            say!(rulebook_must_be_list, key, length, least, most)
        }
        Expected::Choice(choices) => say!(rulebook_must_be_choice, key, choices = choices.as_str()),
        Expected::Text => say!(rulebook_must_be_text, key),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language;

    fn causes() -> Vec<RulebookError> {
        let (link, long) = (Rulebook::default().link(""), [b' '; Rulebook::MAX_BYTES + 1]);
        let files: [&[u8]; 14] = [
            b"[]",
            b"\xe9",
            &long,
            b"{\n,",
            &link.as_bytes()[..12],
            b"#rules=AQMAz",
            br#"{"version":2}"#,
            br#"{"speed":2}"#,
            br#"{"hold":true,"hold":false}"#,
            br#"{"previews":6}"#,
            br#"{"gravity":0}"#,
            br#"{"combos":1}"#,
            br#"{"kicks":1}"#,
            br#"{"name":[]}"#,
        ];
        files.map(|file| Rulebook::from_file(file).unwrap_err()).into()
    }

    #[test]
    fn each_cause_reads_in_english_as_its_crate_displays_it_and_is_translated() {
        causes().iter().for_each(|cause| assert_eq!(cause.told(), cause.to_string()));
        language::speak(language::stretched());
        causes().iter().for_each(|cause| assert_ne!(cause.told(), cause.to_string()));
    }
}
