//! The Super Rotation System, with half turns, its variants, and what makes a spin.

use crate::{Dial, Facing, Kind, Piece, RuleSet, Spin, Spins, Turn, Well};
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
/// The same either way round, as in a mirror.
const SYMMETRIC_CLOCKWISE_I: [[Offset; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const SYMMETRIC_ANTICLOCKWISE_I: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];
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

/// The offsets that a turn tries under the Standard rules, in order. The first is always (0, 0).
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

impl RuleSet {
    /// As [`kicks`], under these rules.
    #[inline]
    pub const fn kicks(&self, kind: Kind, from: Facing, turn: Turn) -> &'static [(i8, i8)] {
        const SYMMETRIC: u16 = 1;
        const NONE: u16 = 2;
        match (self.get(Dial::Kicks), kind, turn) {
            (NONE, ..) => &[(0, 0)],
            (SYMMETRIC, Kind::I, Turn::Clockwise) => &SYMMETRIC_CLOCKWISE_I[from as usize],
            (SYMMETRIC, Kind::I, Turn::Anticlockwise) => &SYMMETRIC_ANTICLOCKWISE_I[from as usize],
            _ => kicks(kind, from, turn),
        }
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
    /// Turns `piece` by the first kick that fits, under the Standard rules.
    pub fn turn(&self, piece: Piece, turn: Turn) -> Option<Turned> {
        self.turn_under(&RuleSet::STANDARD, piece, turn)
    }

    /// As [`Self::turn`], under any rule set.
    pub fn turn_under(&self, rule_set: &RuleSet, piece: Piece, turn: Turn) -> Option<Turned> {
        let unkicked = Piece { facing: piece.facing.turned(turn), ..piece };
        let (kick, piece) = (0..)
            .zip(rule_set.kicks(piece.kind, piece.facing, turn))
            .map(|(kick, &(right, up))| (kick, unkicked.moved(right, up)))
            .find(|&(_, piece)| self.fits(piece))?;
        let by_last_kick = turn != Turn::Half && kick == LAST_QUARTER_KICK;
        let spin = match (rule_set.spins(), self.t_spin(piece, by_last_kick)) {
            (Spins::None, _) => Spin::None,
            (Spins::All, Spin::None) if self.is_stuck(piece) => Spin::Mini,
            (_, spin) => spin,
        };
        Some(Turned { piece, kick, spin })
    }

    fn is_stuck(&self, piece: Piece) -> bool {
        [(0, 1), (0, -1), (-1, 0), (1, 0)].into_iter().all(|(right, up)| !self.fits(piece.moved(right, up)))
    }

    fn t_spin(&self, piece: Piece, by_last_kick: bool) -> Spin {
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
