//! Finds T-spins that are built or nearly so, by their shape.

use super::features::Surface;
use crate::shape::Placement;
use crate::stack::Stack;
use cairnfall_rules::{Facing, Kind, Spin, WIDTH};

/// A place that a T can spin into.
#[derive(Clone, Copy)]
pub struct Slot {
    pub placement: Placement,
    /// How many rows that would clear.
    pub rows: u32,
    pub after: Stack,
}

impl Slot {
    pub fn is_sideways(&self) -> bool {
        self.placement.facing != Facing::South
    }

    /// The rows that the T would lie in.
    #[inline(always)]
    pub fn row_mask(&self) -> u32 {
        (if self.is_sideways() { 0b111 } else { 0b11 }) << self.placement.y
    }
}

/// The slot that clears most rows. Without kicks, a T gets into no sideways one.
#[inline(always)]
pub fn best_slot(surface: &Surface, has_kicks: bool) -> Option<Slot> {
    let mut best: Option<Slot> = None;
    // Either shape needs an overhang, which most stacks lack near the surface.
    let mut overhangs = surface.overhung_columns();
    while overhangs != 0 {
        let x = overhangs.trailing_zeros() as usize;
        overhangs &= overhangs - 1;
        for side in [-1, 1] {
            let kicked = || sideways(surface, x, side).filter(|_| has_kicks);
            let Some(placement) = upright(surface, x, side).or_else(kicked) else { continue };
            let mut after = surface.stack;
            let rows = after.lock(placement).into();
            if best.is_none_or(|best| rows > best.rows) {
                best = Some(Slot { placement, rows, after });
            }
        }
    }
    best
}

/// The column `steps` from `x`, if it is inside the walls.
#[inline(always)]
fn beside(x: usize, steps: isize) -> Option<usize> {
    Some(x.wrapping_add_signed(steps)).filter(|&x| x < WIDTH)
}

/// The slot of a double, with its overhang in column `x` and open towards `side`.
///
/// ```text
/// X..
/// ...
/// X.X
/// ```
#[inline(always)]
fn upright(surface: &Surface, x: usize, side: isize) -> Option<Placement> {
    let far = beside(x, 2 * side)?;
    let y = surface.heights[far].checked_sub(1)?;
    let is_slot = surface.heights[(x + far) / 2] <= y && surface.stack.0[x] >> y & 0b111 == 0b101;
    is_slot.then_some(t_spin(Facing::South, x.min(far), y))
}

/// The slot of a triple, which the last kick drops a T into.
///
/// ```text
///  X..
///  ...
/// X.X
///  ..
/// X.X
/// ```
#[inline(always)]
fn sideways(surface: &Surface, x: usize, side: isize) -> Option<Placement> {
    let (near, far, columns) = (beside(x, side)?, beside(x, 2 * side)?, &surface.stack.0);
    let y = surface.heights[near].checked_sub(3)?;
    let back = beside(x, -side).map_or(u32::MAX, |back| columns[back]);
    let is_slot = columns[x] >> y & 0b11111 == 0b10000
        && columns[near] >> y == 0b101
        && back >> y & 0b101 != 0
        && surface.heights[far] <= y + 3;
    is_slot.then_some(t_spin(if side > 0 { Facing::East } else { Facing::West }, x.min(near), y))
}

#[inline(always)]
fn t_spin(facing: Facing, x: usize, y: u32) -> Placement {
    Placement { kind: Kind::T, facing, x: x as u8, y: y as u8, spin: Spin::Full }
}
