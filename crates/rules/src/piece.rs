//! The seven pieces and their geometry.

use crate::footprint::Footprint;
use serde::{Deserialize, Serialize};

/// Which of the seven shapes a piece has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The kind with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// The cells from the lower left corner of the square that the piece turns in.
    pub const fn cells(self, facing: Facing) -> [(i8, i8); 4] {
        SHAPES[self as usize][facing as usize]
    }

    /// The side of the square it turns in, and its cells there as it spawns.
    const fn spawn_shape(self) -> (i8, [(i8, i8); 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

static SHAPES: [[[(i8, i8); 4]; 4]; 7] = {
    let mut shapes = [[[(0, 0); 4]; 4]; 7];
    let mut kind = 0;
    while kind < 7 {
        let (side, north) = Kind::ALL[kind].spawn_shape();
        let east = turned_clockwise(north, side);
        let south = turned_clockwise(east, side);
        shapes[kind] = [north, east, south, turned_clockwise(south, side)];
        kind += 1;
    }
    shapes
};

const fn turned_clockwise([a, b, c, d]: [(i8, i8); 4], side: i8) -> [(i8, i8); 4] {
    let top = side - 1;
    [(a.1, top - a.0), (b.1, top - b.0), (c.1, top - c.0), (d.1, top - d.0)]
}

/// Which way a piece points, clockwise from how it spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A change of [`Facing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    Half,
}

/// A piece at a place. `x` and `y` are the lower left corner of the square it turns in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub facing: Facing,
    pub x: i8,
    pub y: i8,
}

impl Piece {
    /// Flat side down with its lowest cells on y = 20, just above the visible well.
    pub const fn spawn(kind: Kind) -> Self {
        let (x, y) = match kind {
            Kind::I => (3, 18),
            Kind::O => (4, 20),
            _ => (3, 19),
        };
        Self { kind, facing: Facing::North, x, y }
    }

    /// The piece that covers exactly `cells`, given in any order.
    pub fn from_cells(kind: Kind, facing: Facing, mut cells: [(i32, i32); 4]) -> Option<Self> {
        cells.sort_unstable();
        let (first_x, first_y) = Self { kind, facing, x: 0, y: 0 }.sorted_cells()[0];
        let x = cells[0].0.checked_sub(first_x)?.try_into().ok()?;
        let y = cells[0].1.checked_sub(first_y)?.try_into().ok()?;
        Some(Self { kind, facing, x, y }).filter(|piece| piece.sorted_cells() == cells)
    }

    #[inline]
    pub fn cells(self) -> [(i32, i32); 4] {
        let at = |(x, y): (i8, i8)| (i32::from(self.x) + i32::from(x), i32::from(self.y) + i32::from(y));
        self.kind.cells(self.facing).map(at)
    }

    /// Twin facings of I, S, Z and O cover the same cells, so compare placements by these.
    pub fn sorted_cells(self) -> [(i32, i32); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    #[inline]
    pub const fn moved(self, right: i8, up: i8) -> Self {
        Self { x: self.x.saturating_add(right), y: self.y.saturating_add(up), ..self }
    }

    #[inline]
    pub fn lowest_row(self) -> i32 {
        i32::from(self.y) + Footprint::of(self).bottom
    }
}
