//! The outlines of the letters that the game draws itself.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    /// Twice its code point, and one more if it is heavy. A list of letters is sorted by this.
    pub key: u16,
    pub advance: u16,
    /// Steps from each point to the next, which compress well: two little-endian i16s, with the point's role in the
    /// low two bits of the first.
    pub outline: Vec<u8>,
}

impl Letter {
    pub const UNITS_PER_EM: f32 = 512.0;
    pub const MOVE: i16 = 0;
    pub const ON_OUTLINE: i16 = 1;
    pub const CONTROL: i16 = 2;

    pub fn key_of(letter: char, is_heavy: bool) -> Option<u16> {
        (u32::from(letter) << 1 | u32::from(is_heavy)).try_into().ok()
    }
}
