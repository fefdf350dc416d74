//! What the engine reports, for whoever draws, sounds or counts it.

use crate::{Clear, Piece, Row, Spin};
use serde::{Deserialize, Serialize};

/// Takes events as they happen. Pass `&mut |_| {}` to ignore them.
pub type Sink<'a> = &'a mut dyn FnMut(Event);

/// Something that happened on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Shifted,
    Turned {
        spin: Spin,
    },
    SoftDropped,
    HardDropped {
        from: Piece,
        to: Piece,
    },
    Held,
    /// A row that the coming [`Event::Locked`] cleared, at the height it had. Lowest first.
    RowCleared {
        y: u8,
        row: Row,
    },
    Locked(Lock),
    LevelUp(u32),
    /// In a duel, this board attacked with `rows` after its handicap. How many were `cancelled` is for show:
    /// it can change when the other board catches up.
    Attacked {
        rows: u32,
        cancelled: u32,
    },
    GarbageRose {
        rows: u8,
    },
    ToppedOut,
    /// A solo game reached its goal or its time.
    Finished,
}

/// A piece became part of the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lock {
    pub piece: Piece,
    pub clear: Clear,
    /// Leaves out drop points.
    pub score: u64,
    /// Before any handicap or cancelling.
    pub attack: u32,
    /// The part of `attack` that a broken back-to-back chain released.
    pub surge: u32,
    /// Of the rows cleared, those that held garbage.
    pub garbage_rows: u8,
}
