//! A challenge as a link carries it and a draft is stored. A change here is a new version.

use crate::{Challenge, Feat, Goal, Limits, LinkError, Paint, Volley};
use cairnfall_identity::name;
use cairnfall_rules::{Action, Cell, HEIGHT, Kind, Spin, WIDTH};

const VERSION: u8 = 1;
/// The version, and the length of the whole in two bytes.
pub(crate) const HEAD: usize = 3;
const MAX_BYTES: usize = 4 << 10;
const CHECKSUM: crc::Crc<u16, crc::NoTable> = crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_3740);
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
/// A byte of the grid is a paint in five bits, under how many more cells have it.
const ONE_MORE: u8 = 1 << 5;

pub(crate) fn stated_length(bytes: &[u8]) -> Result<usize, LinkError> {
    match *bytes {
        [version, ..] if version > VERSION => Err(LinkError::Newer { version }),
        [VERSION, low, high, ..] => {
            let length = usize::from(u16::from_le_bytes([low, high]));
            (HEAD + 2..=MAX_BYTES).contains(&length).then_some(length).ok_or(LinkError::Damaged)
        }
        [0, ..] => Err(LinkError::Damaged),
        _ => Err(LinkError::Cut),
    }
}

impl Challenge {
    /// Of any challenge whose numbers are in range, even an unfinished one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Limits { pieces, seconds, height, no_holes, finesse } = self.limits;
        let flags = u8::from(self.may_hold) | u8::from(no_holes) << 1 | u8::from(finesse) << 2;
        let (held, streak) = (kind_code(self.held), self.streak.min(255) as u8);
        let mut bytes =
            vec![VERSION, 0, 0, flags, held, self.gravity, streak, pieces.unwrap_or(0), height.unwrap_or(0)];
        bytes.extend(seconds.unwrap_or(0).to_le_bytes());
        bytes.extend(self.stars.into_iter().flat_map(feat_bytes));
        let lists = [
            self.goals.iter().copied().flat_map(goal_bytes).collect(),
            self.garbage.iter().flat_map(|volley| [volley.rows, volley.hole, volley.after]).collect(),
            name::clean(&self.title, Self::MAX_TITLE).into_bytes(),
            halves(self.queue.iter().map(|&kind| kind as u8).collect()),
            self.grid_bytes(),
            halves(self.solution.iter().map(|&action| action as u8).collect()),
        ];
        for list in lists {
            // Seven bits a byte, lowest first.
            match list.len() {
                short @ ..0x80 => bytes.push(short as u8),
                long => bytes.extend([long as u8 | 0x80, (long >> 7) as u8]),
            }
            bytes.extend(list);
        }
        let length = bytes.len() as u16 + 2;
        bytes[1..HEAD].copy_from_slice(&length.to_le_bytes());
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Its numbers are in range, but it may be unfinished and its solution false.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LinkError> {
        let whole = bytes.get(..stated_length(bytes)?).ok_or(LinkError::Cut)?;
        let (checked, _) = whole
            .split_last_chunk()
            .filter(|(checked, sum)| CHECKSUM.checksum(checked).to_le_bytes() == **sum)
            .ok_or(LinkError::Damaged)?;
        read(&checked[HEAD..]).filter(Self::is_in_range).ok_or(LinkError::Damaged)
    }

    fn grid_bytes(&self) -> Vec<u8> {
        let mut runs: Vec<u8> = Vec::new();
        for (x, y) in (0..self.painted_rows()).flat_map(|y| (0..WIDTH as u8).map(move |x| (x, y))) {
            let code = match self.paint_at(x, y) {
                Paint::Empty => 0,
                Paint::Stone(Cell::Garbage) => 8,
                Paint::Stone(Cell::Piece(kind)) => 8 + kind_code(Some(kind)),
                Paint::Outline(kind) => 16 + kind_code(kind),
            };
            match runs.last_mut() {
                Some(run) if *run % ONE_MORE == code && *run < 7 * ONE_MORE => *run += ONE_MORE,
                _ => runs.push(code),
            }
        }
        runs
    }
}

