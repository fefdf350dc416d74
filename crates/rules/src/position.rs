//! A moment to start a board from.

use crate::{Kind, Piece, Well};
use serde::{Deserialize, Serialize};

/// The default is an empty well at level 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub well: Well,
    /// Without one, the first of the queue spawns. One that does not fit ends the game at once.
    pub piece: Option<Piece>,
    pub hold: Option<Kind>,
    /// Bags from the seed follow these.
    pub queue: Vec<Kind>,
    /// Zero counts as 1.
    pub level: u32,
}

impl Default for Position {
    fn default() -> Self {
        Self { well: Well::default(), piece: None, hold: None, queue: Vec::new(), level: 1 }
    }
}
