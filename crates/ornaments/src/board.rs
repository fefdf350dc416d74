//! The tiles on the board.

use crate::grid::WIDEST;
use crate::{Cell, Fall, Size, Symbol, Tile};

/// Full between turns. Within a turn it has gaps, from a clear until the fall that follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: [Option<Tile>; (WIDEST * WIDEST) as usize],
}

impl Board {
    /// Asks `tile` for each cell, in reading order.
    pub(crate) fn new(size: Size, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        let mut board = Self { size, cells: [None; _] };
        size.cells().for_each(|cell| board.set(cell, Some(tile(cell))));
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for a gap, or off the board.
    pub(crate) fn get(&self, cell: Cell) -> Option<Tile> {
        if self.size.contains(cell) { self.cells[cell.index()] } else { None }
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size.cells().filter_map(|cell| Some((cell, self.cells[cell.index()]?)))
    }

    /// Each bomb and its fuse, in reading order.
    pub fn bombs(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Bomb { fuse } => Some((cell, fuse)),
            _ => None,
        })
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Option<Symbol> {
        match self.get(cell) {
            Some(Tile::Ornament(symbol)) => Some(symbol),
            _ => None,
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.cells[cell.index()] = tile;
    }

    pub(crate) fn exchange(&mut self, one: Cell, other: Cell) {
        self.cells.swap(one.index(), other.index());
    }

    pub(crate) fn burn_fuses(&mut self) {
        for tile in &mut self.cells {
            if let Some(Tile::Bomb { fuse }) = tile {
                *fuse = fuse.saturating_sub(1);
            }
        }
    }

    /// The falls that close every gap, and the cells they leave empty: column by column, from the bottom up.
    pub(crate) fn settling(&self) -> (Vec<Fall>, Vec<Cell>) {
        let (mut falls, mut emptied) = (Vec::new(), Vec::new());
        for column in 0..self.size.side() {
            let mut gaps = 0;
            for from in (0..self.size.side()).rev().map(|row| Cell { row, column }) {
                if self.get(from).is_none() {
                    gaps += 1;
                } else if gaps > 0 {
                    falls.push(Fall { from, to: Cell { row: from.row + gaps, column } });
                }
            }
            emptied.extend((0..gaps).rev().map(|row| Cell { row, column }));
        }
        (falls, emptied)
    }
}
