//! A quick, mediocre player. It looks at its own board only, so it plays the same on every link.

use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, Facing, Piece, WIDTH, Well};

const ABOVE_THE_STACK: i8 = 30;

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
        if self.random.below(1000) < self.blunders_per_thousand {
            let count = self.random.below(20);
            return (0..count).map(|_| Action::ALL[self.random.below(11) as usize]).collect();
        }
        let number = board.tally().pieces;
        let known = self.target.filter(|&(planned, target)| planned == number && target.kind == piece.kind);
        let (_, target) =
            *self.target.insert(known.unwrap_or_else(|| (number, best_place(board.well(), piece))));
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

fn best_place(well: &Well, piece: Piece) -> Piece {
    let facings = if piece.kind.letter() == 'O' { &[piece.facing][..] } else { &Facing::ALL };
    let places = facings.iter().flat_map(|&facing| {
        (-1..=WIDTH as i8).map(move |x| Piece { facing, x, y: ABOVE_THE_STACK, ..piece })
    });
    let landed = places.filter(|&place| well.fits(place)).map(|place| well.landing(place));
    landed.min_by_key(|&place| cost(well, place)).unwrap_or(piece)
}

/// Low is good, and so is covering no empty cell.
fn cost(well: &Well, place: Piece) -> i32 {
    let cells = place.cells();
    let covers = |(x, y): (i32, i32)| {
        y > 0 && !cells.contains(&(x, y - 1)) && well.cell(x as usize, y as usize - 1).is_none()
    };
    cells.into_iter().map(|cell| cell.1 + if covers(cell) { 16 } else { 0 }).sum()
}
