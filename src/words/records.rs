//! What the library of games reports, in the player's words.

use cairnfall_records::{Player, PlayerKind};

/// What replays and the wire call someone who gave no name, in every language.
const NAMELESS: &str = "Player";

/// A person's name, to be shown and never stored or sent. A room numbers its second nameless member.
pub fn shown_name(name: &str) -> String {
    let number = name.strip_prefix(NAMELESS).and_then(|rest| rest.strip_prefix(' '));
    match number.filter(|number| matches!(number.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'])) {
        Some(number) => say!(nameless_player_numbered, number),
        None if name.is_empty() || name == NAMELESS => say!(nameless_player).to_owned(),
        None => name.to_owned(),
    }
}

/// `CPU 3`
pub fn cpu_name(level: u8) -> String {
    say!(cpu_name, level)
}

/// Whoever played, to be shown. A party's CPUs have names of their own, which stay.
pub fn player_name(player: &Player) -> String {
    match player.kind() {
        PlayerKind::Cpu(level) if player.name() == Player::cpu(level).name() => cpu_name(level),
        _ => shown_name(player.name()),
    }
}
