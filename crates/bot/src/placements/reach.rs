//! A flood fill over every place that a piece can get to, a whole column at a time.
//!
//! Each facing has a [`Plane`] of the places where the piece fits and another of those it has reached. Falling
//! is a bit shift, moving sideways is reading the next column, and a kick is both. The same loops fill `BOARDS`
//! boards side by side, which the compiler turns into vector instructions.

use crate::shape::{Shape, Turning, Turnings, distinct_facings};
use cairnfall_rules::{Facing, Kind, Turn, WIDTH};
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// Columns beyond each wall, so that no kick needs a test for the edge.
const MARGIN: usize = 3;

/// One column of one board, a bit to a row.
pub trait Column:
    Copy
    + Default
    + PartialEq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ROWS: u32 = 8 * size_of::<Self>() as u32;

    /// The set bits and all those beneath them.
    #[inline(always)]
    fn shadow(self) -> Self {
        (0..Self::ROWS.ilog2()).fold(self, |bits, step| bits | bits >> (1 << step))
    }
}

impl Column for u16 {}
impl Column for u32 {}

/// A bit for each place on each board, column by column.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plane<C, const BOARDS: usize>([[C; BOARDS]; MARGIN + WIDTH + MARGIN]);

impl<C: Column, const BOARDS: usize> Plane<C, BOARDS> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([[C::default(); BOARDS]; _])
    }

    /// Empty wells between solid walls.
    #[inline(always)]
    pub fn walls() -> Self {
        let mut plane = Self([[!C::default(); BOARDS]; _]);
        plane.window_mut(0).fill(C::default());
        plane
    }

    /// Ten columns, from `right` columns right of the left wall.
    #[inline(always)]
    pub fn window(&self, right: isize) -> &[C] {
        &self.0.as_flattened()[MARGIN.wrapping_add_signed(right) * BOARDS..][..WIDTH * BOARDS]
    }

    #[inline(always)]
    pub fn window_mut(&mut self, right: isize) -> &mut [C] {
        &mut self.0.as_flattened_mut()[MARGIN.wrapping_add_signed(right) * BOARDS..][..WIDTH * BOARDS]
    }
}

/// Where a piece of one kind fits and where it can get to, by facing.
pub struct Reach<C, const BOARDS: usize> {
    pub kind: Kind,
    pub turnings: &'static Turnings,
    pub fits: [Plane<C, BOARDS>; 4],
    pub reached: [Plane<C, BOARDS>; 4],
    walls: Plane<C, BOARDS>,
}

impl<C: Column, const BOARDS: usize> Reach<C, BOARDS> {
    /// Fits nowhere until it is shown some wells.
    #[inline(always)]
    pub fn new(kind: Kind, kicks: &'static [Turnings; Kind::ALL.len()]) -> Self {
        let turnings = &kicks[kind as usize];
        Self {
            kind,
            turnings,
            fits: [Plane::empty(); 4],
            reached: [Plane::empty(); 4],
            walls: Plane::walls(),
        }
    }

    /// Starts from every place that has nothing over it. That is right only if the piece spawns with room to
    /// turn and cross the well.
    #[inline(always)]
    pub fn start_in_open_sky(&mut self, wells: &Plane<C, BOARDS>) {
        for facing in Facing::ALL {
            let (fits, reached) = (&mut self.fits[facing as usize], &mut self.reached[facing as usize]);
            find_open_sky(Shape::of(self.kind, facing), wells, &self.walls, fits, reached);
        }
    }

    /// Spreads from what is reached so far by shifts, falls and `turns`, until nothing more is found.
    #[inline(always)]
    pub fn fill(&mut self, turns: &[Turn]) {
        let mut unfinished = [false; 4];
        for facing in Facing::ALL {
            unfinished[facing as usize] = self.has_unreached(facing) && self.slide(facing);
        }
        let mut grown = [true; 4];
        while grown.contains(&true) {
            for from in Facing::ALL {
                if !std::mem::take(&mut grown[from as usize]) {
                    continue;
                }
                for &turn in turns {
                    let turning @ &Turning { to, .. } = self.turnings.of(from, turn);
                    if unfinished[to as usize] && self.turn(from, turning) {
                        unfinished[to as usize] = self.slide(to);
                        grown[to as usize] = true;
                    }
                }
            }
        }
    }

    /// Where the piece can rest in this facing.
    #[inline(always)]
    pub fn resting(&self, facing: Facing, at: usize) -> C {
        self.reached[facing as usize].window(0)[at] & !(self.fits[facing as usize].window(0)[at] << 1)
    }

