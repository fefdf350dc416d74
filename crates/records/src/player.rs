//! Who played.

use cairnfall_identity::{PublicKey, name};
use serde::{Deserialize, Serialize};

pub(crate) const UNNAMED: &str = "Player";

/// What made a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PlayerKind {
    Human,
    /// The built-in CPU at this level.
    Cpu(u8),
    /// An outside bot.
    Program,
}

/// A name that is safe to draw and print, and what is behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    name: String,
    kind: PlayerKind,
    /// Skipped, so that the serde form stays as it was before there were keys.
    #[serde(skip)]
    pub(crate) key: Option<PublicKey>,
}

impl Player {
    /// Longer names are cut to this many characters. It leaves room to number two players of one name.
    const MAX_NAME: usize = 32;

    /// The name is [cleaned](name::clean).
    pub fn new(name: &str, kind: PlayerKind) -> Self {
        let name = name::clean(name, Self::MAX_NAME);
        Self::verbatim(if name.is_empty() { UNNAMED } else { &name }, kind)
    }

    pub(crate) fn verbatim(name: &str, kind: PlayerKind) -> Self {
        Self { name: name.to_owned(), kind, key: None }
    }

    pub fn human(name: &str) -> Self {
        Self::new(name, PlayerKind::Human)
    }

    pub fn cpu(level: u8) -> Self {
        Self::new(&format!("CPU {level}"), PlayerKind::Cpu(level))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn kind(&self) -> PlayerKind {
        self.kind
    }

    /// The same player, known by a key from now on.
    pub fn with_key(self, key: Option<PublicKey>) -> Self {
        Self { key, ..self }
    }

    pub fn key(&self) -> Option<PublicKey> {
        self.key
    }

    /// A key is one player under any name. Without keys, "ada" and "Ada" are one.
    pub fn is(&self, other: &Self) -> bool {
        (self.kind, self.key) == (other.kind, other.key)
            && (self.key.is_some() || self.is_called(&other.name))
    }

    /// Equal for two players just when one [is](Self::is) the other.
    pub(crate) fn identity(&self) -> impl Ord + use<> {
        let machine = match self.kind {
            PlayerKind::Human => None,
            PlayerKind::Cpu(level) => Some(Some(level)),
            PlayerKind::Program => Some(None),
        };
        (machine, self.key.map(|key| key.as_bytes().to_vec()).ok_or_else(|| self.name.to_lowercase()))
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name == name || self.name.to_lowercase() == name.to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_once_and_for_all() {
        let long = "é".repeat(31) + " and more";
        let cases = [
            ("  Ada \t L\n", "Ada L"),
            ("a \u{1b} b\u{202e}\u{200f}", "a b"),
            (" ", "Player"),
            (&long, &long[..62]),
        ];
        for (typed, kept) in cases {
            assert_eq!(Player::human(typed).name(), kept);
            assert_eq!(Player::human(kept).name(), kept);
        }
    }

    #[test]
    fn letter_case_makes_no_new_player_but_a_cpu_is_never_a_human() {
        assert!(Player::human("ÉVA").is(&Player::human("éva ")));
        assert!(!Player::human("CPU 3").is(&Player::cpu(3)));
    }
}
