//! A challenge's solution, played at a pace that one can follow.

use crate::context::Context;
use crate::draw::BoardView;
use crate::words::challenge::press;
use cairnfall_rules::{Action, Piece};
use cairnfall_training::{Attempt, Challenge};

/// In microseconds: before a piece's first press, after any other, after one of a run of soft drops, and at the end.
const THINKING: u64 = 650_000;
const PRESS: u64 = 420_000;
const ROW: u64 = 70_000;
const LAST_LOOK: u64 = 1_300_000;

pub struct Demonstration {
    pub attempt: Attempt,
    pub ends_in_result: bool,
    /// Where each piece will go.
    targets: Vec<Piece>,
    played: usize,
    next_at: u64,
}

impl Demonstration {
    pub fn new(challenge: &Challenge, ends_in_result: bool, now: u64) -> Self {
        let targets = Attempt::solved(challenge).locks().map(|lock| lock.piece).collect();
        Self {
            attempt: Attempt::new(&challenge.still()),
            ends_in_result,
            targets,
            played: 0,
            next_at: now + THINKING,
        }
    }

    /// False once it is over.
    pub fn advance(&mut self, view: &mut BoardView, context: &mut Context) -> bool {
        if context.now < self.next_at {
            return true;
        }
        let Some(action) = self.upcoming() else { return false };
        self.attempt.tick(&[action], &mut |event| {
            view.observe(&event);
            context.audio.play_event(&event);
        });
        self.played += 1;
        let wait = match (action, self.upcoming()) {
            (_, None) => LAST_LOOK,
            (Action::HardDrop, _) => THINKING,
            (Action::SoftDrop, Some(Action::SoftDrop)) => ROW,
            _ => PRESS,
        };
        self.next_at = context.now + wait;
        if wait != ROW {
            context.ui.announce(press(action));
        }
        true
    }

    pub fn target(&self) -> Option<Piece> {
        self.targets.get(self.attempt.board().tally().pieces as usize).copied()
    }

    /// The press that has just been made.
    pub fn caption(&self) -> &'static str {
        let last = self.played.checked_sub(1).map(|index| self.attempt.challenge().solution[index]);
        last.map_or(say!(challenge_showing), press)
    }

    fn upcoming(&self) -> Option<Action> {
        self.attempt
            .challenge()
            .solution
            .get(self.played)
            .copied()
            .filter(|_| self.attempt.outcome().is_none())
    }
}