    /// Where it can rest in one of the distinct facings, or in the twin that covers the same cells.
    #[inline(always)]
    pub fn resting_or_twin(&self, facing: Facing, at: usize) -> C {
        let twin = Facing::ALL[(facing as usize + distinct_facings(self.kind).len()) % Facing::ALL.len()];
        self.resting(facing, at) | self.resting(twin, at)
    }

    #[inline(always)]
    fn has_unreached(&self, facing: Facing) -> bool {
        let places = self.fits[facing as usize].window(0).iter().zip(self.reached[facing as usize].window(0));
        places.fold(C::default(), |any, (&fits, &reached)| any | fits & !reached) != C::default()
    }

    /// Spreads sideways and down. True if some place where the piece fits is still not reached.
    #[inline(always)]
    fn slide(&mut self, facing: Facing) -> bool {
        let (fits, reached) = (self.fits[facing as usize].window(0), &mut self.reached[facing as usize]);
        loop {
            let before = *reached;
            let (left, here, right) = (before.window(-1), before.window(0), before.window(1));
            let after = reached.window_mut(0);
            let (mut gained, mut unreached) = (C::default(), C::default());
            for at in 0..WIDTH * BOARDS {
                let shifted = fits[at] & (left[at] | here[at] | right[at]);
                after[at] = fits[at] & (shifted | shifted >> 1);
                gained = gained | after[at] & !here[at];
                unreached = unreached | fits[at] & !after[at];
            }
            if gained == C::default() || unreached == C::default() {
                return unreached != C::default();
            }
        }
    }

    /// Turns from everywhere reached in one facing. True if that reached somewhere new.
    #[inline(always)]
    fn turn(&mut self, from: Facing, turning: &Turning) -> bool {
        let to = turning.to as usize;
        let mut unturned = self.reached[from as usize];
        let mut arrived = Plane::empty();
        for &offset in turning.kicks() {
            kick(&mut unturned, offset, &self.fits[to], &mut arrived);
        }
        let mut gained = C::default();
        for (reached, &arrived) in self.reached[to].window_mut(0).iter_mut().zip(arrived.window(0)) {
            gained = gained | arrived & !*reached;
            *reached = *reached | arrived;
        }
        gained != C::default()
    }
}

#[inline(always)]
fn find_open_sky<C: Column, const BOARDS: usize>(
    shape: &Shape,
    wells: &Plane<C, BOARDS>,
    walls: &Plane<C, BOARDS>,
    fits: &mut Plane<C, BOARDS>,
    in_open_sky: &mut Plane<C, BOARDS>,
) {
    // A wall's top bits are lost in a shift, so any column inside one is ruled out whole.
    let rightmost = shape.cells.iter().fold(0, |rightmost, &(x, _)| x.max(rightmost));
    let mut blocked = Plane::<C, BOARDS>::empty();
    blocked.window_mut(0).copy_from_slice(walls.window(rightmost as isize));
    for (x, y) in shape.cells {
        for (blocked, &column) in blocked.window_mut(0).iter_mut().zip(wells.window(x as isize)) {
            *blocked = *blocked | column >> y;
        }
    }
    for (at, &blocked) in blocked.window(0).iter().enumerate() {
        fits.window_mut(0)[at] = !blocked;
        in_open_sky.window_mut(0)[at] = !blocked.shadow();
    }
}

/// Moves each of `unturned` that `fits` at this offset over to `arrived`.
#[inline(always)]
pub fn kick<C: Column, const BOARDS: usize>(
    unturned: &mut Plane<C, BOARDS>,
    (right, up): (i8, i8),
    fits: &Plane<C, BOARDS>,
    arrived: &mut Plane<C, BOARDS>,
) {
    let (unturned, fits, arrived) =
        (unturned.window_mut(0), fits.window(right.into()), arrived.window_mut(right.into()));
    let rows = u32::from(up.unsigned_abs());
    match up {
        0 => kick_by(unturned, fits, arrived, |bits| bits, |bits| bits),
        1.. => kick_by(unturned, fits, arrived, |bits| bits << rows, |bits| bits >> rows),
        ..0 => kick_by(unturned, fits, arrived, |bits| bits >> rows, |bits| bits << rows),
    }
}

#[inline(always)]
fn kick_by<C: Column>(
    unturned: &mut [C],
    fits: &[C],
    arrived: &mut [C],
    there: impl Fn(C) -> C,
    back: impl Fn(C) -> C,
) {
    for ((unturned, &fits), arrived) in unturned.iter_mut().zip(fits).zip(arrived) {
        *arrived = *arrived | there(*unturned) & fits;
        *unturned = *unturned & !back(fits);
    }
}