fn read(body: &[u8]) -> Option<Challenge> {
    let (&[flags @ ..8, held @ ..8, gravity, streak, pieces, height, low, high], rest) =
        body.split_first_chunk()?
    else {
        return None;
    };
    let (second, rest) = rest.split_first_chunk()?;
    let (third, mut rest) = rest.split_first_chunk()?;
    let mut list = || {
        let (length, after) = match *rest {
            [short @ ..0x80, ref after @ ..] => (usize::from(short), after),
            [low, high, ref after @ ..] => (usize::from(low & 0x7f) | usize::from(high) << 7, after),
            _ => return None,
        };
        let list;
        (list, rest) = after.split_at_checked(length)?;
        Some(list)
    };
    let (goals, garbage, title, queue, grid, solution) =
        (list()?, list()?, list()?, list()?, list()?, list()?);
    let ((goals, []), (garbage, []), []) = (goals.as_chunks(), garbage.as_chunks(), rest) else {
        return None;
    };
    let mut challenge = Challenge {
        title: name::clean(str::from_utf8(title).ok()?, Challenge::MAX_TITLE),
        queue: from_halves(queue, &Kind::ALL)?,
        may_hold: flags & 1 != 0,
        held: kind_of(held),
        gravity,
        streak: streak.into(),
        garbage: garbage.iter().map(|&[rows, hole, after]| Volley { rows, hole, after }).collect(),
        goals: goals.iter().map(goal_of).collect::<Option<_>>()?,
        limits: Limits {
            pieces: Some(pieces).filter(|&most| most > 0),
            seconds: Some(u16::from_le_bytes([low, high])).filter(|&most| most > 0),
            height: Some(height).filter(|&most| most > 0),
            no_holes: flags & 2 != 0,
            finesse: flags & 4 != 0,
        },
        stars: [feat_of(second)?, feat_of(third)?],
        solution: from_halves(solution, &Action::ALL)?,
        ..Challenge::default()
    };
    let codes =
        grid.iter().flat_map(|run| std::iter::repeat_n(run % ONE_MORE, 1 + usize::from(run / ONE_MORE)));
    for (index, code) in codes.enumerate() {
        let paint = match code {
            _ if index >= WIDTH * HEIGHT => return None,
            0 => Paint::Empty,
            8..16 => Paint::Stone(kind_of(code - 8).map_or(Cell::Garbage, Cell::Piece)),
            16..24 => Paint::Outline(kind_of(code - 16)),
            _ => return None,
        };
        challenge.paint((index % WIDTH) as u8, (index / WIDTH) as u8, paint);
    }
    Some(challenge)
}

fn kind_code(kind: Option<Kind>) -> u8 {
    kind.map_or(0, |kind| kind as u8 + 1)
}

fn kind_of(code: u8) -> Option<Kind> {
    Kind::ALL.get(usize::from(code.checked_sub(1)?)).copied()
}

/// Two to a byte. An odd number ends in a half of 15.
fn halves(codes: Vec<u8>) -> Vec<u8> {
    codes.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&15) << 4).collect()
}

fn from_halves<T: Copy>(bytes: &[u8], table: &[T]) -> Option<Vec<T>> {
    let count = 2 * bytes.len() - usize::from(bytes.last().is_some_and(|last| last >> 4 == 15));
    (0..count)
        .map(|index| table.get(usize::from(bytes[index / 2] >> (index % 2 * 4) & 15)).copied())
        .collect()
}

fn goal_bytes(goal: Goal) -> [u8; 2] {
    match goal {
        Goal::Rows(count) => [0, count],
        Goal::Garbage(count) => [1, count],
        Goal::PerfectClear => [2, 0],
        Goal::Combo(count) => [3, count],
        Goal::BackToBack(count) => [4, count],
        Goal::Cancel(count) => [5, count],
        Goal::Outlines => [6, 0],
        Goal::Place => [7, 0],
        Goal::Clear { rows, spin, times } => [(spin as u8 + 1) << 4 | rows, times],
    }
}

fn goal_of(&[tag, count]: &[u8; 2]) -> Option<Goal> {
    Some(match tag {
        0 => Goal::Rows(count),
        1 => Goal::Garbage(count),
        2 => Goal::PerfectClear,
        3 => Goal::Combo(count),
        4 => Goal::BackToBack(count),
        5 => Goal::Cancel(count),
        6 => Goal::Outlines,
        7 => Goal::Place,
        16..64 => Goal::Clear { rows: tag & 15, spin: SPINS[usize::from(tag >> 4) - 1], times: count },
        _ => return None,
    })
}

fn feat_bytes(feat: Feat) -> [u8; 3] {
    match feat {
        Feat::NoUndo => [0, 0, 0],
        Feat::Finesse => [1, 0, 0],
        Feat::NoHold => [2, 0, 0],
        Feat::Pieces(most) => [3, most, 0],
        Feat::Seconds(most) => [4, most as u8, (most >> 8) as u8],
        Feat::Attack(least) => [5, least, 0],
    }
}

fn feat_of(&[tag, low, high]: &[u8; 3]) -> Option<Feat> {
    let seconds = Feat::Seconds(u16::from_le_bytes([low, high]));
    [Feat::NoUndo, Feat::Finesse, Feat::NoHold, Feat::Pieces(low), seconds, Feat::Attack(low)]
        .get(usize::from(tag))
        .copied()
}
