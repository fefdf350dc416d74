//! The rules' geometry, restated for bit boards.
//!
//! The rules place a piece by the square it turns in. Here it is placed by its own leftmost column and lowest
//! row, which are never negative, and which are the same for twin facings that cover the same cells.

use cairnfall_rules::{Facing, Kind, Piece, Spin, Turn, WIDTH, kicks};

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

    const fn new(kind: Kind, facing: Facing) -> Self {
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
#[derive(Clone, Copy)]
pub struct Turning {
    pub to: Facing,
    /// The rules' kicks, as movements of the leftmost column and lowest row.
    offsets: [(i8, i8); MAX_KICKS],
    kick_count: usize,
}

const MAX_KICKS: usize = 6;

static TURNINGS: [[[Turning; 3]; 4]; 7] = {
    let mut turnings = [[[Turning::new(Kind::I, Facing::North, Turn::Half); 3]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 3 {
        let (kind, from) = (Kind::ALL[index / 12], Facing::ALL[index / 3 % 4]);
        let turn = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half][index % 3];
        turnings[kind as usize][from as usize][turn as usize] = Turning::new(kind, from, turn);
        index += 1;
    }
    turnings
};

impl Turning {
    #[inline(always)]
    pub fn of(kind: Kind, from: Facing, turn: Turn) -> &'static Self {
        &TURNINGS[kind as usize][from as usize][turn as usize]
    }

    const fn new(kind: Kind, from: Facing, turn: Turn) -> Self {
        let (to, kicks) = (from.turned(turn), kicks(kind, from, turn));
        let (before, after) = (Shape::new(kind, from).corner, Shape::new(kind, to).corner);
        let mut offsets = [(0, 0); MAX_KICKS];
        let mut index = 0;
        while index < kicks.len() {
            offsets[index] = (kicks[index].0 + after.0 - before.0, kicks[index].1 + after.1 - before.1);
            index += 1;
        }
        Self { to, offsets, kick_count: kicks.len() }
    }

    #[inline(always)]
    pub fn kicks(&self) -> &[(i8, i8)] {
        &self.offsets[..self.kick_count]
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

/// Where a piece locks, and whether it got there by a T-spin.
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
