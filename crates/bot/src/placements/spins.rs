//! Which of a piece's resting places it can spin into.

use super::Placements;
use super::reach::{Plane, kick};
use crate::shape::distinct_facings;
use cairnfall_rules::{Facing, Kind, Spin, Spins, Turn, WIDTH};

/// A quarter turn by this kick makes any T-spin a full one.
const LAST_KICK: usize = 4;

/// Rows by column.
#[derive(Default)]
pub struct SpinPlaces {
    any: [u32; WIDTH],
    full: [u32; WIDTH],
}

impl SpinPlaces {
    #[inline(always)]
    pub fn at(&self, x: usize, y: u32) -> Spin {
        match (self.any[x] >> y & 1, self.full[x] >> y & 1) {
            (0, _) => Spin::None,
            (_, 0) => Spin::Mini,
            _ => Spin::Full,
        }
    }
}

impl Placements {
    /// For one of the distinct facings.
    #[inline(always)]
    pub(super) fn spins(&self, facing: Facing) -> SpinPlaces {
        let Self { movement, reach, .. } = self;
        let counts_corners = reach.kind == Kind::T && movement.spins != Spins::None;
        let mut places = if counts_corners { self.t_spins(facing) } else { SpinPlaces::default() };
        if movement.spins == Spins::All {
            self.add_wedged(facing, &mut places);
        }
        places
    }

    /// Where a T that faces this way can lock straight after a turn, with three corners filled.
    fn t_spins(&self, facing: Facing) -> SpinPlaces {
        let mut spins = SpinPlaces::default();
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

    /// Adds a mini wherever a turn leaves the piece unable to move, unless that is a T-spin already.
    #[inline(always)]
    fn add_wedged(&self, facing: Facing, places: &mut SpinPlaces) {
        let fits = &self.reach.fits[facing as usize];
        let wedged: [u32; WIDTH] = std::array::from_fn(|x| {
            let can_move = fits.window(-1)[x] | fits.window(1)[x] | fits.window(0)[x] >> 1;
            self.reach.resting_or_twin(facing, x) & !can_move & !places.any[x]
        });
        if wedged == [0; WIDTH] {
            return;
        }
        // Only a piece that appeared there can be wedged without a turn.
        let twins = Facing::ALL[facing as usize..].iter().step_by(distinct_facings(self.reach.kind).len());
        for arrived in twins.flat_map(|&twin| self.turns_into(twin)) {
            for (x, wedged) in wedged.into_iter().enumerate() {
                places.any[x] |= wedged & arrived.window(0)[x];
                places.full[x] &= !wedged;
            }
        }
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
            for &turn in self.movement.turns.iter().filter(|&&turn| from.turned(turn) == facing) {
                let mut unturned = self.reach.reached[from as usize];
                for (number, &offset) in self.reach.turnings.of(from, turn).kicks().iter().enumerate() {
                    let arrived = &mut arrived[usize::from(turn != Turn::Half && number == LAST_KICK)];
                    kick(&mut unturned, offset, &self.reach.fits[facing as usize], arrived);
                }
            }
        }
        arrived
    }
}
