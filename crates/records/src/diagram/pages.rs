//! What a fumen's numbers mean.
//!
//! A page is its field, as runs of differences from what the page before left; one number for its piece and
//! flags; and perhaps a comment. Cells are numbered from the top left, and beneath the floor lies a spare row
//! of garbage that a page can raise.

use super::escapes::{escape, unescape};
use super::text::{Numbers, PREFIX, push_number};
use super::{FumenError, MAX_PAGES, Page};
use cairnfall_rules::{Cell, Facing, Kind, Piece, WIDTH, Well};

/// By colour number, from 1. Colour 0 is empty.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GARBAGE: u8 = 8;
const COLOURS: usize = 8;
const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];
/// Differences are stored with this added.
const UNCHANGED: usize = 8;
/// The rows of versions 115 and 110, the spare one included.
const ROWS: usize = 24;
const ROWS_IN_110: usize = 22;

const RISE: usize = 1;
const MIRROR: usize = 2;
const STANDARD_COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;

/// A comment is printable ASCII, four characters to a number of five digits.
const COMMENT_GROUP: usize = 4;
const COMMENT_BASE: usize = 96;

/// Colour numbers, from the top row down to the spare one.
struct Field(Vec<[u8; WIDTH]>);

/// Reads a page as its field and then the rest.
pub struct Reader {
    field: Field,
    /// How many more pages are known to have no differences.
    unchanged_pages: usize,
}

impl Reader {
    pub fn new(version: u16) -> Result<Self, FumenError> {
        let rows = match version {
            115 => ROWS,
            110 => ROWS_IN_110,
            _ => return Err(FumenError::Version(version)),
        };
        Ok(Self { field: Field(vec![[0; WIDTH]; rows]), unchanged_pages: 0 })
    }

    pub fn expects_a_page(&self) -> bool {
        self.unchanged_pages > 0
    }

    /// Applies one page's differences, and says by how many cells the last run overshot the field. Other readers
    /// forgive that, so there are published fumens that do it.
    pub fn read_field(&mut self, numbers: &mut Numbers) -> Result<usize, FumenError> {
        if self.expects_a_page() {
            self.unchanged_pages -= 1;
            return Ok(0);
        }
        let cells = self.field.0.as_flattened_mut();
        let (count, mut done) = (cells.len(), 0);
        while done < count {
            let run = numbers.take(2)?;
            let (difference, length) = (run / count, run % count + 1);
            if (difference, length) == (UNCHANGED, count) {
                self.unchanged_pages = numbers.take(1)?;
            }
            for cell in cells[done..].iter_mut().take(length) {
                let changed = (*cell + difference as u8).checked_sub(UNCHANGED as u8);
                *cell = changed.filter(|&colour| colour <= GARBAGE).ok_or(FumenError::Damaged)?;
            }
            done += length;
        }
        Ok(done - count)
    }

    /// The piece, flags and comment of page `index`, counted from 0.
    pub fn read_page(&mut self, numbers: &mut Numbers, index: usize) -> Result<Page, FumenError> {
        if index == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let field = &mut self.field;
        let (number, placements) = (numbers.take(3)?, COLOURS * FACINGS.len() * field.0.len() * WIDTH);
        let (piece, flags) = (field.piece(number % placements), number / placements);
        if piece.is_some_and(|piece| !field.contains(piece)) {
            return Err(FumenError::PieceOutside(index + 1));
        }
        let comment = (flags & COMMENT != 0).then(|| read_comment(numbers)).transpose()?;
        let page = Page { well: field.to_well(), piece, comment, locks: flags & NO_LOCK == 0 };
        if page.locks {
            field.lock(piece, flags);
        }
        Ok(page)
    }
}

