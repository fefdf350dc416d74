//! Whether the pieces could fill the empty cells at all, in any order and with no need to get there.
//!
//! Draw every piece of a perfect clear on the rows as they are now. Each keeps its columns and the order of its
//! rows, but may skip rows that were cleared before it came. So if pieces that may skip any rows cannot tile the
//! empty cells, there is no way. Tiling is far cheaper than playing, since it always fills the first empty cell.

use super::counting::Supply;
use super::memo::Memo;
use crate::shape::{Shape, distinct_facings};
use crate::stack::Stack;
use cairnfall_rules::Kind;
use std::sync::OnceLock;

/// As many as fit in a word, in which bit `x * ROWS + y` is cell (x, y).
const ROWS: usize = 6;
const COLUMN_PATTERNS: usize = 1 << ROWS;
const PIECE_COLUMNS: usize = 4;
/// After this many nodes the answer is "perhaps", so that no step runs long.
const MOST_NODES: u32 = 2_000;
/// Fewer cells are tiled sooner than looked up.
const CELLS_WORTH_REMEMBERING: u32 = 16;

/// The tiles whose first cell is in one row, with a bit for each in the sets.
struct Tiles {
    list: Vec<(Kind, u32)>,
    of_kind: [u128; Kind::ALL.len()],
    /// For each of a tile's columns, and each pattern of empty cells there, those that fit it.
    fitting: [[u128; COLUMN_PATTERNS]; PIECE_COLUMNS],
}

impl Tiles {
    /// Built when first needed, which is smaller than a table in the download.
    fn by_first_row() -> &'static [Self] {
        static TILES: OnceLock<Vec<Tiles>> = OnceLock::new();
        TILES.get_or_init(|| (0..ROWS as u32).map(Self::starting_in).collect())
    }

    fn starting_in(row: u32) -> Self {
        let mut tiles = Self { list: Vec::new(), of_kind: [0; _], fitting: [[0; _]; _] };
        for kind in Kind::ALL {
            for &facing in distinct_facings(kind) {
                for rows in 0..COLUMN_PATTERNS as u32 {
                    let cells = spread(Shape::of(kind, facing), rows);
                    if let Some(cells) = cells.filter(|cells| cells.trailing_zeros() == row) {
                        tiles.add(kind, cells);
                    }
                }
            }
        }
        tiles
    }

    fn add(&mut self, kind: Kind, cells: u32) {
        let bit = 1 << self.list.len();
        self.list.push((kind, cells));
        self.of_kind[kind as usize] |= bit;
        for (x, fitting) in self.fitting.iter_mut().enumerate() {
            let column = (cells as usize >> (x * ROWS)) % COLUMN_PATTERNS;
            for (empty, fitting) in fitting.iter_mut().enumerate() {
                *fitting |= if column & !empty == 0 { bit } else { 0 };
            }
        }
    }
}

/// The cells of `shape` with its rows moved to the set bits of `rows`, if there are as many.
fn spread(shape: &Shape, rows: u32) -> Option<u32> {
    let nth_row = |nth| (0..nth).fold(rows, |rest, _| rest & (rest - 1)).trailing_zeros();
    let highest = shape.cells.iter().fold(0, |highest, &(_, y)| y.max(highest));
    (rows.count_ones() == highest + 1)
        .then(|| shape.cells.iter().fold(0, |cells, &(x, y)| cells | 1 << (x * ROWS) << nth_row(y)))
}

pub struct Tiler {
    known: Memo<(u64, Supply), bool>,
    nodes_left: u32,
}

impl Tiler {
    pub fn new() -> Self {
        Self { known: Memo::new(), nodes_left: 0 }
    }

    /// False only if `supply` cannot fill `rows` rows. The stack must have room.
    pub fn may_fill(&mut self, stack: &Stack, rows: u32, supply: Supply, nodes: &mut u64) -> bool {
        // Over an empty row, it is not known which rows will be the ones to clear.
        let has_an_empty_row = stack.used_rows().count_ones() != stack.height();
        if rows as usize > ROWS || has_an_empty_row {
            return true;
        }
        let wall = (1 << rows) - 1;
        let empty = stack.0.iter().rev().fold(0, |empty, column| empty << ROWS | u64::from(!column & wall));
        self.nodes_left = MOST_NODES;
        let may_fill = self.tile(Tiles::by_first_row(), empty, empty.count_ones(), supply);
        *nodes += u64::from(MOST_NODES - self.nodes_left);
        may_fill
    }

    /// `cells` is how many are `empty`.
    fn tile(&mut self, all: &[Tiles], empty: u64, cells: u32, supply: Supply) -> bool {
        if empty == 0 || self.nodes_left == 0 {
            return true;
        }
        self.nodes_left -= 1;
        let first = empty.trailing_zeros() as usize;
        let (tiles, empty) = (&all[first % ROWS], empty >> (first - first % ROWS));
        let column = |x: usize| tiles.fitting[x][(empty >> (x * ROWS)) as usize % COLUMN_PATTERNS];
        let fitting = column(0) & column(1) & column(2) & column(3);
        if fitting == 0 {
            return false;
        }
        let hash = |&(empty, Supply(supply)): &(u64, Supply)| empty ^ supply.wrapping_mul(0x2545_f491);
        let is_worth_remembering = cells >= CELLS_WORTH_REMEMBERING;
        if is_worth_remembering && let Some(known) = self.known.get(&(empty, supply), hash) {
            return known;
        }
        let if_supplied = |kind| if supply.count(kind) > 0 { tiles.of_kind[kind as usize] } else { 0 };
        let mut untried = fitting & Kind::ALL.into_iter().fold(0, |set, kind| set | if_supplied(kind));
        let mut may_fill = false;
        while untried != 0 && !may_fill {
            let (kind, tile) = tiles.list[untried.trailing_zeros() as usize];
            untried &= untried - 1;
            may_fill = self.tile(all, empty ^ u64::from(tile), cells - 4, supply.without(kind));
        }
        if is_worth_remembering {
            self.known.insert((empty, supply), may_fill, hash);
        }
        may_fill
    }
}
