//! The rules' geometry, restated for bit boards.
//!
//! The rules place a piece by the square it turns in. Here it is placed by its own leftmost column and lowest
//! row, which are never negative, and which are the same for twin facings that cover the same cells.

use cairnfall_rules::{Dial, Facing, Kind, Piece, RuleSet, Spin, Turn, WIDTH};
use std::sync::OnceLock;

/// One facing of one kind.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cells: [(usize, u32); 4],
    /// Where the leftmost column and lowest row lie in the square that the piece turns in.
    corner: (i8, i8),
    /// The piece's columns between empty ones, so that a window on them is the piece at any x.
    strip: [u32; 2 * WIDTH],
}

static SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::new(Kind::I, Facing::North); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        shapes[index / 4][index % 4] = Shape::new(Kind::ALL[index / 4], Facing::ALL[index % 4]);
        index += 1;
    }
    shapes
};

impl Shape {
    #[inline(always)]
    pub fn of(kind: Kind, facing: Facing) -> &'static Self {
        &SHAPES[kind as usize][facing as usize]
    }

    pub const fn new(kind: Kind, facing: Facing) -> Self {
        const fn least(a: i8, b: i8) -> i8 {
            if a < b { a } else { b }
        }
        let square @ [a, b, c, d] = kind.cells(facing);
        let corner = (least(least(a.0, b.0), least(c.0, d.0)), least(least(a.1, b.1), least(c.1, d.1)));
        let mut shape = Self { cells: [(0, 0); 4], corner, strip: [0; 2 * WIDTH] };
        let mut index = 0;
        while index < square.len() {
            let (x, y) = ((square[index].0 - corner.0) as usize, (square[index].1 - corner.1) as u32);
            shape.cells[index] = (x, y);
            shape.strip[WIDTH + x] |= 1 << y;
            index += 1;
        }
        shape
    }

    /// Its cells in the column that is `right` of its leftmost, which may be one beyond either side.
    #[inline(always)]
    pub fn column(&self, right: usize) -> u32 {
        self.strip[WIDTH.wrapping_add(right)]
    }

    /// The ten columns of a well that holds only this shape, on the floor at `x`.
    #[inline(always)]
    pub fn columns(&self, x: u8) -> &[u32] {
        &self.strip[WIDTH - usize::from(x)..][..WIDTH]
    }
}

/// One turn from one facing.
#[derive(Debug)]
pub struct Turning {
    pub to: Facing,
    /// The rules' kicks, as movements of the leftmost column and lowest row.
    offsets: [(i8, i8); MAX_KICKS],
    kick_count: u8,
}

const MAX_KICKS: usize = 6;
/// The choices of [`Dial::Kicks`].
const KICK_TABLES: usize = 3;

/// Every turn of one kind, by the facing that it leaves.
#[derive(Debug)]
pub struct Turnings([[Turning; 3]; 4]);

impl Turnings {
    /// For each kind, with the kicks of these rules.
    pub fn under(rule_set: &RuleSet) -> &'static [Self; Kind::ALL.len()] {
        static BY_KICKS: [OnceLock<[Turnings; Kind::ALL.len()]>; KICK_TABLES] =
            [const { OnceLock::new() }; _];
        let turns = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];
        let of =
            |kind| Self(Facing::ALL.map(|from| turns.map(|turn| Turning::new(rule_set, kind, from, turn))));
        BY_KICKS[usize::from(rule_set.get(Dial::Kicks))].get_or_init(|| Kind::ALL.map(of))
    }

    #[inline(always)]
    pub fn of(&self, from: Facing, turn: Turn) -> &Turning {
        &self.0[from as usize][turn as usize]
    }
}

impl Turning {
    fn new(rule_set: &RuleSet, kind: Kind, from: Facing, turn: Turn) -> Self {
        let (to, kicks) = (from.turned(turn), rule_set.kicks(kind, from, turn));
        let (before, after) = (Shape::of(kind, from).corner, Shape::of(kind, to).corner);
        let mut offsets = [(0, 0); MAX_KICKS];
        for (offset, (right, up)) in offsets.iter_mut().zip(kicks) {
            *offset = (right + after.0 - before.0, up + after.1 - before.1);
        }
        Self { to, offsets, kick_count: kicks.len() as u8 }
    }

    #[inline(always)]
    pub fn kicks(&self) -> &[(i8, i8)] {
        &self.offsets[..self.kick_count.into()]
    }
}

/// The facings that cover different cells.
#[inline(always)]
pub fn distinct_facings(kind: Kind) -> &'static [Facing] {
    match kind {
        Kind::O => &Facing::ALL[..1],
        Kind::I | Kind::S | Kind::Z => &Facing::ALL[..2],
        Kind::T | Kind::J | Kind::L => &Facing::ALL,
    }
}

/// Where a piece locks, and whether it got there by a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    pub kind: Kind,
    /// One of the [`distinct_facings`].
    pub facing: Facing,
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// `piece` must be inside the walls and above the floor.
    pub fn of(piece: Piece, spin: Spin) -> Self {
        let Piece { kind, facing, x, y } = piece;
        let (corner, distinct) = (Shape::of(kind, facing).corner, distinct_facings(kind));
        let facing = distinct[facing as usize % distinct.len()];
        Self { kind, facing, x: (x + corner.0) as u8, y: (y + corner.1) as u8, spin }
    }

    pub fn piece(self) -> Piece {
        let Self { kind, facing, x, y, .. } = self;
        let corner = Shape::of(kind, facing).corner;
        Piece { kind, facing, x: x as i8 - corner.0, y: y as i8 - corner.1 }
    }

    pub fn covers_the_same_cells(self, other: Self) -> bool {
        Self { spin: other.spin, ..self } == other
    }
}
