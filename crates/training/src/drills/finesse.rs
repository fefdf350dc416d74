//! Finesse: one piece, an empty well, and an outline to reach with the fewest presses.

use super::{PIECES_IN_SIGHT, bag, for_hands};
use crate::{Challenge, Goal, Limits, Outline};
use cairnfall_bot::presses_to;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Facing, Kind, Piece, Spin, WIDTH, Well};

/// Each kind goes through all of its places before any comes again.
#[derive(Default)]
pub struct Targets {
    queue: Vec<Kind>,
    unasked: [Vec<Piece>; 7],
}

impl Targets {
    /// One who turns one way is asked only for places that the other way reaches no sooner.
    pub fn next(&mut self, turns_one_way: bool, random: &mut Random) -> Challenge {
        if self.queue.len() < PIECES_IN_SIGHT {
            self.queue.extend(bag(random));
        }
        let queue = self.queue[..PIECES_IN_SIGHT].to_vec();
        let kind = self.queue.remove(0);
        let unasked = &mut self.unasked[kind as usize];
        loop {
            let Some(target) = unasked.pop() else {
                *unasked = places(kind);
                random.shuffle(unasked);
                continue;
            };
            if let Some(challenge) = ask(target, &queue).and_then(|asked| for_hands(asked, turns_one_way)) {
                return challenge;
            }
        }
    }
}

/// Every set of cells that the kind can cover on the floor.
fn places(kind: Kind) -> Vec<Piece> {
    let (well, mut places) = (Well::default(), Vec::<Piece>::new());
    for facing in Facing::ALL {
        let row = (-2..WIDTH as i8).map(|x| Piece { facing, x, ..Piece::spawn(kind) });
        for piece in row.filter(|&piece| well.fits(piece)).map(|piece| well.landing(piece)) {
            if places.iter().all(|other| other.sorted_cells() != piece.sorted_cells()) {
                places.push(piece);
            }
        }
    }
    places
}

fn ask(target: Piece, queue: &[Kind]) -> Option<Challenge> {
    let outline = |(x, y)| Outline { x: x as u8, y: y as u8, kind: Some(target.kind) };
    let mut challenge = Challenge {
        queue: queue.to_vec(),
        may_hold: false,
        goals: vec![Goal::Outlines],
        limits: Limits { pieces: Some(1), finesse: true, ..Limits::default() },
        outlines: target.cells().map(outline).to_vec(),
        ..Challenge::default()
    };
    challenge.solution = presses_to(&challenge.board(), target, Spin::None)?;
    challenge.solution.push(Action::HardDrop);
    Some(challenge)
}
