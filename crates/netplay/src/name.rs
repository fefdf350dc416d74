//! A player's name: short, on one line, and only ever text.

use std::fmt;
use std::str::FromStr;

use cairnfall_identity::name::{self, MAX_CHARACTERS};
use serde::{Deserialize, Serialize};

/// A [clean](name::clean) name of at most 24 characters as a reader counts them.
/// One that comes off the wire is checked like one that is typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A name can have at most {MAX_CHARACTERS} characters.")]
pub struct NameTooLong;

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl FromStr for Name {
    type Err = NameTooLong;

    /// Too many characters are refused, and too many bytes cut off. If nothing is left, the name is the default.
    fn from_str(text: &str) -> Result<Self, NameTooLong> {
        if name::length(&name::tidy(text)) > MAX_CHARACTERS {
            return Err(NameTooLong);
        }
        let name = name::clean(text, MAX_CHARACTERS);
        Ok(if name.is_empty() { Self::default() } else { Self(name) })
    }
}

impl TryFrom<String> for Name {
    type Error = NameTooLong;

    fn try_from(text: String) -> Result<Self, NameTooLong> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> String {
        text.parse::<Name>().unwrap().0
    }

    #[test]
    fn the_limit_counts_characters_not_bytes() {
        assert_eq!(name(&"Ж".repeat(24)), "Ж".repeat(24));
        assert_eq!(name(&"स्त्री".repeat(24)), "स्त्री".repeat(24));
        assert_eq!("a".repeat(25).parse::<Name>(), Err(NameTooLong));
    }

    #[test]
    fn a_name_is_one_tidy_line_of_text() {
        assert_eq!(name("  Zoë \r\n Σοφία\t"), "Zoë Σοφία");
        assert_eq!(name("\u{1b}[2J\u{202e}<b>"), "[2J<b>");
        assert_eq!(name(" \u{200b} "), "Player");
        assert_eq!(name("علی\u{200c}رضا 👩\u{200d}🚀"), "علی\u{200c}رضا 👩\u{200d}🚀");
    }
}
