//! The challenge that is being made: its history, its place on the device, and trying it out.

use crate::context::Context;
use crate::draw::Text;
use crate::screen::Next;
use crate::screen::training::{After, Course};
use cairnfall_rules::{Position, VISIBLE_HEIGHT, WIDTH};
use cairnfall_training::{Attempt, Challenge, Flaw, Goal, Paint};

const TOPIC: &str = "draft";
/// Microseconds from a change to its saving, so that a run of them is one write.
const SAVE_DELAY: u64 = 400_000;
const MOST_UNDONE: usize = 100;

pub fn blank() -> Challenge {
    Challenge { goals: vec![Goal::Rows(1)], ..Challenge::default() }
}

pub struct Draft {
    /// Change it directly: [`Self::note_change`] does the rest.
    pub challenge: Challenge,
    pub flaw: Option<Flaw>,
    /// Its solution still plays.
    pub is_solved: bool,
    seen: Challenge,
    history: Vec<Challenge>,
    /// An untouched draft is never written, so a second tab that only looks takes nothing away.
    unsaved_since: Option<u64>,
}

impl Draft {
    pub fn stored(context: &Context) -> Self {
        let challenge = read(context).filter(|challenge| !challenge.goals.is_empty()).unwrap_or_else(blank);
        let mut draft = Self {
            seen: challenge.clone(),
            challenge,
            flaw: None,
            is_solved: false,
            history: Vec::new(),
            unsaved_since: None,
        };
        draft.judge();
        draft
    }

    fn judge(&mut self) {
        self.flaw = self.challenge.flaw();
        self.is_solved = self.flaw.is_none() && Attempt::solved(&self.challenge).is_success();
    }

    /// A fumen with no pieces leaves the queue as it is.
    pub fn take_position(&mut self, position: &Position) {
        let (new, challenge) = (Challenge::of(position), &mut self.challenge);
        (challenge.well, challenge.outlines) = (new.well, Vec::new());
        for y in VISIBLE_HEIGHT as u8..challenge.painted_rows() {
            (0..WIDTH as u8).for_each(|x| challenge.paint(x, y, Paint::Empty));
        }
        if !new.queue.is_empty() {
            (challenge.queue, challenge.held) = (new.queue, new.held);
            challenge.may_hold |= new.held.is_some();
        }
    }

    /// Call in every turn.
    pub fn note_change(&mut self, context: &mut Context) {
        if self.challenge != self.seen {
            // An undo has made the two the same as the last of the history.
            match self.history.last() == Some(&self.challenge) {
                true => _ = self.history.pop(),
                false => self.history.push(self.seen.clone()),
            }
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE));
            self.seen.clone_from(&self.challenge);
            self.unsaved_since = Some(context.now);
            self.judge();
        }
        if context.was_interrupted
            || self.unsaved_since.is_some_and(|since| context.now >= since + SAVE_DELAY)
        {
            self.save(context);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        self.history.last().inspect(|earlier| self.challenge.clone_from(earlier));
    }

    pub fn save(&mut self, context: &mut Context) {
        if self.unsaved_since.take().is_some() {
            write(&self.challenge, context);
        }
    }

    /// The one that a [`Trial`] has just found.
    pub fn take_stored_solution(&mut self, context: &Context) {
        let Some(Challenge { solution, .. }) = read(context) else { return };
        let solved = Challenge { solution, ..self.challenge.clone() };
        if Attempt::solved(&solved).is_success() {
            (self.seen, self.challenge) = (solved.clone(), solved);
            self.judge();
        }
    }
}

fn read(context: &Context) -> Option<Challenge> {
    Challenge::from_bytes(&context.training_bytes(TOPIC)).ok()
}

fn write(challenge: &Challenge, context: &mut Context) {
    context.change_training(TOPIC, |_| Some(challenge.to_bytes()));
}

/// The maker plays their draft. A success becomes its solution.
pub struct Trial(pub Challenge);

impl Course for Trial {
    fn title(&self) -> String {
        crate::words::challenge::title(&self.0)
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(self.0.clone())
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        if let Some(solution) = attempt.is_success().then(|| attempt.to_solution()).flatten() {
            self.0.solution = solution;
            write(&self.0, context);
        }
        After::Result
    }

    fn next_label(&self, attempt: &Attempt) -> Option<&'static str> {
        attempt.is_success().then(|| say!(editor_send))
    }

    fn advance(&mut self, _context: &mut Context) -> Next {
        Next::Pop
    }

    fn widgets(&mut self, attempt: &Attempt, context: &mut Context) -> Next {
        if attempt.is_success() && !self.0.solution.is_empty() {
            context.ui.prose(say!(editor_solved), Text::NOTE.centered());
        }
        Next::Stay
    }
}
