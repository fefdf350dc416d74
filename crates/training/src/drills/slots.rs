//! T-spin slots, cut into uneven stacks. Singles come first, then doubles, then triples, and at last slots that
//! lack a piece.

use super::for_hands;
use crate::{Attempt, Challenge, Goal};
use cairnfall_bot::presses_to;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Cell, Facing, Kind, Piece, Spin, WIDTH, Well};

/// The streaks from which each is dealt.
const DOUBLES: u32 = 3;
const TRIPLES: u32 = 6;
const UNFINISHED: u32 = 10;
const PLACES_TRIED: u32 = 200;

/// Bit y of a column is its cell in row y.
type Columns = [u32; WIDTH];

pub fn next(streak: u32, turns_one_way: bool, random: &mut Random) -> Challenge {
    let rows = match streak {
        0..DOUBLES => 1,
        DOUBLES..TRIPLES => 2,
        TRIPLES => 3,
        _ => [1, 2, 2, 3, 3][random.below(5) as usize],
    };
    loop {
        let is_upright = rows == 3 || streak > TRIPLES && random.below(3) == 0;
        let (mut columns, spin) = slot(rows, is_upright, random);
        let lacking =
            if streak >= UNFINISHED { take_piece(&mut columns, spin, random).map(Some) } else { Some(None) };
        let asked = lacking.and_then(|lacking| ask(&columns, lacking, spin, rows));
        if let Some(challenge) = asked.and_then(|asked| for_hands(asked, turns_one_way)) {
            return challenge;
        }
    }
}

/// A stack, and where a T clears `rows` of it. An upright T gets there by its last kick.
fn slot(rows: u8, is_upright: bool, random: &mut Random) -> (Columns, Piece) {
    // It is made with its roof on the left. `middle` is the column of the T's middle cell.
    let (floor, depth) = (random.below(5), 2 + u32::from(is_upright));
    let middle = if is_upright { 1 + random.below(6) } else { 2 + random.below(7) } as usize;
    let (roof, way_in) = if is_upright { (middle, middle + 3) } else { (middle - 1, middle + 1) };
    let roof_row = floor + depth + u32::from(is_upright);

    let (mut heights, least) = ([floor + depth; WIDTH], floor + depth);
    heights[roof - 1] = roof_row + 1 + random.below(2);
    let mut wander = |from: u32| (from + random.below(3) - 1).max(least);
    (0..roof - 1).rev().for_each(|x| heights[x] = wander(heights[x + 1]));
    (way_in + 1..WIDTH).for_each(|x| heights[x] = wander(heights[x - 1]));
    let mut column_but = |from: usize, to: usize| {
        let x = random.below((WIDTH - (to + 1 - from)) as u32) as usize;
        if x < from { x } else { x + to + 1 - from }
    };
    if u32::from(rows) < depth {
        heights[column_but(roof - 1, way_in)] = floor + u32::from(rows);
    }

    let mut columns = heights.map(|height| (1 << height) - 1);
    columns[column_but(middle, middle)] &= !((1 << floor) - 1);
    columns[roof] |= 1 << roof_row;
    let facing = if is_upright { Facing::East } else { Facing::South };
    let spin = Piece { kind: Kind::T, facing, x: middle as i8 - 1, y: floor as i8 };
    remove(&mut columns, spin);
    if random.below(2) == 0 {
        return (columns, spin);
    }
    columns.reverse();
    (
        columns,
        Piece { facing: if is_upright { Facing::West } else { facing }, x: WIDTH as i8 - 3 - spin.x, ..spin },
    )
}

fn remove(columns: &mut Columns, piece: Piece) {
    piece.cells().into_iter().for_each(|(x, y)| columns[x as usize] &= !(1 << y));
}

/// Lifts out a piece without which there is no such spin: it holds the roof, or part of the T's lowest row.
fn take_piece(columns: &mut Columns, spin: Piece, random: &mut Random) -> Option<Piece> {
    (0..PLACES_TRIED).find_map(|_| {
        let kind = [Kind::I, Kind::O, Kind::S, Kind::Z, Kind::J, Kind::L][random.below(6) as usize];
        let facing = Facing::ALL[random.below(4) as usize];
        let (x, y) = (random.below(WIDTH as u32) as i8 - 1, spin.y + random.below(5) as i8 - 1);
        let piece = Piece { kind, facing, x, y };
        let is_filled = |&(x, y): &(i32, i32)| {
            y >= 0 && columns.get(x as usize).is_some_and(|column| column >> y & 1 == 1)
        };
        if !piece.cells().iter().all(is_filled) {
            return None;
        }
        let mut rest = *columns;
        remove(&mut rest, piece);
        let is_on_top = piece.cells().iter().all(|&(x, y)| rest[x as usize] >> y == 0);
        let is_needed = |&(x, y): &(i32, i32)| {
            y == spin.lowest_row() || spin.cells().iter().any(|&(below, _)| below == x)
        };
        (is_on_top && piece.cells().iter().any(is_needed)).then(|| {
            *columns = rest;
            piece
        })
    })
}

/// None unless the pieces can get there.
fn ask(columns: &Columns, lacking: Option<Piece>, spin: Piece, rows: u8) -> Option<Challenge> {
    let mut well = Well::default();
    for (x, column) in columns.iter().enumerate() {
        (0..u32::BITS as usize).filter(|y| column >> y & 1 == 1).for_each(|y| well.fill(x, y, Cell::Garbage));
    }
    let placements = lacking.map(|piece| (piece, Spin::None)).into_iter().chain([(spin, Spin::Full)]);
    let mut challenge = Challenge {
        well,
        queue: placements.clone().map(|(piece, _)| piece.kind).collect(),
        may_hold: false,
        goals: vec![Goal::Clear { rows, spin: Spin::Full, times: 1 }],
        ..Challenge::default()
    };
    let mut attempt = Attempt::new(&challenge);
    for (piece, spin) in placements {
        let mut presses = presses_to(attempt.board(), piece, spin)?;
        presses.push(Action::HardDrop);
        attempt.play(&presses);
        challenge.solution.extend(presses);
    }
    attempt.is_success().then_some(challenge)
}
