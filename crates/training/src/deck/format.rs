//! A deck as it is stored. Numbers are little-endian, and a list begins with its length.
//!
//! ```text
//! deck   version 1, solved u32, reviewed (u16 of u32), cards (u8 of card)
//! card   answered u32, rights, misses, severity u16, mode (u8 of bytes), objective, its rows u16, streak,
//!        held, queue (u8 of kind), played kind facing x y spin, well (u8 of rows: two cells a byte)
//! ```

use super::{Card, Deck, Scheduled};
use cairnfall_bot::Objective;
use cairnfall_rules::{Cell, Facing, Kind, Piece, Spin, WIDTH, Well};

const VERSION: u8 = 1;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
/// A cell or a hold is 0 if it is empty, and otherwise this or one more than its kind's place in [`Kind::ALL`].
const GARBAGE: u8 = 8;

impl Deck {
    pub const MAX_BYTES: usize = 32 << 10;

    /// None if a later version wrote it, so that it is left alone. Of damaged bytes, what can be read is kept.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut deck = Self::default();
        match bytes.split_first() {
            Some((&version, _)) if version > VERSION => return None,
            Some((&VERSION, rest)) if bytes.len() <= Self::MAX_BYTES => _ = Reader(rest).deck(&mut deck),
            _ => {}
        }
        Some(deck)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        bytes.extend(self.solved.to_le_bytes());
        bytes.extend((self.reviewed.len() as u16).to_le_bytes());
        bytes.extend(self.reviewed.iter().flat_map(|name| name.to_le_bytes()));
        bytes.push(self.cards.len() as u8);
        self.cards.iter().for_each(|it| write(it, &mut bytes));
        bytes
    }
}

fn write(Scheduled { card, answered_at, rights, misses }: &Scheduled, bytes: &mut Vec<u8>) {
    let code = |kind: Kind| 1 + kind as u8;
    let (objective, rows) = match card.objective {
        Objective::Points => (1, 0),
        Objective::Rows(rows) => (2, rows.try_into().unwrap_or(u16::MAX)),
        Objective::Garbage => (3, 0),
        _ => (0, 0),
    };
    bytes.extend(answered_at.to_le_bytes());
    bytes.extend([*rights, *misses]);
    bytes.extend(card.severity.to_le_bytes());
    bytes.push(card.mode.len() as u8);
    bytes.extend(card.mode.bytes());
    bytes.push(objective);
    bytes.extend(rows.to_le_bytes());
    bytes.extend([card.streak, card.held.map_or(0, code), card.queue.len() as u8]);
    bytes.extend(card.queue.iter().copied().map(code));
    let (Piece { kind, facing, x, y }, spin) = card.played;
    bytes.extend([code(kind), facing as u8, x as u8, y as u8, spin as u8, card.well.height() as u8]);
    let cell = |number: usize| match card.well.cell(number % WIDTH, number / WIDTH) {
        None => 0,
        Some(Cell::Piece(kind)) => code(kind),
        Some(Cell::Garbage) => GARBAGE,
    };
    bytes.extend((0..card.well.height() * WIDTH / 2).map(|pair| cell(2 * pair) | cell(2 * pair + 1) << 4));
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn deck(&mut self, deck: &mut Deck) -> Option<()> {
        deck.solved = u32::from_le_bytes(self.array()?);
        let names = usize::from(u16::from_le_bytes(self.array()?));
        let names = self.0.split_off(..4 * names)?.as_chunks().0.iter().take(Deck::MAX_REVIEWED);
        deck.reviewed = names.map(|&name| u32::from_le_bytes(name)).collect();
        let [cards] = self.array()?;
        for _ in 0..usize::from(cards).min(Deck::MAX_CARDS) {
            deck.cards.push(self.card()?);
        }
        Some(())
    }

    fn card(&mut self) -> Option<Scheduled> {
        let (answered_at, [rights, misses]) = (u32::from_le_bytes(self.array()?), self.array()?);
        let severity = u16::from_le_bytes(self.array()?);
        let mode = str::from_utf8(self.list(1, 32)?).ok()?.to_owned();
        let objective = match (self.array()?, u16::from_le_bytes(self.array()?)) {
            ([0], _) => Objective::Attack,
            ([1], _) => Objective::Points,
            ([2], rows) => Objective::Rows(rows.into()),
            ([3], _) => Objective::Garbage,
            _ => return None,
        };
        let [streak, held] = self.array()?;
        let queue = self.list(1, 16)?.iter().copied().map(kind).collect::<Option<_>>()?;
        let [played, facing, x, y, spin] = self.array()?;
        let (facing, spin) = (*Facing::ALL.get(usize::from(facing))?, *SPINS.get(usize::from(spin))?);
        let played = (Piece { kind: kind(played)?, facing, x: x as i8, y: y as i8 }, spin);
        let mut well = Well::default();
        let cells = self.list(WIDTH / 2, 40)?.iter().flat_map(|pair| [pair & 15, pair >> 4]);
        for (number, code) in cells.enumerate().filter(|&(_, code)| code != 0) {
            let cell = if code == GARBAGE { Cell::Garbage } else { Cell::Piece(kind(code)?) };
            well.fill(number % WIDTH, number / WIDTH, cell);
        }
        let card = Card { mode, objective, well, queue, held: kind(held), streak, played, severity };
        (rights < Deck::RIGHTS_NEEDED).then_some(Scheduled { card, answered_at, rights, misses })
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    /// At most `most` items of `size` bytes.
    fn list(&mut self, size: usize, most: u8) -> Option<&'a [u8]> {
        let [count] = self.array().filter(|&[count]| count <= most)?;
        self.0.split_off(..size * usize::from(count))
    }
}

fn kind(code: u8) -> Option<Kind> {
    Kind::ALL.get(usize::from(code.checked_sub(1)?)).copied()
}
