//! Drills without end. A [`Run`] makes one solvable [`Challenge`] after another from a seed, and counts the streak.
//!
//! ```
//! use cairnfall_training::Attempt;
//! use cairnfall_training::drills::{Drill, Run};
//!
//! let mut run = Run::new(Drill::FourWide, 7, false);
//! for _ in 0..30 {
//!     run.conclude(&Attempt::solved(run.challenge()));
//! }
//! assert_eq!(run.streak(), 30);
//! ```

mod clears;
mod finesse;
mod four_wide;
mod shaft;
mod slots;
#[cfg(test)]
mod tests;

use crate::{Attempt, Challenge};
use cairnfall_random::Random;
use cairnfall_rules::{Action, Kind};

/// The piece in play and its previews.
const PIECES_IN_SIGHT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drill {
    Finesse,
    FourWide,
    Slots,
    PerfectClears,
}

impl Drill {
    pub const ALL: [Self; 4] = [Self::Finesse, Self::FourWide, Self::Slots, Self::PerfectClears];

    /// The name under which a best is stored.
    pub fn key(self) -> &'static str {
        match self {
            Self::Finesse => "finesse",
            Self::FourWide => "four-wide",
            Self::Slots => "t-spins",
            Self::PerfectClears => "perfect-clears",
        }
    }
}

/// What an attempt did to the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Missed,
    /// A row cleared, but neither piece in hand can clear the next, so the streak has ended at this.
    DeadEnd {
        streak: u32,
    },
    /// It was dealt for controls that the player has since put down, so it is replaced at no cost.
    Excused,
}

enum Source {
    Finesse(finesse::Targets),
    FourWide(four_wide::FourWide),
    Slots,
    PerfectClears(Box<clears::Clears>),
}

/// One sitting at a drill. Its streak counts the challenges in a row that were solved at the first try, unseen.
pub struct Run {
    source: Source,
    random: Random,
    challenge: Challenge,
    streak: u32,
    is_first_try: bool,
    /// The player cannot turn anticlockwise, as with touch buttons.
    turns_one_way: bool,
}

impl Run {
    pub fn new(drill: Drill, seed: u64, turns_one_way: bool) -> Self {
        let source = match drill {
            Drill::Finesse => Source::Finesse(Default::default()),
            Drill::FourWide => Source::FourWide(Default::default()),
            Drill::Slots => Source::Slots,
            Drill::PerfectClears => Source::PerfectClears(Default::default()),
        };
        let (random, challenge) = (Random::new(seed, drill as u64), Challenge::default());
        let mut run = Self { source, random, challenge, streak: 0, is_first_try: true, turns_one_way };
        run.deal();
        run
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// From the next challenge on, deals only what clockwise turns can do, or stops doing so.
    pub fn turn_one_way(&mut self, turns_one_way: bool) {
        self.turns_one_way = turns_one_way;
    }

    /// Does a frame's share of making the next challenge, so that [`Self::conclude`] need not.
    pub fn work(&mut self) {
        if let Source::PerfectClears(clears) = &mut self.source {
            clears.work(self.streak + u32::from(self.is_first_try), &mut self.random);
        }
    }

    /// Takes a finished attempt at the present challenge. A miss leaves that to be tried again, but starts a
    /// four-wide afresh.
    pub fn conclude(&mut self, attempt: &Attempt) -> Verdict {
        if attempt.is_success() {
            self.streak += u32::from(self.is_first_try);
            let Source::FourWide(four_wide) = &mut self.source else {
                self.deal();
                return Verdict::Solved;
            };
            let Some(next) = four_wide.go_on(attempt.board(), &mut self.random) else {
                let streak = self.streak;
                self.skip();
                return Verdict::DeadEnd { streak };
            };
            (self.challenge, self.is_first_try) = (next, true);
            return Verdict::Solved;
        }
        let is_unfair = self.turns_one_way && turning_one_way(&self.challenge).is_none();
        match self.source {
            Source::FourWide(_) => self.skip(),
            Source::Finesse(_) | Source::Slots if is_unfair => {
                self.deal();
                return Verdict::Excused;
            }
            _ => self.break_streak(),
        }
        Verdict::Missed
    }

    /// The player has started over or seen the solution, so this challenge no longer counts.
    pub fn break_streak(&mut self) {
        (self.streak, self.is_first_try) = (0, false);
    }

    /// Gives up the streak for another challenge.
    pub fn skip(&mut self) {
        self.streak = 0;
        self.deal();
    }

    fn deal(&mut self) {
        let (random, streak, one_way) = (&mut self.random, self.streak, self.turns_one_way);
        self.is_first_try = true;
        self.challenge = match &mut self.source {
            Source::Finesse(targets) => targets.next(one_way, random),
            Source::FourWide(four_wide) => four_wide.begin(random),
            Source::Slots => slots::next(streak, one_way, random),
            Source::PerfectClears(clears) => clears.next(streak, random),
        };
    }
}

/// The same challenge with only clockwise turns in its solution, if that still solves it.
fn turning_one_way(challenge: &Challenge) -> Option<Challenge> {
    let clockwise = |&action: &Action| match action {
        Action::Anticlockwise => std::iter::repeat_n(Action::Clockwise, 3),
        Action::Half => std::iter::repeat_n(Action::Clockwise, 2),
        other => std::iter::repeat_n(other, 1),
    };
    let solution = challenge.solution.iter().flat_map(clockwise).collect();
    Some(Challenge { solution, ..challenge.clone() }).filter(|turned| Attempt::solved(turned).is_success())
}

/// None if these hands cannot solve it.
fn for_hands(challenge: Challenge, turns_one_way: bool) -> Option<Challenge> {
    if turns_one_way { turning_one_way(&challenge) } else { Some(challenge) }
}

fn bag(random: &mut Random) -> [Kind; 7] {
    let mut bag = Kind::ALL;
    random.shuffle(&mut bag);
    bag
}
