//! A player's name: short, on one line, and only ever text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A name of at most 24 characters, with nothing in it that steers a terminal
/// or reverses the text around it. One that comes off the wire is checked like one that is typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A name can have at most {} characters.", Name::MAX_CHARACTERS)]
pub struct NameTooLong;

impl Name {
    const MAX_CHARACTERS: usize = 24;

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

    /// Tidies the spaces and drops hidden characters. If nothing is left, the name is the default.
    fn from_str(text: &str) -> Result<Self, NameTooLong> {
        let visible: String = text.chars().filter(|&character| !is_hidden(character)).collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Ok(Self::default()),
            1..=Self::MAX_CHARACTERS => Ok(Self(name)),
            _ => Err(NameTooLong),
        }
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

/// Control characters, zero-width characters and the marks that change the direction of text.
fn is_hidden(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(character, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{feff}')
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
        assert_eq!("a".repeat(25).parse::<Name>(), Err(NameTooLong));
    }

    #[test]
    fn a_name_is_one_tidy_line_of_text() {
        assert_eq!(name("  Zoë \r\n Σοφία\t"), "Zoë Σοφία");
        assert_eq!(name("\u{1b}[2J\u{202e}<b>"), "[2J<b>");
        assert_eq!(name(" \u{200b} "), "Player");
    }
}
