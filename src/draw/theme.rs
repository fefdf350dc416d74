//! The colours of everything but the stones and the sky.

#[cfg(test)]
mod contrast;

use super::Color;

pub const INK: Color = Color::hex(0xf3f1ea);
pub const MUTED: Color = Color::hex(0xa3adc8);
/// The dimmest that text may be: a hint, or a button that cannot be pressed.
pub const FAINT: Color = Color::hex(0x8c96b3);
/// Lantern light: the focus, and what matters most on a screen.
pub const ACCENT: Color = Color::hex(0xffc56b);
pub const ON_ACCENT: Color = Color::hex(0x23180a);
pub const GOOD: Color = Color::hex(0x7fe0a8);
pub const DANGER: Color = Color::hex(0xff7f89);
pub const NIGHT: Color = Color::hex(0x080b19);
pub const PANEL: Color = Color::hex(0x10162b).fade(0.97);
/// Under text that would otherwise stand on the sky.
pub const SHADE: Color = NIGHT.fade(0.66);
pub const CONTROL: Color = Color::hex(0xb9c6ff).fade(0.09);
pub const EDGE: Color = Color::hex(0xb9c6ff).fade(0.17);
/// For an edge or a track without which a control could not be made out.
pub const BORDER: Color = Color::hex(0x7d88ad);
/// An attack in flight, and whoever is about to send one.
pub const ATTACK: Color = Color::hex(0xff9a52);
/// A back-to-back chain that will be sent when it breaks.
pub const CHARGE: Color = Color::hex(0x6ee7ff);

/// Neighbours in the list are far apart in hue, and none is the red of danger.
const PLAYERS: [u32; 16] = [
    0xffc56b, 0x5fa8ff, 0x7fe0a8, 0xff8fc7, 0xb99bff, 0x5fe3e8, 0xe6ee6a, 0xffa37f, 0x9db4ff, 0xa5d957,
    0xe58cf2, 0x3fc9b0, 0xf2dfb4, 0xb5e4ff, 0xd9a05b, 0xf5bfcd,
];
const TEAMS: [u32; 4] = [0xffc56b, 0x6fb2ff, 0x7fe0a8, 0xff9fcb];

/// The second sixteen, which watchers get, are paler.
pub fn player(index: u8) -> Color {
    let (round, place) = (usize::from(index) / PLAYERS.len(), usize::from(index) % PLAYERS.len());
    Color::hex(PLAYERS[place]).mix(MUTED, if round > 0 { 0.5 } else { 0.0 })
}

pub fn team(team: u8) -> Color {
    Color::hex(TEAMS[usize::from(team) % TEAMS.len()])
}
