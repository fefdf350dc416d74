//! Who played, and where they sat.

use super::name;
use crate as live;
use cairnfall_identity::PublicKey;
use serde::{Deserialize, Serialize};

choice!(Seat for cairnfall_rules::Seat: First, Second);

/// Version 1 has no place for a key, so version 2 stores that further on.
#[derive(Serialize, Deserialize)]
pub struct Player {
    name: String,
    kind: PlayerKind,
}

#[derive(Serialize, Deserialize)]
enum PlayerKind {
    Human,
    Cpu(u8),
    Program,
}

impl Player {
    pub fn of(player: &live::Player) -> Self {
        let kind = match player.kind() {
            live::PlayerKind::Human => PlayerKind::Human,
            live::PlayerKind::Cpu(level) => PlayerKind::Cpu(level),
            live::PlayerKind::Program => PlayerKind::Program,
        };
        Self { name: player.name().to_owned(), kind }
    }

    /// None unless the name is one that a release could have written.
    pub fn open(&self, key: Option<PublicKey>) -> Option<live::Player> {
        let kind = match self.kind {
            PlayerKind::Human => live::PlayerKind::Human,
            PlayerKind::Cpu(level) => live::PlayerKind::Cpu(level),
            PlayerKind::Program => live::PlayerKind::Program,
        };
        name::is_sound(&self.name).then(|| live::Player::verbatim(&self.name, kind).with_key(key))
    }

    pub fn open_both([first, second]: &[Self; 2], keys: [Option<PublicKey>; 2]) -> Option<[live::Player; 2]> {
        Some([first.open(keys[0])?, second.open(keys[1])?])
    }
}

pub fn has_long_name(players: &[live::Player]) -> bool {
    players.iter().any(|player| name::is_long(player.name()))
}

/// From version 3.
#[derive(Serialize, Deserialize)]
pub struct KeyedPlayer(Player, Option<PublicKey>);

impl KeyedPlayer {
    pub fn of(player: &live::Player) -> Self {
        Self(Player::of(player), player.key())
    }

    pub fn open(&self) -> Option<live::Player> {
        self.0.open(self.1)
    }
}
