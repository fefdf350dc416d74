//! Perfect-clear puzzles from a seed, and one for each day.
//!
//! A puzzle is the end of a four-row perfect clear: pieces from shuffled bags are stacked, and if the next ones
//! can empty the well, that is the puzzle. Only the finder's yes or no is used to choose it, and that is a fact
//! of the rules, so a seed gives the same puzzle however the finder searches. Anything else here that changes
//! what a seed gives would change the daily puzzle between releases.

mod stacking;
#[cfg(test)]
mod tests;

use crate::{Challenge, Goal, Limits};
use cairnfall_bot::Advice;
use cairnfall_bot::perfect::{self, Finder, Moves, Outcome, Terms};
use cairnfall_random::Random;
use cairnfall_rules::{Kind, Position};

const ROWS: u32 = 4;
const PIECES_IN_ALL: usize = 10;
/// Most stacks are dropped at a glance, so a step tries several, unless their searches are long.
const STACKS_PER_STEP: u32 = 32;
const NODES_PER_STEP: u64 = 6_000;
/// Each difficulty has the stream that many pieces after these, so no two deal alike.
const PUZZLE_STREAMS: u64 = 100;
const DAILY_STREAMS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// How many are to be placed. One more is given.
    pub fn pieces(self) -> u32 {
        3 + self as u32
    }

    /// It rises from Monday to the weekend. `day` counts UTC days from 1 January 1970.
    pub fn of_day(day: u32) -> Self {
        use Difficulty::*;
        const FROM_THURSDAY: [Difficulty; 7] = [Hard, Hard, Expert, Expert, Easy, Medium, Medium];
        FROM_THURSDAY[day as usize % FROM_THURSDAY.len()]
    }

    /// What is enough to solve it. The buttons of a touch screen turn only clockwise.
    fn moves(self) -> Moves {
        if self == Self::Easy { Moves::Drops } else { Moves::Clockwise }
    }
}

/// Makes one puzzle, a step at a time.
pub struct Dealer {
    difficulty: Difficulty,
    random: Random,
    candidate: Option<(Finder, Position)>,
}

impl Dealer {
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self::from_stream(difficulty, seed, PUZZLE_STREAMS)
    }

    /// The same for everyone. `day` counts UTC days from 1 January 1970.
    pub fn daily(day: u32) -> Self {
        Self::from_stream(Difficulty::of_day(day), day.into(), DAILY_STREAMS)
    }

    fn from_stream(difficulty: Difficulty, seed: u64, streams: u64) -> Self {
        Self {
            difficulty,
            random: Random::new(seed, streams + u64::from(difficulty.pieces())),
            candidate: None,
        }
    }

    /// Does a small part of one frame's work. Once it has the puzzle, it gives that every time.
    pub fn step(&mut self) -> Option<Challenge> {
        let mut nodes = 0;
        for _ in 0..STACKS_PER_STEP {
            if self.candidate.is_none() {
                let terms = Terms { rows: Some(ROWS), moves: self.difficulty.moves() };
                self.candidate = self.deal().map(|position| (Finder::new(&position, terms), position));
            }
            let Some((finder, position)) = &mut self.candidate else { continue };
            if let Outcome::Found(way) = finder.step()? {
                return Some(puzzle(position, &way));
            }
            nodes += finder.nodes();
            self.candidate = None;
            if nodes > NODES_PER_STEP {
                break;
            }
        }
        None
    }

    /// Takes every step that is left.
    pub fn finish(mut self) -> Challenge {
        loop {
            if let Some(challenge) = self.step() {
                return challenge;
            }
        }
    }

    /// Eleven pieces from anywhere in a game. Those that are not for the player are stacked, and the next is
    /// held, which keeps all the rest within the previews.
    fn deal(&mut self) -> Option<Position> {
        let mut bags = [Kind::ALL; 3];
        bags.iter_mut().for_each(|bag| self.random.shuffle(bag));
        let start = self.random.below(Kind::ALL.len() as u32) as usize;
        let pieces = &bags.as_flattened()[start..=start + PIECES_IN_ALL];
        let (stacked, given) = pieces.split_at(PIECES_IN_ALL - self.difficulty.pieces() as usize);
        let well = stacking::stack(stacked, &mut self.random)?;
        Some(Position { well, hold: Some(given[0]), queue: given[1..].to_vec(), ..Position::default() })
    }
}

fn puzzle(position: &Position, way: &[Advice]) -> Challenge {
    let limits = Limits { pieces: Some(way.len() as u8), ..Limits::default() };
    let challenge = Challenge { goals: vec![Goal::PerfectClear], limits, ..Challenge::of(position) };
    Challenge { solution: perfect::actions(&challenge.board(), way).unwrap_or_default(), ..challenge }
}
