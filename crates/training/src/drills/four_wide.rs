//! Four-wide combos. Each piece is a challenge of its own that starts where the last one ended, so the walls can
//! be built up again and the queue can be chosen for the cells that the player has left.

use super::shaft::{Residue, SHAFT, Step, build_walls};
use super::{PIECES_IN_SIGHT, bag};
use crate::{Challenge, Goal, Limits};
use cairnfall_bot::presses_to;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, Kind, Spin, WIDTH};

/// Low enough to steer over, and to raise no alarm.
const WALLS: usize = 12;
/// Three in a row and three in a corner, on either side.
const BEGINNINGS: [u32; 4] = [0b0111, 0b1110, 0b0001_0011, 0b1000_1100];
/// A way is as good as any if this many kinds can follow its end. An I always can, and nobody wants only those.
const ENOUGH_KINDS: usize = 4;

/// The best way on. Ways compare by these fields, in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Way {
    clears: usize,
    is_plain: bool,
    kinds_after: usize,
}

const BEST: Way = Way { clears: PIECES_IN_SIGHT, is_plain: true, kinds_after: ENOUGH_KINDS };

#[derive(Default)]
pub struct FourWide {
    /// The shaft's first column.
    left: usize,
    /// What is left of the bag.
    bag: Vec<Kind>,
    /// For each residue that has been met, the steps of each kind.
    known: Vec<(Residue, [Option<Vec<Step>>; 7])>,
}

impl FourWide {
    pub fn begin(&mut self, random: &mut Random) -> Challenge {
        loop {
            self.left = random.below(3) as usize * (WIDTH - SHAFT) / 2;
            self.bag = bag(random).to_vec();
            let residue = Residue(BEGINNINGS[random.below(BEGINNINGS.len() as u32) as usize]);
            let (well, held) = (residue.well(self.left, WALLS), self.bag.pop());
            if let Some(challenge) = self.ask(Challenge { well, held, ..Challenge::default() }, random) {
                return challenge;
            }
        }
    }

    /// After a clear on `board`. None if neither piece in hand can make another.
    pub fn go_on(&mut self, board: &Board, random: &mut Random) -> Option<Challenge> {
        let mut challenge = Challenge { streak: board.clear_streak(), ..Challenge::of(&board.position()) };
        build_walls(&mut challenge.well, self.left, WALLS);
        self.ask(challenge, random)
    }

    /// Fills up the queue, and sets the goal and the first step of the best way.
    fn ask(&mut self, mut challenge: Challenge, random: &mut Random) -> Option<Challenge> {
        let (residue, held) = (Residue::of(&challenge.well, self.left), challenge.held?);
        while challenge.queue.len() < PIECES_IN_SIGHT {
            self.extend(residue, held, &mut challenge.queue, random);
        }
        let (holds, step) = self.search(residue, held, &challenge.queue, true).1?;
        let (mut board, hold) = (challenge.board(), holds.then_some(Action::Hold));
        hold.iter().for_each(|&hold| _ = board.apply(hold, &mut |_| {}));
        let target = step.piece.moved(self.left as i8, 0);
        let spins = [Spin::None, Spin::Mini, Spin::Full];
        let presses = spins.into_iter().find_map(|spin| presses_to(&board, target, spin))?;
        Some(Challenge {
            goals: vec![Goal::Rows(1)],
            limits: Limits { pieces: Some(1), ..Limits::default() },
            solution: hold.into_iter().chain(presses).chain([Action::HardDrop]).collect(),
            ..challenge
        })
    }

    /// Adds the piece that leaves the best way, from the bag if one there is as good as any.
    fn extend(&mut self, residue: Residue, held: Kind, queue: &mut Vec<Kind>, random: &mut Random) {
        if self.bag.is_empty() {
            self.bag = bag(random).to_vec();
        }
        let others = bag(random).into_iter().filter(|kind| !self.bag.contains(kind));
        let kinds: Vec<_> = self.bag.iter().copied().chain(others).collect();
        let mut best = (None, kinds[0]);
        for kind in kinds {
            let way = Some(self.search(residue, held, &[&queue[..], &[kind]].concat(), true).0);
            if way > best.0 {
                best = (way, kind);
            }
            if way == Some(Way { clears: queue.len() + 1, ..BEST }) {
                break;
            }
        }
        self.bag.retain(|&kind| kind != best.1);
        queue.push(best.1);
    }

    /// The best way through `queue`, and its first step with whether that is of the held piece.
    fn search(
        &mut self,
        residue: Residue,
        held: Kind,
        queue: &[Kind],
        is_plain: bool,
    ) -> (Way, Option<(bool, Step)>) {
        let mut best = (Way { clears: 0, is_plain, kinds_after: 0 }, None);
        let Some((&first, rest)) = queue.split_first() else {
            let kinds = Kind::ALL.into_iter().filter(|&kind| !self.steps(residue, kind).is_empty());
            return (Way { kinds_after: kinds.take(ENOUGH_KINDS).count(), ..best.0 }, None);
        };
        for (holds, placed, kept) in [(false, first, held), (true, held, first)] {
            for step in self.steps(residue, placed).to_vec() {
                let after = self.search(step.leaves, kept, rest, is_plain && step.is_plain).0;
                let way = Way { clears: after.clears + 1, ..after };
                if way > best.0 {
                    best = (way, Some((holds, step)));
                }
                if way == (Way { clears: queue.len(), is_plain, ..BEST }) {
                    return best;
                }
            }
        }
        best
    }

    fn steps(&mut self, residue: Residue, kind: Kind) -> &[Step] {
        let index = self.known.iter().position(|(known, _)| *known == residue).unwrap_or_else(|| {
            self.known.push((residue, Default::default()));
            self.known.len() - 1
        });
        self.known[index].1[kind as usize].get_or_insert_with(|| residue.steps(kind))
    }
}
