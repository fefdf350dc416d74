//! Fumen, the diagram format that players trade.
//!
//! The `fumen` crate misreads pages that mirror without locking, and panics on a piece outside the field, so
//! it serves only as a second opinion in the tests.

mod escapes;
mod extent;
mod pages;
mod text;

use cairnfall_rules::{Kind, Piece, Position, Well};

/// In bytes, for all of the text that is pasted.
pub const MAX_FUMEN_LENGTH: usize = 1 << 20;
const MAX_PAGES: usize = 10_000;
/// A practice game takes its pieces from this many of the pages that follow.
const MAX_QUEUE: usize = 1_000;
/// A quiz comment lists the pieces as `#Q=[hold](current)next`.
const QUIZ_MARK: &str = "#Q=";
/// What a copied position tells of the pieces to come.
const QUIZ_PIECES: usize = 14;

/// Why text is not a fumen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    #[error("There is no fumen here: one starts with v115@.")]
    Missing,
    #[error("This fumen is of version {0}; open it in a fumen editor and copy it again as v115.")]
    Version(u16),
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
    /// Reads the first whole fumen in a message. It may be in a link to any of the sites that show them.
    pub fn parse(pasted: &str) -> Result<Self, FumenError> {
        if pasted.len() > MAX_FUMEN_LENGTH {
            return Err(FumenError::TooLong);
        }
        let text = percent_encoding::percent_decode_str(pasted).decode_utf8_lossy();
        let mut fault = FumenError::Missing;
        for (version, numbers) in text::candidates(&text) {
            match (extent::read(version, numbers), &fault) {
                (Ok(pages), _) => return Ok(Self { pages }),
                // An address such as david123@example.org looks like the mark of another version.
                (Err(error), FumenError::Missing | FumenError::Version(_)) => fault = error,
                _ => {}
            }
        }
        Err(fault)
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The words to show with a page, counted from 0: the comment that stands there, without its quiz.
    pub fn caption(&self, page: usize) -> String {
        let pages = self.pages.get(..=page).unwrap_or_default();
        let mut words = pages.iter().rev().find_map(|page| page.comment.as_deref()).unwrap_or_default();
        while words.starts_with(QUIZ_MARK) {
            words = words.split_once(';').map_or("", |(_, rest)| rest.trim_start());
        }
        words.trim().to_owned()
    }

    /// A page to practise from, counted from 0. Its pieces are those that the fumen's quiz deals, or without
    /// one, the piece that it shows and those that it goes on to place.
    pub fn position(&self, page: usize) -> Option<Position> {
        let well = self.pages.get(page)?.well.clone();
        let (mut hold, mut queue) = self.quiz_at(page).unwrap_or_default();
        if queue.is_empty() {
            queue.extend(placed_kinds(&self.pages[page..]));
            // A piece that is only shown may be on its way to where a later page places it.
            let shown = self.pages[page].piece.map(|piece| piece.kind);
            queue.splice(..0, shown.filter(|kind| queue.first() != Some(kind)));
            // The last piece of a quiz comes out of the hold.
            hold.take_if(|held| queue.first() == Some(held));
        }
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
    let kinds = position.piece.map(|piece| piece.kind).into_iter().chain(position.queue.iter().copied());
    let mut letters = kinds.take(QUIZ_PIECES).map(Kind::letter);
    let hold: String = position.hold.map(Kind::letter).into_iter().collect();
    let quiz = letters
        .next()
        .map(|current| format!("{QUIZ_MARK}[{hold}]({current}){}", letters.collect::<String>()));
    pages::write(&position.well, &quiz.unwrap_or_default())
}

fn placed_kinds(pages: &[Page]) -> impl Iterator<Item = Kind> {
    pages.iter().filter(|page| page.locks).filter_map(|page| Some(page.piece?.kind))
}
