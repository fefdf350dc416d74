//! Every place where a piece can lock, tucks and spins included.

mod perft;
mod reach;
#[cfg(test)]
mod tests;

pub use perft::perft;

use crate::shape::{Placement, Turning, distinct_facings};
use crate::stack::Stack;
use crate::vector::widest;
use cairnfall_rules::{Facing, Kind, Piece, Spin, Turn, WIDTH};
use reach::{Plane, Reach, kick};

/// The lowest row of a piece that has spawned and dropped its first row.
pub const ENTRY_ROW: u32 = 19;
/// With this many rows between the stack and a new piece, it can turn any way and cross the well.
const ROOM_TO_TURN: u32 = 3;
/// A quarter turn by this kick makes any T-spin a full one.
const LAST_KICK: usize = 4;

pub const QUARTER_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise];
const ALL_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

pub fn turns(half_turns: bool) -> &'static [Turn] {
    if half_turns { ALL_TURNS } else { QUARTER_TURNS }
}

/// The placements of one piece on one stack.
pub struct Placements {
    wells: Plane<u32, 1>,
    reach: Reach<u32, 1>,
    turns: &'static [Turn],
}

impl Placements {
    /// For a piece that is already in play.
    pub fn of_piece(stack: &Stack, piece: Piece, turns: &'static [Turn]) -> Self {
        Self::new(stack, piece.kind, Some(piece), turns)
    }

    /// For a new piece with its lowest cells on `row`. If it does not fit there, there are none.
    pub fn of_new_piece(stack: &Stack, kind: Kind, row: u32, turns: &'static [Turn]) -> Self {
        let is_cramped = stack.height() + ROOM_TO_TURN > row;
        Self::new(stack, kind, is_cramped.then(|| entering(kind, row).piece()), turns)
    }

    /// For a piece that spawns as the rules say, one row higher if the usual place is taken. `raised` rows of
    /// garbage are under the stack.
    pub fn of_spawn(stack: &Stack, kind: Kind, raised: u32, turns: &'static [Turn]) -> Self {
        let row = ENTRY_ROW.saturating_sub(raised);
        let drops =
            stack.height() <= row || (stack.fits(entering(kind, row + 1)) && stack.fits(entering(kind, row)));
        Self::of_new_piece(stack, kind, if drops { row } else { row + 1 }, turns)
    }

    /// With no `start`, the piece starts from everywhere above the stack.
    fn new(stack: &Stack, kind: Kind, start: Option<Piece>, turns: &'static [Turn]) -> Self {
        let mut placements = Self { wells: Plane::walls(), reach: Reach::new(kind), turns };
        placements.wells.window_mut(0).copy_from_slice(&stack.0);
        widest(
            #[inline(always)]
            || {
                placements.reach.start_in_open_sky(&placements.wells);
                if let Some(piece) = start {
                    placements.start_only_from(piece);
                }
                placements.reach.fill(turns);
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
            let spins = if kind == Kind::T { self.spins(facing) } else { Spins::default() };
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

    /// Where a T that faces this way can lock straight after a turn, with three corners filled.
    fn spins(&self, facing: Facing) -> Spins {
        let mut spins = Spins::default();
        for x in 0..WIDTH {
            let (three_corners, both_front_corners) = self.corners(facing, x);
            spins.any[x] = self.reach.resting(facing, x) & three_corners;
            spins.full[x] = both_front_corners;
        }
        if spins.any != [0; WIDTH] {
            let [by_earlier_kick, by_last_kick] = self.turns_into(facing);
            for x in 0..WIDTH {
                spins.any[x] &= by_earlier_kick.window(0)[x] | by_last_kick.window(0)[x];
                spins.full[x] |= by_last_kick.window(0)[x];
            }
        }
        spins
    }

    /// For a T in column `x`: the rows where three corners are solid, and where both that it points to are.
    #[inline(always)]
    fn corners(&self, facing: Facing, x: usize) -> (u32, u32) {
        let left = -isize::from(facing == Facing::East);
        let (west, east) = (self.wells.window(left)[x], self.wells.window(left + 2)[x]);
        // Only a north T has corners under its lowest row, where the floor counts as solid.
        let top = |side: u32| if facing == Facing::North { side >> 1 } else { side >> 2 };
        let bottom = |side: u32| if facing == Facing::North { side << 1 | 1 } else { side };
        let clockwise @ [a, b, c, d] = [top(west), top(east), bottom(east), bottom(west)];
        let front = facing as usize;
        (a & b & (c | d) | c & d & (a | b), clockwise[front] & clockwise[(front + 1) % 4])
    }

    /// Where turns into this facing end: by any other kick, and by a quarter turn's last.
    fn turns_into(&self, facing: Facing) -> [Plane<u32, 1>; 2] {
        let mut arrived = [Plane::empty(); 2];
        for from in Facing::ALL {
            for &turn in self.turns.iter().filter(|&&turn| Turning::of(Kind::T, from, turn).to == facing) {
                let mut unturned = self.reach.reached[from as usize];
                for (number, &offset) in Turning::of(Kind::T, from, turn).kicks().iter().enumerate() {
                    let arrived = &mut arrived[usize::from(turn != Turn::Half && number == LAST_KICK)];
                    kick(&mut unturned, offset, &self.reach.fits[facing as usize], arrived);
                }
            }
        }
        arrived
    }
}

fn entering(kind: Kind, row: u32) -> Placement {
    Placement { y: row as u8, ..Placement::of(Piece::spawn(kind), Spin::None) }
}

/// Rows by column.
#[derive(Default)]
struct Spins {
    any: [u32; WIDTH],
    full: [u32; WIDTH],
}

impl Spins {
    #[inline(always)]
    fn at(&self, x: usize, y: u32) -> Spin {
        match (self.any[x] >> y & 1, self.full[x] >> y & 1) {
            (0, _) => Spin::None,
            (_, 0) => Spin::Mini,
            _ => Spin::Full,
        }
    }
}
