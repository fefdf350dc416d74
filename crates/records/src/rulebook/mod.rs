//! Rules as a player names, keeps and sends them: as JSON, or in a link.

mod error;
mod json;
mod link;
mod spelling;

pub use error::{Expected, RulebookError};
pub use json::rules_value;

use cairnfall_identity::name;
use cairnfall_rules::RuleSet;
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// A rule set with a name, and the length of a match under it.
///
/// ```
/// use cairnfall_records::Rulebook;
/// use cairnfall_rules::Dial;
///
/// let book = Rulebook::from_json(r#"{"name": "Friday", "preset": "surge", "hold": false}"#).unwrap();
/// assert_eq!(book.rules.get(Dial::Hold), 0);
/// assert_eq!(Rulebook::from_link(&book.link("https://example.org/")), Ok(book));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rulebook {
    /// It may be empty.
    pub name: String,
    pub rules: RuleSet,
    /// The rounds that win a match.
    pub first_to: u8,
}

impl Rulebook {
    /// What a saved one's name ends in.
    pub const EXTENSION: &str = "json";
    /// A longer file or pasted text is refused unread.
    pub const MAX_BYTES: usize = 64 << 10;
    /// In characters.
    pub const MAX_NAME: usize = name::MAX_CHARACTERS;
    pub const FIRST_TO: RangeInclusive<u8> = 1..=15;

    /// Cleans the name as a person's is cleaned, and brings `first_to` into its range.
    pub fn new(name: &str, rules: RuleSet, first_to: u8) -> Self {
        let first_to = first_to.clamp(*Self::FIRST_TO.start(), *Self::FIRST_TO.end());
        Self { name: name::clean(name, Self::MAX_NAME), rules, first_to }
    }

    /// Whether a file or a pasted text is meant as rules: it holds a rules link, or begins as a JSON object does.
    pub fn is_file(bytes: &[u8]) -> bool {
        let start = &bytes[..bytes.len().min(Self::MAX_BYTES)];
        text_of(start).is_ok_and(|text| is_object(&text) || Self::is_link(&text))
    }

    /// Reads JSON, or a text that holds a rules link.
    pub fn from_file(bytes: &[u8]) -> Result<Self, RulebookError> {
        Self::from_file_or(bytes, Self::default().first_to)
    }

    /// As [`Self::from_file`], with the `first_to` for a file that does not say.
    pub fn from_file_or(bytes: &[u8], first_to: u8) -> Result<Self, RulebookError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RulebookError::TooLong);
        }
        let text = text_of(bytes)?;
        if Self::is_link(&text) && !is_object(&text) {
            Self::from_link(&text)
        } else {
            json::read(&text, first_to)
        }
    }
}

impl Default for Rulebook {
    fn default() -> Self {
        Self { name: String::new(), rules: RuleSet::STANDARD, first_to: 2 }
    }
}

/// UTF-16 is what Windows PowerShell saves a command's output as.
fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, RulebookError> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
            return text.map(Cow::Borrowed).ok_or(RulebookError::NotText);
        }
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::Owned).map_err(|_| RulebookError::NotText)
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

fn is_object(text: &str) -> bool {
    trimmed(text).starts_with('{')
}
