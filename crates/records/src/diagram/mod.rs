//! Fumen, the diagram format that players trade. The `fumen` crate reads and writes it.

mod text;

use cairnfall_rules::{Cell, Facing, Kind, Piece, Position, WIDTH, Well};
use fumen::{CellColor, Fumen, PieceType, RotationState};

/// In bytes, for all of the text that is pasted.
pub const MAX_FUMEN_LENGTH: usize = 1 << 20;
const MAX_PAGES: usize = 10_000;
const FIELD_ROWS: usize = 23;
/// A practice game takes its pieces from this many of the pages that follow.
const MAX_QUEUE: usize = 1_000;
/// A quiz comment lists the pieces as `#Q=[hold](current)next`.
const QUIZ_MARK: &str = "#Q=";
/// What a copied position tells of the pieces to come.
const QUIZ_PIECES: usize = 14;

/// In the order of [`Kind::ALL`] and [`Facing::ALL`].
const PIECE_TYPES: [PieceType; 7] =
    [PieceType::I, PieceType::O, PieceType::T, PieceType::S, PieceType::Z, PieceType::J, PieceType::L];
const ROTATIONS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

/// Why text is not a fumen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    #[error("There is no fumen here: one starts with v115@.")]
    Missing,
    #[error("This fumen is of version {0}; open it in a fumen editor and copy it again as v115.")]
    Version(String),
    #[error("This fumen holds '{}', which cannot be part of one.", .0.escape_default())]
    Character(char),
    #[error("This fumen is cut short, or has other text after it.")]
    Cut,
    #[error("This fumen is damaged: its cells do not add up.")]
    Damaged,
    #[error("This fumen is damaged: the piece on page {0} is outside the field.")]
    PieceOutside(usize),
    #[error("This fumen is too long: the limit is {} MiB.", MAX_FUMEN_LENGTH >> 20)]
    TooLong,
    #[error("This fumen has more than {MAX_PAGES} pages.")]
    TooManyPages,
}

/// One page of a [`Diagram`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Before the page's piece is placed.
    pub well: Well,
    pub piece: Option<Piece>,
    /// Only on the page where it was written.
    pub comment: Option<String>,
    /// Whether the piece is placed for the next page, and not just shown.
    locks: bool,
}

/// The pages of a fumen. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pages: Vec<Page>,
}

impl Diagram {
    /// Reads a fumen, or a link to any of the sites that show them.
    pub fn parse(pasted: &str) -> Result<Self, FumenError> {
        let digits = text::digits(pasted)?;
        for (number, alone) in (1..).zip(text::pieces_alone(&digits)?) {
            if decode(&alone)?.pages[0].piece.is_some_and(|piece| to_piece(piece).is_none()) {
                return Err(FumenError::PieceOutside(number));
            }
        }
        let pages = decode(&format!("{}{digits}", text::PREFIX))?.pages;
        Ok(Self { pages: pages.into_iter().map(to_page).collect() })
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// A page to practise from, counted from 0. Its pieces are those that the fumen's quiz deals, or without
    /// one, those that it goes on to place.
    pub fn position(&self, page: usize) -> Option<Position> {
        let well = self.pages.get(page)?.well.clone();
        let (hold, queue) =
            self.quiz_at(page).unwrap_or_else(|| (None, placed_kinds(&self.pages[page..]).collect()));
        Some(Position {
            well,
            hold,
            queue: queue.into_iter().take(MAX_QUEUE).collect(),
            ..Position::default()
        })
    }

    /// The hold and queue at `page`: those of the last comment, less the pieces placed since.
    fn quiz_at(&self, page: usize) -> Option<(Option<Kind>, Vec<Kind>)> {
        let start = self.pages[..=page].iter().rposition(|page| page.comment.is_some())?;
        let quiz = self.pages[start].comment.as_ref()?.strip_prefix(QUIZ_MARK)?;
        let (hold, queue) = quiz.split(';').next()?.split_once(']')?;
        let mut hold = hold.chars().find_map(Kind::from_letter);
        let mut queue = queue.chars().filter_map(Kind::from_letter);
        for placed in placed_kinds(&self.pages[start..page]) {
            let current = queue.next();
            if current != Some(placed) {
                // It came out of the hold, or from behind a piece that went into an empty one.
                std::mem::replace(&mut hold, current)
                    .or_else(|| queue.next())
                    .filter(|&kind| kind == placed)?;
            }
        }
        Some((hold, queue.collect()))
    }
}

/// One page with this well, and the pieces as a quiz. A fumen has 23 rows, so any above them are left out.
pub fn to_fumen(position: &Position) -> String {
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    for (y, row) in page.field.iter_mut().enumerate() {
        *row = std::array::from_fn(|x| match position.well.cell(x, y) {
            Some(Cell::Piece(kind)) => PIECE_TYPES[kind as usize].into(),
            Some(Cell::Garbage) => CellColor::Grey,
            None => CellColor::Empty,
        });
    }
    let kinds = position.piece.map(|piece| piece.kind).into_iter().chain(position.queue.iter().copied());
    let mut letters = kinds.take(QUIZ_PIECES).map(Kind::letter);
    let hold: String = position.hold.map(Kind::letter).into_iter().collect();
    page.comment = letters
        .next()
        .map(|current| format!("{QUIZ_MARK}[{hold}]({current}){}", letters.collect::<String>()));
    fumen.encode()
}

fn decode(text: &str) -> Result<Fumen, FumenError> {
    Fumen::decode(text).map_err(|_| FumenError::Damaged)
}

fn placed_kinds(pages: &[Page]) -> impl Iterator<Item = Kind> {
    pages.iter().filter(|page| page.locks).filter_map(|page| Some(page.piece?.kind))
}

fn to_page(page: fumen::Page) -> Page {
    let mut well = Well::default();
    for (y, row) in page.field.iter().enumerate() {
        for (x, &colour) in row.iter().enumerate().filter(|&(_, &colour)| colour != CellColor::Empty) {
            let kind =
                Kind::ALL.into_iter().find(|&kind| CellColor::from(PIECE_TYPES[kind as usize]) == colour);
            well.fill(x, y, kind.map_or(Cell::Garbage, Cell::Piece));
        }
    }
    Page { well, piece: page.piece.and_then(to_piece), comment: page.comment, locks: page.lock }
}

/// None if it sticks out of the field.
fn to_piece(piece: fumen::Piece) -> Option<Piece> {
    let kind = Kind::ALL[PIECE_TYPES.iter().position(|&known| known == piece.kind)?];
    let quarters = ROTATIONS.iter().position(|&known| known == piece.rotation)?;
    // The crate gives the cell that the piece turns about. This is that cell in our square, facing north.
    let (centre_x, centre_y) = match kind {
        Kind::I => (1, 2),
        Kind::O => (0, 0),
        _ => (1, 1),
    };
    let cells = kind.cells(Facing::North).map(|(x, y)| {
        let (right, up) = (0..quarters).fold((x - centre_x, y - centre_y), |(right, up), _| (up, -right));
        ((piece.x as i32).saturating_add(right.into()), (piece.y as i32).saturating_add(up.into()))
    });
    let is_inside =
        |&(x, y): &(i32, i32)| (0..WIDTH as i32).contains(&x) && (0..FIELD_ROWS as i32).contains(&y);
    Piece::from_cells(kind, Facing::ALL[quarters], cells).filter(|_| cells.iter().all(is_inside))
}
