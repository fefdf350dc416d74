//! One try at a challenge.

use crate::standing::Standing;
use crate::{Challenge, Feat, Goal, Outline};
use cairnfall_bot::presses_to;
use cairnfall_rules::{Action, Board, Event, Incoming, Lock, Sink, TICKS_PER_SECOND, Ticked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Success,
    Failure(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    ToppedOut,
    OutOfPieces,
    OutOfTime,
    /// The pieces that are left cannot meet this goal.
    OutOfReach(Goal),
    /// An outline has the wrong piece, or its own has gone elsewhere.
    OffOutline,
    Hole,
    TooHigh,
    Finesse,
}

/// How far one goal has come. Outlines count in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    pub goal: Goal,
    pub done: u32,
    pub needed: u32,
}

impl Progress {
    pub fn is_met(self) -> bool {
        self.done >= self.needed
    }
}

/// It ticks as a [`Solo`](cairnfall_rules::Solo) does, and ends as soon as its outcome is certain.
#[derive(Clone, Debug)]
pub struct Attempt {
    challenge: Challenge,
    now: Standing,
    /// As each piece came into play, the present one included.
    past: Vec<Standing>,
    /// An undo does not turn back the clock.
    ticks: u32,
    undos: u32,
}

impl Attempt {
    pub fn new(challenge: &Challenge) -> Self {
        let now = Standing::new(challenge);
        Self { challenge: challenge.clone(), past: vec![now.clone()], now, ticks: 0, undos: 0 }
    }

    /// After the challenge's own solution, played with no gravity.
    pub fn solved(challenge: &Challenge) -> Self {
        let mut attempt = Self::new(&challenge.still());
        attempt.play(&challenge.solution);
        attempt
    }

    /// Runs one tick, as [`Board::tick`] does. An attempt with an outcome does nothing.
    pub fn tick(&mut self, actions: &[Action], sink: Sink) -> Ticked {
        if self.now.outcome.is_some() {
            return Ticked::default();
        }
        self.ticks = self.ticks.saturating_add(1);
        let ticked = self.now.tick(&self.challenge, actions, sink);
        if self.now.locks.len() == self.past.len() {
            self.past.push(self.now.clone());
        }
        match self.now.outcome {
            Some(Outcome::Success) => sink(Event::Finished),
            None if self.ticks_left() == Some(0) => {
                self.now.outcome = Some(Outcome::Failure(Failure::OutOfTime))
            }
            _ => {}
        }
        ticked
    }

    /// One action a tick, with nobody watching.
    pub fn play(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| _ = self.tick(&[action], &mut |_| {}));
    }

    /// Takes back the last lock, even one that failed. False if there is none, or the time has run out.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        self.past.pop();
        self.now = self.past[self.past.len() - 1].clone();
        self.undos += 1;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.past.len() > 1 && self.ticks_left() != Some(0)
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    pub fn is_success(&self) -> bool {
        self.outcome() == Some(Outcome::Success)
    }

    /// Of each goal, in order.
    pub fn progress(&self) -> impl Iterator<Item = Progress> {
        self.now.progress(&self.challenge)
    }

    /// Those still to fill, where they are now.
    pub fn outlines(&self) -> &[Outline] {
        &self.now.outlines
    }

    /// The garbage meter, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.now.siege.incoming()
    }

    pub fn locks(&self) -> impl DoubleEndedIterator<Item = Lock> {
        self.now.locks.iter().map(|&(_, lock)| lock)
    }

    pub fn pieces_left(&self) -> u32 {
        self.challenge.pieces().saturating_sub(self.now.placed())
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Where time is limited.
    pub fn ticks_left(&self) -> Option<u32> {
        Some((u32::from(self.challenge.limits.seconds?) * TICKS_PER_SECOND).saturating_sub(self.ticks))
    }

    pub fn finesse_faults(&self) -> u32 {
        self.now.finesse.faults()
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// One to three for a success, and otherwise none.
    pub fn stars(&self) -> u8 {
        let feats = self.challenge.stars.iter().take_while(|&&feat| self.achieves(feat)).count() as u8;
        if self.is_success() { 1 + feats } else { 0 }
    }

    /// What the next star needs, unless every feat is achieved.
    pub fn next_feat(&self) -> Option<Feat> {
        self.challenge.stars.into_iter().find(|&feat| !self.achieves(feat))
    }

    fn achieves(&self, feat: Feat) -> bool {
        match feat {
            Feat::NoUndo => self.undos == 0,
            Feat::Finesse => self.finesse_faults() == 0,
            Feat::NoHold => self.now.locks.iter().all(|&(held, _)| !held),
            Feat::Pieces(most) => self.now.placed() <= most.into(),
            Feat::Seconds(most) => self.ticks <= u32::from(most) * TICKS_PER_SECOND,
            Feat::Attack(least) => self.board().tally().attack >= least.into(),
        }
    }

    /// The same placements with the fewest presses and no gravity, if they make a success.
    pub fn to_solution(&self) -> Option<Vec<Action>> {
        let (mut again, mut solution) = (Self::new(&self.challenge.still()), Vec::new());
        for &(held, lock) in &self.now.locks {
            let hold = held.then_some(Action::Hold);
            again.play(hold.as_slice());
            let mut presses = presses_to(again.board(), lock.piece, lock.clear.spin)?;
            presses.push(Action::HardDrop);
            again.play(&presses);
            solution.extend(hold.into_iter().chain(presses));
        }
        (again.is_success() && solution.len() <= Challenge::MAX_ACTIONS).then_some(solution)
    }
}
