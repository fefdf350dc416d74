//! Every place where a piece can lock, tucks and spins included.

mod movement;
mod perft;
mod reach;
mod spins;
#[cfg(test)]
mod tests;

pub use movement::{Movement, turns};
pub use perft::perft;

use crate::shape::{Placement, distinct_facings};
use crate::stack::Stack;
use crate::vector::widest;
use cairnfall_rules::{Kind, Piece, Spin, WIDTH};
use reach::{Plane, Reach};

/// The lowest row of a piece that has spawned and dropped its first row.
pub const ENTRY_ROW: u32 = 19;
/// With this many rows between the stack and a new piece, it can turn any way and cross the well.
const ROOM_TO_TURN: u32 = 3;

/// The placements of one piece on one stack.
pub struct Placements {
    wells: Plane<u32, 1>,
    reach: Reach<u32, 1>,
    movement: Movement,
}

impl Placements {
    /// For a piece that is already in play.
    pub fn of_piece(stack: &Stack, piece: Piece, movement: Movement) -> Self {
        Self::new(stack, piece.kind, Some(piece), movement)
    }

    /// For a new piece with its lowest cells on `row`. If it does not fit there, there are none.
    pub fn of_new_piece(stack: &Stack, kind: Kind, row: u32, movement: Movement) -> Self {
        let is_cramped = stack.height() + ROOM_TO_TURN > row;
        Self::new(stack, kind, is_cramped.then(|| entering(kind, row).piece()), movement)
    }

    /// For a piece that spawns as the rules say, one row higher if the usual place is taken. `raised` rows of
    /// garbage are under the stack.
    pub fn of_spawn(stack: &Stack, kind: Kind, raised: u32, movement: Movement) -> Self {
        let row = ENTRY_ROW.saturating_sub(raised);
        let drops =
            stack.height() <= row || (stack.fits(entering(kind, row + 1)) && stack.fits(entering(kind, row)));
        Self::of_new_piece(stack, kind, if drops { row } else { row + 1 }, movement)
    }

    /// With no `start`, the piece starts from everywhere above the stack.
    fn new(stack: &Stack, kind: Kind, start: Option<Piece>, movement: Movement) -> Self {
        let mut placements =
            Self { wells: Plane::walls(), reach: Reach::new(kind, movement.kicks), movement };
        placements.wells.window_mut(0).copy_from_slice(&stack.0);
        widest(
            #[inline(always)]
            || {
                placements.reach.start_in_open_sky(&placements.wells);
                if let Some(piece) = start {
                    placements.start_only_from(piece);
                }
                placements.reach.fill(movement.turns);
            },
        );
        placements
    }

    fn start_only_from(&mut self, piece: Piece) {
        let Placement { x, y, .. } = Placement::of(piece, Spin::None);
        let (x, facing) = (usize::from(x), piece.facing as usize);
        let start = 1_u32.checked_shl(y.into()).unwrap_or(0) & self.reach.fits[facing].window(0)[x];
        self.reach.reached = [Plane::empty(); 4];
        self.reach.reached[facing].window_mut(0)[x] = start;
    }

    /// Visits each set of cells once, with the best spin that gets there.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Placement)) {
        let kind = self.reach.kind;
        for &facing in distinct_facings(kind) {
            let spins = self.spins(facing);
            for x in 0..WIDTH {
                let mut rows = self.reach.resting_or_twin(facing, x);
                while rows != 0 {
                    let y = rows.trailing_zeros();
                    rows &= rows - 1;
                    visit(Placement { kind, facing, x: x as u8, y: y as u8, spin: spins.at(x, y) });
                }
            }
        }
    }

    pub fn contains(&self, wanted: Placement) -> bool {
        let mut found = false;
        self.for_each(|placement| found |= placement == wanted);
        found
    }

    /// Whether the piece can rest on those cells, with any spin.
    pub fn reaches(&self, Placement { facing, x, y, .. }: Placement) -> bool {
        self.reach.resting_or_twin(facing, x.into()) >> y & 1 == 1
    }
}

fn entering(kind: Kind, row: u32) -> Placement {
    Placement { y: row as u8, ..Placement::of(Piece::spawn(kind), Spin::None) }
}
