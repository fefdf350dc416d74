//! The shaft of a four-wide. Three cells lie in it, and a piece that clears a row leaves three again.

use cairnfall_rules::{Cell, Facing, Kind, Piece, Turn, WIDTH, Well};

pub const SHAFT: usize = 4;
/// Three cells and an upright I.
const ROWS: usize = 7;
const FULL_ROW: u32 = (1 << SHAFT) - 1;
/// A piece whose square starts this high is clear of the three cells, however it faces.
const ABOVE: i8 = 3;

/// The cells in the shaft: four bits a row, from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Residue(pub u32);

/// A placement that clears a row.
#[derive(Clone, Copy)]
pub struct Step {
    /// With the shaft against the left wall.
    pub piece: Piece,
    pub leaves: Residue,
    /// It needs only clockwise turns, and no stop part-way down, so any controls can make it.
    pub is_plain: bool,
}

impl Residue {
    pub fn of(well: &Well, left: usize) -> Self {
        let rows = well.rows().iter().take(ROWS).rev();
        Self(rows.fold(0, |cells, row| cells << SHAFT | u32::from(row.bits()) >> left & FULL_ROW))
    }

    /// Between walls of `height`.
    pub fn well(self, left: usize, height: usize) -> Well {
        let mut well = Well::default();
        build_walls(&mut well, left, height);
        for bit in (0..SHAFT * ROWS).filter(|bit| self.0 >> bit & 1 == 1) {
            well.fill(left + bit % SHAFT, bit / SHAFT, Cell::Garbage);
        }
        well
    }

    pub fn steps(self, kind: Kind) -> Vec<Step> {
        let (well, mut steps) = (self.well(0, 2 * ROWS), Vec::<Step>::new());
        for is_plain in [true, false] {
            for piece in resting_places(&well, kind, is_plain) {
                if let Some(leaves) = self.after(piece)
                    && steps.iter().all(|step| step.leaves != leaves)
                {
                    steps.push(Step { piece, leaves, is_plain });
                }
            }
        }
        steps
    }

    /// None unless it clears a row.
    fn after(self, piece: Piece) -> Option<Self> {
        let cells = piece.cells().iter().fold(self.0, |cells, &(x, y)| cells | 1 << (y * SHAFT as i32 + x));
        let full = (0..ROWS).map(|y| y * SHAFT).find(|shift| cells >> shift & FULL_ROW == FULL_ROW)?;
        Some(Self(cells & ((1 << full) - 1) | cells >> (full + SHAFT) << full))
    }
}

pub fn build_walls(well: &mut Well, left: usize, height: usize) {
    for x in (0..WIDTH).filter(|x| !(left..left + SHAFT).contains(x)) {
        (0..height).for_each(|y| well.fill(x, y, Cell::Garbage));
    }
}

fn resting_places(well: &Well, kind: Kind, is_plain: bool) -> Vec<Piece> {
    let turns: &[Turn] =
        if is_plain { &[Turn::Clockwise] } else { &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half] };
    let entries = Facing::ALL.map(|facing| Piece { kind, facing, x: 0, y: ABOVE });
    let (mut reached, mut next) = (entries.to_vec(), 0);
    while let Some(&piece) = reached.get(next) {
        let down = if is_plain { well.landing(piece) } else { piece.moved(0, -1) };
        let turned = turns.iter().filter_map(|&turn| Some(well.turn(piece, turn)?.piece));
        for moved in [down, piece.moved(-1, 0), piece.moved(1, 0)].into_iter().chain(turned) {
            if moved.y <= ABOVE && well.fits(moved) && !reached.contains(&moved) {
                reached.push(moved);
            }
        }
        next += 1;
    }
    reached.retain(|piece| !well.fits(piece.moved(0, -1)));
    reached
}
