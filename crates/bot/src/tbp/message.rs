//! The protocol's messages. Unknown types and fields are skipped, as it asks.

use crate::coach::Advice;
use cairnfall_rules::{Facing, Kind, Piece, Spin, WIDTH};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FrontEndMessage {
    Rules {
        randomizer: Option<String>,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum BotMessage {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        /// Best first.
        moves: Vec<Move>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// Bottom row first. A filled cell is a piece's letter or `G`.
    pub board: Vec<[Option<char>; WIDTH]>,
    /// The current piece first.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// Left out where no bag can be told, since some bots cannot read a null.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Randomizer {
    SevenBag {
        /// What the bag holds after the end of the queue. Never empty.
        bag_state: Vec<Kind>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveInfo {
    pub nodes: u64,
    pub depth: usize,
}

/// It starts with a hold if its piece is not the current one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    #[serde(default)]
    pub spin: Spin,
}

/// A piece, placed by the cell that the protocol calls its centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub orientation: Facing,
    pub x: i32,
    pub y: i32,
}

impl Move {
    pub(super) fn of(piece: Piece, spin: Spin) -> Self {
        let (x, y) = piece.cells()[centre_cell(piece.kind)];
        Self { location: Location { kind: piece.kind, orientation: piece.facing, x, y }, spin }
    }

    /// The move for a player who has a `current` piece.
    pub fn advice(self, current: Kind) -> Advice {
        Advice { piece: self.piece(), spin: self.spin, hold: self.location.kind != current }
    }

    pub(super) fn piece(self) -> Piece {
        let Location { kind, orientation: facing, x, y } = self.location;
        let (right, up) = kind.cells(facing)[centre_cell(kind)];
        let narrowed = |far: i32| far.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        Piece { kind, facing, x: narrowed(x), y: narrowed(y) }.moved(-right, -up)
    }
}

/// Which of a piece's cells is its centre. A turn keeps the cells in their order.
fn centre_cell(kind: Kind) -> usize {
    match kind {
        Kind::O | Kind::Z => 0,
        Kind::I | Kind::T | Kind::S | Kind::J | Kind::L => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locations_cover_the_cells_that_the_protocol_says() {
        let north_offsets = [
            (Kind::T, [(-1, 0), (0, 0), (1, 0), (0, 1)]),
            (Kind::L, [(-1, 0), (0, 0), (1, 0), (1, 1)]),
            (Kind::J, [(-1, 0), (0, 0), (1, 0), (-1, 1)]),
            (Kind::S, [(-1, 0), (0, 0), (0, 1), (1, 1)]),
            (Kind::Z, [(-1, 1), (0, 1), (0, 0), (1, 0)]),
            (Kind::I, [(-1, 0), (0, 0), (1, 0), (2, 0)]),
            (Kind::O, [(0, 0), (1, 0), (0, 1), (1, 1)]),
        ];
        for (kind, mut offsets) in north_offsets {
            for orientation in Facing::ALL {
                let told = Move { location: Location { kind, orientation, x: 4, y: 7 }, spin: Spin::None };
                let mut cells = offsets.map(|(right, up)| (4 + right, 7 + up));
                cells.sort();
                assert_eq!(told.piece().sorted_cells(), cells, "{told:?}");
                assert_eq!(Move::of(told.piece(), Spin::None), told);
                offsets = offsets.map(|(right, up)| (up, -right));
            }
        }
    }
}
