//! The grid of settled cells.

use crate::digest::Digest;
use crate::footprint::Footprint;
use crate::{Kind, Piece};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub const WIDTH: usize = 10;
/// All the rows there are; pieces spawn halfway up.
pub const HEIGHT: usize = 40;
/// The rows of the well proper.
pub const VISIBLE_HEIGHT: usize = 20;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    Piece(Kind),
    Garbage,
}

/// Ten cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    filled: u16,
    /// Three bits a cell: zero for garbage, otherwise one more than the kind.
    kinds: u32,
}

impl Row {
    const FULL: u16 = (1 << WIDTH) - 1;

    /// Bit x is set where cell x is filled.
    pub const fn bits(self) -> u16 {
        self.filled & Self::FULL
    }

    pub fn cell(self, x: usize) -> Option<Cell> {
        (x < WIDTH && self.filled >> x & 1 == 1).then(|| match self.kinds >> (3 * x) & 7 {
            0 => Cell::Garbage,
            code => Cell::Piece(Kind::ALL[code as usize - 1]),
        })
    }

    fn fill(&mut self, x: usize, cell: Cell) {
        let code = match cell {
            Cell::Garbage => 0,
            Cell::Piece(kind) => kind as u32 + 1,
        };
        self.filled |= 1 << x;
        self.kinds = self.kinds & !(7 << (3 * x)) | code << (3 * x);
    }

    pub(crate) fn has_garbage(self) -> bool {
        (0..WIDTH).any(|x| self.cell(x) == Some(Cell::Garbage))
    }

    fn is_full(self) -> bool {
        self.bits() == Self::FULL
    }

    fn parse(text: &str, row: usize) -> Result<Self, WellError> {
        let letters = || text.chars().filter(|letter| !letter.is_whitespace());
        let cells = letters().count();
        if cells != WIDTH {
            return Err(WellError::Width { row, cells });
        }
        let mut parsed = Self::default();
        for (x, letter) in letters().enumerate() {
            match (letter, Kind::from_letter(letter)) {
                (_, Some(kind)) => parsed.fill(x, Cell::Piece(kind)),
                ('X' | 'x' | 'G' | 'g', _) => parsed.fill(x, Cell::Garbage),
                ('.' | '_', _) => {}
                _ => return Err(WellError::Letter { row, letter }),
            }
        }
        Ok(parsed)
    }

    fn to_text(self) -> String {
        let letter = |x| match self.cell(x) {
            Some(Cell::Piece(kind)) => kind.letter(),
            Some(Cell::Garbage) => 'X',
            None => '.',
        };
        (0..WIDTH).map(letter).collect()
    }
}

/// Why text is not a well. Rows count from 1 at the top, as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WellError {
    #[error("Row {row} has {cells} cells, but a row has {WIDTH}.")]
    Width { row: usize, cells: usize },
    #[error("Row {row} holds '{letter}', but a cell is '.', 'X' or one of IOTSZJL.")]
    Letter { row: usize, letter: char },
    #[error("There are more than {HEIGHT} rows.")]
    Height,
}

/// The settled cells of one board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well {
    /// From the floor to the highest filled row.
    rows: ArrayVec<Row, HEIGHT>,
}

impl Well {
    /// Reads rows from the top down: `.` is empty, `X` garbage and a letter that piece's cell. Letter case,
    /// spaces and blank lines do not matter.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, WellError> {
        let mut well = Self::default();
        for (number, text) in (1..).zip(rows).filter(|(_, text)| !text.as_ref().trim().is_empty()) {
            let row = Row::parse(text.as_ref(), number)?;
            if row.bits() != 0 || !well.is_empty() {
                well.rows.try_insert(0, row).map_err(|_| WellError::Height)?;
            }
        }
        Ok(well)
    }

    /// The text that [`Self::from_rows`] reads, from the highest filled row down.
    pub fn to_rows(&self) -> Vec<String> {
        self.rows.iter().rev().map(|row| row.to_text()).collect()
    }

    /// From the floor to the highest filled row.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<Cell> {
        self.rows.get(y)?.cell(x)
    }

    /// Fills one cell. A cell outside the grid is ignored.
    pub fn fill(&mut self, x: usize, y: usize, cell: Cell) {
        if x < WIDTH && y < HEIGHT {
            while self.rows.len() <= y {
                self.rows.push(Row::default());
            }
            self.rows[y].fill(x, cell);
        }
    }

    /// Whether all four cells are inside the grid and empty.
    #[inline]
    pub fn fits(&self, piece: Piece) -> bool {
        let shape = Footprint::of(piece);
        let (x, y) = (i32::from(piece.x) + shape.left, i32::from(piece.y) + shape.bottom);
        if x < 0 || y < 0 || x + shape.width > WIDTH as i32 || y + shape.height > HEIGHT as i32 {
            return false;
        }
        let rows_met = self.rows.get(y as usize..).unwrap_or_default();
        rows_met.iter().zip(&shape.rows).all(|(row, cells)| row.filled & cells << x == 0)
    }

    /// Where `piece` comes to rest if it falls straight down.
    pub fn landing(&self, piece: Piece) -> Piece {
        let open_air = (piece.lowest_row() - self.height() as i32).clamp(0, HEIGHT as i32);
        self.slide(piece.moved(0, -open_air as i8), 0, -1)
    }

    /// Steps `piece` along for as long as it fits.
    pub(crate) fn slide(&self, mut piece: Piece, right: i8, up: i8) -> Piece {
        while self.fits(piece.moved(right, up)) {
            piece = piece.moved(right, up);
        }
        piece
    }

    /// Filled, or beyond the walls or floor.
    #[inline]
    pub(crate) fn is_solid(&self, x: i32, y: i32) -> bool {
        !(0..WIDTH as i32).contains(&x)
            || y < 0
            || self.rows.get(y as usize).is_some_and(|row| row.filled >> x & 1 == 1)
    }

    pub(crate) fn place(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.fill(x as usize, y as usize, Cell::Piece(piece.kind));
        }
    }

    /// Removes every full row, reporting each with the height it had. Returns how many there were.
    pub(crate) fn clear_full_rows(&mut self, mut report: impl FnMut(u8, Row)) -> u8 {
        let mut cleared = 0;
        for (y, &row) in (0..).zip(&self.rows).filter(|(_, row)| row.is_full()) {
            report(y, row);
            cleared += 1;
        }
        if cleared > 0 {
            self.rows.retain(|row| !row.is_full());
            // A typed position can have empty rows beneath filled ones.
            while self.rows.last().is_some_and(|row| row.bits() == 0) {
                self.rows.pop();
            }
        }
        cleared
    }

    /// Pushes one garbage row in at the floor. False if that would push a cell out of the top.
    #[must_use]
    pub(crate) fn raise(&mut self, hole: u8) -> bool {
        self.rows.try_insert(0, Row { filled: Row::FULL & !(1 << hole), kinds: 0 }).is_ok()
    }

    /// How many rows hold any garbage.
    pub fn garbage_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.has_garbage()).count()
    }

    pub(crate) fn digest(&self, digest: Digest) -> Digest {
        let word = |row: &Row| u64::from(row.kinds) << 16 | u64::from(row.filled);
        digest.with(self.height() as u64).with_all(self.rows.iter().map(word))
    }
}
