//! A solo game's mode, and the position that it may start from.

use cairnfall_rules::{self as live, Cell, WIDTH, Well};
use serde::{Deserialize, Serialize};

choice!(Kind for live::Kind: I, O, T, S, Z, J, L);
choice!(Facing for live::Facing: North, East, South, West);

/// By a cell's three bits, less one. Zero is garbage.
const CELL_KINDS: [Kind; 7] = [Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L];

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Marathon { start_level: u8, endless: bool },
    Sprint,
    Ultra,
    Dig,
    Zen,
    Daily { day: u32 },
    Practice(Position),
    ZenFrom(Position),
    Sprint20,
    Sprint100,
    Dig18,
    Dig100,
    EndlessDig,
    Survival,
}

#[derive(Serialize, Deserialize)]
pub struct Position {
    /// From the floor to the highest filled row.
    rows: Vec<Row>,
    piece: Option<Piece>,
    hold: Option<Kind>,
    queue: Vec<Kind>,
    level: u32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Row {
    /// A bit a cell, from the left.
    filled: u16,
    /// Three bits a cell.
    kinds: u32,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    kind: Kind,
    facing: Facing,
    x: i8,
    y: i8,
}

impl Mode {
    pub fn of(mode: &live::Mode) -> Self {
        match *mode {
            live::Mode::Marathon { start_level, endless } => Self::Marathon { start_level, endless },
            live::Mode::Sprint => Self::Sprint,
            live::Mode::Ultra => Self::Ultra,
            live::Mode::Dig => Self::Dig,
            live::Mode::Zen => Self::Zen,
            live::Mode::Daily { day } => Self::Daily { day },
            live::Mode::Practice(ref position) => Self::Practice(Position::of(position)),
            live::Mode::ZenFrom(ref position) => Self::ZenFrom(Position::of(position)),
            live::Mode::Sprint20 => Self::Sprint20,
            live::Mode::Sprint100 => Self::Sprint100,
            live::Mode::Dig18 => Self::Dig18,
            live::Mode::Dig100 => Self::Dig100,
            live::Mode::EndlessDig => Self::EndlessDig,
            live::Mode::Survival => Self::Survival,
            _ => unreachable!("a test stores every mode"),
        }
    }

    pub fn open(self) -> Option<live::Mode> {
        Some(match self {
            Self::Marathon { start_level, endless } => live::Mode::Marathon { start_level, endless },
            Self::Sprint => live::Mode::Sprint,
            Self::Ultra => live::Mode::Ultra,
            Self::Dig => live::Mode::Dig,
            Self::Zen => live::Mode::Zen,
            Self::Daily { day } => live::Mode::Daily { day },
            Self::Practice(position) => live::Mode::Practice(Box::new(position.open()?)),
            Self::ZenFrom(position) => live::Mode::ZenFrom(Box::new(position.open()?)),
            Self::Sprint20 => live::Mode::Sprint20,
            Self::Sprint100 => live::Mode::Sprint100,
            Self::Dig18 => live::Mode::Dig18,
            Self::Dig100 => live::Mode::Dig100,
            Self::EndlessDig => live::Mode::EndlessDig,
            Self::Survival => live::Mode::Survival,
        })
    }

    /// The first that has it.
    pub fn version(&self) -> u8 {
        match self {
            Self::Marathon { .. } | Self::Sprint | Self::Ultra | Self::Dig => 1,
            Self::Zen | Self::Daily { .. } | Self::Practice(_) => 1,
            Self::ZenFrom(_) => 2,
            Self::Sprint20 | Self::Sprint100 | Self::Dig18 | Self::Dig100 => 5,
            Self::EndlessDig | Self::Survival => 5,
        }
    }
}

impl Position {
    fn of(position: &live::Position) -> Self {
        let piece =
            |live::Piece { kind, facing, x, y }| Piece { kind: kind.into(), facing: facing.into(), x, y };
        Self {
            rows: rows_of(&position.well),
            piece: position.piece.map(piece),
            hold: position.hold.map(Kind::from),
            queue: position.queue.iter().map(|&kind| kind.into()).collect(),
            level: position.level,
        }
    }

    /// None if the rows hold anything that a well cannot.
    fn open(self) -> Option<live::Position> {
        let mut well = Well::default();
        for (y, row) in self.rows.iter().enumerate() {
            for x in (0..WIDTH).filter(|x| row.filled >> x & 1 == 1) {
                let kind = (row.kinds >> (3 * x) & 7).checked_sub(1).map(|code| CELL_KINDS[code as usize]);
                well.fill(x, y, kind.map_or(Cell::Garbage, |kind| Cell::Piece(kind.into())));
            }
        }
        let piece =
            |Piece { kind, facing, x, y }| live::Piece { kind: kind.into(), facing: facing.into(), x, y };
        (rows_of(&well) == self.rows).then(|| live::Position {
            well,
            piece: self.piece.map(piece),
            hold: self.hold.map(Into::into),
            queue: self.queue.into_iter().map(Into::into).collect(),
            level: self.level,
        })
    }
}

fn rows_of(well: &Well) -> Vec<Row> {
    let stored = |row: &live::Row| {
        (0..WIDTH).fold(Row::default(), |Row { filled, kinds }, x| {
            let code = match row.cell(x) {
                None => return Row { filled, kinds },
                Some(Cell::Garbage) => 0,
                Some(Cell::Piece(kind)) => Kind::from(kind) as u32 + 1,
            };
            Row { filled: filled | 1 << x, kinds: kinds | code << (3 * x) }
        })
    };
    well.rows().iter().map(stored).collect()
}
