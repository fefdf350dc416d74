//! The well as ten machine words.

use crate::shape::{Placement, Shape};
use cairnfall_rules::{Cell, Row, WIDTH, Well};

/// Bit y of column x is cell (x, y). It holds the lowest 32 rows, twelve more than a piece spawns at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub [u32; WIDTH]);

impl Stack {
    pub fn of(well: &Well) -> Self {
        let mut stack = Self::default();
        for (y, row) in (0..u32::BITS).zip(well.rows()) {
            for (x, column) in stack.0.iter_mut().enumerate() {
                *column |= u32::from(row.bits() >> x & 1) << y;
            }
        }
        stack
    }

    /// Bit y is set where row y holds anything.
    #[inline(always)]
    pub fn used_rows(&self) -> u32 {
        self.0.iter().fold(0, |rows, column| rows | column)
    }

    #[inline(always)]
    pub fn height(&self) -> u32 {
        height(self.used_rows())
    }

    pub fn fits(&self, placement: Placement) -> bool {
        let piece = Shape::of(placement.kind, placement.facing).columns(placement.x);
        piece.iter().zip(self.0).all(|(cells, column)| cells << placement.y & column == 0)
    }

    /// Whether a piece could be dropped there from above the stack.
    pub fn is_open_above(&self, placement: Placement) -> bool {
        let is_open = |&(right, up): &(usize, u32)| {
            height(self.0[usize::from(placement.x) + right]) <= u32::from(placement.y) + up
        };
        Shape::of(placement.kind, placement.facing).cells.iter().all(is_open)
    }

    /// Whether a piece would leave a gap under itself that is shut in on both sides.
    #[inline(always)]
    pub fn would_seal_a_hole(&self, placement: Placement) -> bool {
        let piece = Shape::of(placement.kind, placement.facing);
        let column = |x: usize| self.0.get(x).copied().unwrap_or(u32::MAX);
        piece.cells.iter().fold(false, |sealed, &(right, up)| {
            let (x, y) = (usize::from(placement.x) + right, u32::from(placement.y) + up);
            let under = (1_u64 << y >> 1) as u32;
            let own = |right: usize| piece.column(right) << placement.y;
            let is_gap = (column(x) < under) & (own(right) & under == 0);
            let is_shut = |x, right| column(x) | own(right) >= under;
            sealed | is_gap & is_shut(x.wrapping_sub(1), right.wrapping_sub(1)) & is_shut(x + 1, right + 1)
        })
    }

    /// Locks a piece, and returns how many rows that cleared.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement) -> u8 {
        self.lock_over(placement, &mut 0)
    }

    /// The same, keeping `marks`, a bit for each row, in step.
    #[inline(always)]
    pub fn lock_over(&mut self, placement: Placement, marks: &mut u32) -> u8 {
        let piece = Shape::of(placement.kind, placement.facing).columns(placement.x);
        let mut full_rows = u32::MAX;
        for (column, cells) in self.0.iter_mut().zip(piece) {
            *column |= cells << placement.y;
            full_rows &= *column;
        }
        let mut cleared = 0;
        while full_rows != 0 {
            let below = (1 << full_rows.trailing_zeros()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            *marks = *marks & below | *marks >> 1 & !below;
            full_rows = full_rows >> 1 & !below;
            cleared += 1;
        }
        cleared
    }

    #[inline(always)]
    pub fn with(mut self, placement: Placement) -> Self {
        self.lock(placement);
        self
    }

    /// Pushes one garbage row in at the floor.
    pub fn raise(&mut self, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            *column = *column << 1 | u32::from(x != hole);
        }
    }
}

/// Bit y is set where row y holds garbage.
pub fn garbage_rows(well: &Well) -> u32 {
    let has_garbage = |row: &Row| (0..WIDTH).any(|x| row.cell(x) == Some(Cell::Garbage));
    (0..u32::BITS).zip(well.rows()).fold(0, |rows, (y, row)| rows | u32::from(has_garbage(row)) << y)
}

/// One more than the highest set bit.
#[inline(always)]
pub fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}
