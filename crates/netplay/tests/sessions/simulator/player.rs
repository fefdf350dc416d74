//! A quick, mediocre player. It looks at its own board only, so it plays the same on every link.

use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, Dial, Facing, Piece, WIDTH, Well};

const ABOVE_THE_STACK: i8 = 30;
/// Enough to build a chain and break it, under rules that charge at once.
const CAREFUL_PIECES: u32 = 45;

pub struct Player {
    random: Random,
    /// Three gives twenty actions a second: the pace of the best people.
    ticks_per_action: u32,
    /// How often it presses any keys at all, which is what ends a round.
    blunders_per_thousand: u32,
    /// With the number of the piece that it is for.
    target: Option<(u32, Piece)>,
}

impl Player {
    pub fn new(random: Random, ticks_per_action: u32, blunders_per_thousand: u32) -> Self {
        Self { random, ticks_per_action, blunders_per_thousand, target: None }
    }

    pub fn actions(&mut self, board: &Board) -> Vec<Action> {
        let Some(piece) = board.piece().filter(|_| board.ticks().is_multiple_of(self.ticks_per_action))
        else {
            return Vec::new();
        };
        let is_careful = board.rule_set().get(Dial::ChargeFrom) == 1 && board.tally().pieces < CAREFUL_PIECES;
        if self.random.below(1000) < self.blunders_per_thousand && !is_careful {
            let count = self.random.below(20);
            return (0..count).map(|_| Action::ALL[self.random.below(11) as usize]).collect();
        }
        let number = board.tally().pieces;
        let known = self.target.filter(|&(planned, target)| planned == number && target.kind == piece.kind);
        let (_, target) = *self.target.insert(known.unwrap_or_else(|| (number, best_place(board, piece))));
        vec![step_towards(board.well(), piece, target)]
    }
}

fn step_towards(well: &Well, piece: Piece, target: Piece) -> Action {
    let direction = (target.x - piece.x).signum();
    match direction {
        _ if piece.facing != target.facing && piece.lowest_row() > well.height() as i32 => Action::Clockwise,
        -1 if well.fits(piece.moved(-1, 0)) => Action::Left,
        1 if well.fits(piece.moved(1, 0)) => Action::Right,
        _ => Action::HardDrop,
    }
}

fn best_place(board: &Board, piece: Piece) -> Piece {
    let well = board.well();
    let facings = if piece.kind.letter() == 'O' { &[piece.facing][..] } else { &Facing::ALL };
    let places = facings.iter().flat_map(|&facing| {
        (-1..=WIDTH as i8).map(move |x| Piece { facing, x, y: ABOVE_THE_STACK, ..piece })
    });
    let landed = places.filter(|&place| well.fits(place)).map(|place| well.landing(place));
    let builds_charge =
        board.rule_set().get(Dial::ChargeFrom) > 0 && board.charge() < 3 && well.height() < 15;
    let heights: [i32; WIDTH] = std::array::from_fn(|x| {
        (0..well.height()).rfind(|&y| builds_charge && well.cell(x, y).is_some()).map_or(0, |y| y as i32 + 1)
    });
    let cost = |place| cost(well, place) + if builds_charge { cost_to_a_chain(heights, place) } else { 0 };
    landed.min_by_key(|&place| cost(place)).unwrap_or(piece)
}

/// Where chains charge it stacks flat and keeps the last column for four rows, so that some do.
fn cost_to_a_chain(mut heights: [i32; WIDTH], place: Piece) -> i32 {
    let cells = place.cells();
    let in_shaft = cells.iter().filter(|&&(x, _)| x == WIDTH as i32 - 1).count();
    let is_deep = heights[..WIDTH - 1].iter().all(|&height| height >= heights[WIDTH - 1] + 4);
    if in_shaft > 0 {
        return if in_shaft == 4 && is_deep { -1000 } else { 1000 };
    }
    let before: i32 = heights.iter().sum();
    cells.into_iter().for_each(|(x, y)| heights[x as usize] = heights[x as usize].max(y + 1));
    let holes = heights.iter().sum::<i32>() - before - 4;
    60 * holes + 3 * heights[..WIDTH - 1].windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<i32>()
}

/// Low is good, and so is covering no empty cell.
fn cost(well: &Well, place: Piece) -> i32 {
    let cells = place.cells();
    let covers = |(x, y): (i32, i32)| {
        y > 0 && !cells.contains(&(x, y - 1)) && well.cell(x as usize, y as usize - 1).is_none()
    };
    cells.into_iter().map(|cell| cell.1 + if covers(cell) { 16 } else { 0 }).sum()
}
