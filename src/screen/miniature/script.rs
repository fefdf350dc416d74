//! What a tiny well plays: a few drops that leave it as they found it, so that they go round without a seam.

use cairnfall_rules::Facing::{East, North, South, West};
use cairnfall_rules::Kind::{I, J, L, O, S, T, Z};
use cairnfall_rules::{Cell, Facing, Kind};

/// Narrower than a real well, so that its stones are large enough to be cut.
pub const COLUMNS: usize = 6;
pub const ROWS: usize = 6;

pub type Row = [Option<Cell>; COLUMNS];

pub struct Script {
    /// From the floor up, in the pieces' letters, with `#` for rubble.
    start: &'static [&'static [u8; COLUMNS]],
    /// Each with its leftmost column.
    pub drops: &'static [(Kind, Facing, usize)],
}

pub const FLOW: Script = Script {
    start: &[b".JSSZZ", b"...SSZ"],
    drops: &[(I, East, 0), (O, North, 1), (L, North, 3), (J, North, 1), (Z, East, 4), (S, North, 2)],
};
pub const COUNTERFLOW: Script = Script {
    start: &[b"SSZZL.", b"SZZ..."],
    drops: &[(J, North, 0), (I, East, 5), (O, North, 3), (L, North, 2), (S, East, 0), (Z, North, 1)],
};
pub const QUAD: Script = Script {
    start: &[b"SSZZL.", b"SZZ..."],
    drops: &[(J, North, 0), (O, North, 3), (S, East, 0), (L, North, 2), (I, East, 5), (Z, North, 1)],
};
pub const RUBBLE: Script = Script {
    start: &[b"#.####", b"####.#", b"#.####"],
    drops: &[(S, East, 0), (Z, North, 1), (J, West, 4), (T, West, 3), (I, North, 0)],
};
pub const ALL_CLEAR: Script = Script {
    start: &[],
    drops: &[(O, North, 1), (I, East, 0), (O, North, 3), (J, North, 1), (J, South, 2), (I, East, 5)],
};

/// One piece's turn.
pub struct Step {
    pub kind: Kind,
    /// Where it lands, as columns and rows.
    pub cells: [(usize, usize); 4],
    /// With the piece in them, and none cleared yet.
    pub rows: Vec<Row>,
}

impl Script {
    /// The turn of the drop at `index`. Beyond the last, they begin again.
    pub fn step(&self, index: usize) -> Step {
        let mut step = land(self.rows(), self.drops[0]);
        for &drop in self.drops.iter().cycle().skip(1).take(index) {
            step = land(step.settled().into_iter().map(|(_, row)| row).collect(), drop);
        }
        step
    }

    fn rows(&self) -> Vec<Row> {
        let cell = |letter: u8| match b"IOTSZJL".iter().position(|&own| own == letter) {
            Some(kind) => Some(Cell::Piece(Kind::ALL[kind])),
            None => (letter == b'#').then_some(Cell::Garbage),
        };
        self.start.iter().map(|row| row.map(cell)).collect()
    }
}

impl Step {
    /// The rows once the full ones have gone, each with the height that it comes from. Rubble that was dug is
    /// made good from below the floor.
    pub fn settled(&self) -> Vec<(i32, Row)> {
        let mut rows: Vec<_> =
            (0..).zip(self.rows.iter().copied()).filter(|(_, row)| !is_full(row)).collect();
        if self.rows.iter().any(|row| is_full(row) && row.contains(&Some(Cell::Garbage))) {
            rows.insert(0, (-1, rows[1].1));
        }
        rows
    }
}

pub fn is_full(row: &Row) -> bool {
    !row.contains(&None)
}

fn land(mut rows: Vec<Row>, (kind, facing, column): (Kind, Facing, usize)) -> Step {
    let shape = kind.cells(facing);
    let (left, low) = shape.iter().fold((i8::MAX, i8::MAX), |(left, low), &(x, y)| (left.min(x), low.min(y)));
    let shape = shape.map(|(x, y)| (column + (x - left) as usize, (y - low) as usize));
    let height = |x: usize| rows.iter().rposition(|row| row[x].is_some()).map_or(0, |y| y + 1);
    let floor = shape.iter().fold(0, |floor, &(x, y)| height(x).saturating_sub(y).max(floor));
    let cells = shape.map(|(x, y)| (x, floor + y));
    for (x, y) in cells {
        rows.resize(rows.len().max(y + 1), [None; COLUMNS]);
        rows[y][x] = Some(Cell::Piece(kind));
    }
    Step { kind, cells, rows }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_stays_in_its_well_and_ends_as_it_began() {
        for (index, script) in [FLOW, COUNTERFLOW, QUAD, RUBBLE, ALL_CLEAR].iter().enumerate() {
            let drops = script.drops.len();
            assert!((0..drops).all(|drop| script.step(drop).rows.len() <= ROWS), "{index}");
            assert_eq!(script.step(drops).rows, script.step(0).rows, "{index}");
        }
    }
}
