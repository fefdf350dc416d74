//! The colours of everything but the stones and the sky.

use super::Color;

pub const INK: Color = Color::hex(0xf3f1ea);
pub const MUTED: Color = Color::hex(0xa3adc8);
/// Lantern light: the focus, and what matters most on a screen.
pub const ACCENT: Color = Color::hex(0xffc56b);
pub const ON_ACCENT: Color = Color::hex(0x23180a);
pub const GOOD: Color = Color::hex(0x7fe0a8);
pub const DANGER: Color = Color::hex(0xff6470);
pub const NIGHT: Color = Color::hex(0x080b19);
pub const PANEL: Color = Color::hex(0x10162b).fade(0.97);
pub const CONTROL: Color = Color::hex(0xb9c6ff).fade(0.09);
pub const EDGE: Color = Color::hex(0xb9c6ff).fade(0.17);
