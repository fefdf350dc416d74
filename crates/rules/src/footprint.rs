//! Each piece as rows of bits, which makes a collision test a few ANDs.

use crate::{Facing, Kind, Piece};

/// The smallest box around a piece, placed within the square that it turns in.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    pub height: i32,
    /// From the bottom up, with bit 0 at the box's left edge.
    pub rows: [u16; 4],
}

static FOOTPRINTS: [[Footprint; 4]; 7] = {
    let mut table = [[Footprint::around([(0, 0); 4]); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (kind, facing) = (index / 4, index % 4);
        table[kind][facing] = Footprint::around(Kind::ALL[kind].cells(Facing::ALL[facing]));
        index += 1;
    }
    table
};

impl Footprint {
    #[inline]
    pub fn of(piece: Piece) -> &'static Self {
        &FOOTPRINTS[piece.kind as usize][piece.facing as usize]
    }

    const fn around([a, b, c, d]: [(i8, i8); 4]) -> Self {
        // A piece is connected, so its columns and its rows are each one run of bits.
        let columns: u8 = 1 << a.0 | 1 << b.0 | 1 << c.0 | 1 << d.0;
        let levels: u8 = 1 << a.1 | 1 << b.1 | 1 << c.1 | 1 << d.1;
        let (left, bottom) = (columns.trailing_zeros() as i32, levels.trailing_zeros() as i32);
        let (mut rows, mut cell) = ([0; 4], 0);
        while cell < 4 {
            let (x, y) = [a, b, c, d][cell];
            rows[(y as i32 - bottom) as usize] |= 1 << (x as i32 - left);
            cell += 1;
        }
        Self { left, bottom, width: columns.count_ones() as i32, height: levels.count_ones() as i32, rows }
    }
}
