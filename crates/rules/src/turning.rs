//! The Super Rotation System, with half turns, and what makes a T-spin.

use crate::{Facing, Kind, Piece, Spin, Turn, Well};
use serde::{Deserialize, Serialize};

type Offset = (i8, i8);

/// Clockwise turns by the facing they leave.
const CLOCKWISE: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const CLOCKWISE_I: [[Offset; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const ANTICLOCKWISE: [[Offset; 5]; 4] = undoing(CLOCKWISE);
const ANTICLOCKWISE_I: [[Offset; 5]; 4] = undoing(CLOCKWISE_I);
const HALF: [[Offset; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const HALF_I: [[Offset; 2]; 4] = [[(0, 0), (0, 1)], [(0, 0), (1, 0)], [(0, 0), (0, -1)], [(0, 0), (-1, 0)]];

const LAST_QUARTER_KICK: u8 = 4;

/// An anticlockwise turn negates the offsets of the clockwise turn that it undoes.
const fn undoing(clockwise: [[Offset; 5]; 4]) -> [[Offset; 5]; 4] {
    let mut table = clockwise;
    let mut index = 0;
    while index < 20 {
        let (facing, kick) = (index / 5, index % 5);
        let (x, y) = clockwise[(facing + 3) % 4][kick];
        table[facing][kick] = (-x, -y);
        index += 1;
    }
    table
}

/// The offsets that a turn tries, in order. The first is always (0, 0).
pub const fn kicks(kind: Kind, from: Facing, turn: Turn) -> &'static [(i8, i8)] {
    let from = from as usize;
    match (kind, turn) {
        (Kind::O, _) => &[(0, 0)],
        (Kind::I, Turn::Clockwise) => &CLOCKWISE_I[from],
        (Kind::I, Turn::Anticlockwise) => &ANTICLOCKWISE_I[from],
        (Kind::I, Turn::Half) => &HALF_I[from],
        (_, Turn::Clockwise) => &CLOCKWISE[from],
        (_, Turn::Anticlockwise) => &ANTICLOCKWISE[from],
        (_, Turn::Half) => &HALF[from],
    }
}

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turned {
    pub piece: Piece,
    /// Which of the [`kicks`] fitted.
    pub kick: u8,
    /// The verdict if the piece locks without moving again.
    pub spin: Spin,
}

impl Well {
    /// Turns `piece` by the first kick that fits.
    pub fn turn(&self, piece: Piece, turn: Turn) -> Option<Turned> {
        let unkicked = Piece { facing: piece.facing.turned(turn), ..piece };
        let (kick, piece) = (0..)
            .zip(kicks(piece.kind, piece.facing, turn))
            .map(|(kick, &(right, up))| (kick, unkicked.moved(right, up)))
            .find(|&(_, piece)| self.fits(piece))?;
        let by_last_kick = turn != Turn::Half && kick == LAST_QUARTER_KICK;
        Some(Turned { piece, kick, spin: self.spin(piece, by_last_kick) })
    }

    fn spin(&self, piece: Piece, by_last_kick: bool) -> Spin {
        if piece.kind != Kind::T {
            return Spin::None;
        }
        // Clockwise from the upper left, so that corners n and n + 1 flank facing n.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(right, up)| self.is_solid(i32::from(piece.x) + right, i32::from(piece.y) + up));
        let front = piece.facing as usize;
        if corners.iter().filter(|&&solid| solid).count() < 3 {
            Spin::None
        } else if by_last_kick || (corners[front] && corners[(front + 1) % 4]) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