/// One page with no piece on it.
pub fn write(well: &Well, comment: &str) -> String {
    let colour_at = |x, y| well.cell(x, y).map_or(0, colour);
    let above_floor = (0..ROWS - 1).rev().flat_map(|y| (0..WIDTH).map(move |x| colour_at(x, y)));
    let cells: Vec<u8> = above_floor.chain([0; WIDTH]).collect();
    let mut text = PREFIX.to_owned();
    for run in cells.chunk_by(u8::eq) {
        push_number(&mut text, (UNCHANGED + usize::from(run[0])) * cells.len() + run.len() - 1, 2);
        if run.len() == cells.len() {
            push_number(&mut text, 0, 1);
        }
    }
    push_number(&mut text, (STANDARD_COLOURS | COMMENT) * COLOURS * FACINGS.len() * cells.len(), 3);
    let escaped = escape(comment);
    push_number(&mut text, escaped.len(), 2);
    for group in escaped.as_bytes().chunks(COMMENT_GROUP) {
        let number = group.iter().rfold(0, |number, byte| number * COMMENT_BASE + usize::from(byte - b' '));
        push_number(&mut text, number, 5);
    }
    text
}

impl Field {
    /// The rows above the floor.
    fn height(&self) -> usize {
        self.0.len() - 1
    }

    fn piece(&self, placement: usize) -> Option<Piece> {
        let kind = KINDS[(placement % COLOURS).checked_sub(1)?];
        let facing = FACINGS[placement / COLOURS % FACINGS.len()];
        let cell = placement / COLOURS / FACINGS.len();
        let (x, y) = ((cell % WIDTH) as i8, self.height() as i8 - 1 - (cell / WIDTH) as i8);
        let (right, up) = named_cell(kind, facing);
        Some(Piece { kind, facing, x: x - right, y: y - up })
    }

    fn contains(&self, piece: Piece) -> bool {
        let is_inside = |(x, y)| (0..WIDTH as i32).contains(&x) && (0..self.height() as i32).contains(&y);
        piece.cells().into_iter().all(is_inside)
    }

    /// Makes the next page's field. Rising and mirroring are part of locking, and wait for a page that locks.
    fn lock(&mut self, piece: Option<Piece>, flags: usize) {
        let height = self.height();
        if let Some(piece) = piece {
            for (x, y) in piece.cells() {
                self.0[height - 1 - y as usize][x as usize] = colour(Cell::Piece(piece.kind));
            }
        }
        for row in 0..height {
            if !self.0[row].contains(&0) {
                self.0[row] = [0; WIDTH];
                self.0[..=row].rotate_right(1);
            }
        }
        if flags & RISE != 0 {
            self.0[0] = [0; WIDTH];
            self.0.rotate_left(1);
        }
        if flags & MIRROR != 0 {
            self.0[..height].iter_mut().for_each(|row| row.reverse());
        }
    }

    fn to_well(&self) -> Well {
        let mut well = Well::default();
        for (y, row) in self.0[..self.height()].iter().rev().enumerate() {
            for (x, &colour) in row.iter().enumerate().filter(|&(_, &colour)| colour != 0) {
                well.fill(
                    x,
                    y,
                    KINDS.get(usize::from(colour) - 1).map_or(Cell::Garbage, |&kind| Cell::Piece(kind)),
                );
            }
        }
        well
    }
}

fn colour(cell: Cell) -> u8 {
    (1..).zip(KINDS).find(|&(_, kind)| cell == Cell::Piece(kind)).map_or(GARBAGE, |(colour, _)| colour)
}

/// The cell by which a fumen names a piece's place, from the corner of the square that the piece turns in.
/// Facings that cover the same cells are named by the same one.
fn named_cell(kind: Kind, facing: Facing) -> (i8, i8) {
    match (kind, facing) {
        (Kind::O, _) => (0, 1),
        (Kind::I | Kind::S | Kind::Z, Facing::North) | (Kind::I, Facing::West) => (1, 2),
        (Kind::I, Facing::East) => (2, 2),
        (Kind::S, Facing::East) => (2, 1),
        (Kind::Z, Facing::West) => (0, 1),
        _ => (1, 1),
    }
}

fn read_comment(numbers: &mut Numbers) -> Result<String, FumenError> {
    let (length, mut escaped) = (numbers.take(2)?, String::new());
    while escaped.len() < length {
        let group = numbers.take(5)?;
        let character = |place| char::from(b' ' + (group / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8);
        escaped.extend((0..COMMENT_GROUP as u32).map(character));
    }
    Ok(unescape(&escaped[..length]))
}
