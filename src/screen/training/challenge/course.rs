//! What sets a lesson, a drill, a puzzle and a friend's link apart.

use crate::context::Context;
use crate::screen::Next;
use cairnfall_training::{Attempt, Challenge};

/// What follows an attempt's outcome.
#[derive(Clone, Copy, PartialEq)]
pub enum After {
    /// A dialog, with stars or the cause of failure.
    Result,
    /// With no dialog, whatever [`Course::challenge`] is now: at once after a success, and after a failure once
    /// its cause has been shown for a moment.
    FlowOn,
    /// The solution is shown, and then the dialog.
    Demonstration,
}

/// How a course puts its challenges.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// A move can be undone, and a result has stars.
    Study,
    /// With neither.
    Test,
    /// A test whose prompt says it all, so that the goal and the pieces left are unsaid.
    Prompted,
}

impl Manner {
    pub fn allows_undo(self) -> bool {
        self == Self::Study
    }

    pub fn gives_stars(self) -> bool {
        self == Self::Study
    }

    pub fn states_goal(self) -> bool {
        self != Self::Prompted
    }
}

/// Supplies a [`ChallengeScreen`](super::ChallengeScreen) with challenges, and hears how they went.
pub trait Course {
    /// How tests know the screen.
    fn name(&self) -> &'static str {
        "challenge"
    }

    fn title(&self) -> String;

    /// A sentence or two of teaching, shown with the goal. It is asked for in every turn.
    fn prompt(&self, _attempt: &Attempt, _context: &Context) -> Option<String> {
        None
    }

    /// What to play now, asked as each attempt begins. While it is None, the screen waits and asks again.
    fn challenge(&self) -> Option<Challenge>;

    /// Called in every turn, for a slice of work such as making the next challenge.
    fn work(&mut self, _context: &mut Context) {}

    /// Called once for each outcome that the player reaches, and never for a demonstration.
    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After;

    /// For a course that judges for itself, asked after [`Self::conclude`]: whether it went well, and a sentence.
    fn verdict(&self, _attempt: &Attempt) -> Option<(bool, String)> {
        None
    }

    /// The player starts over, or skips, with no outcome reached.
    fn abandon(&mut self, _attempt: &Attempt, _context: &mut Context) {}

    /// The player has asked to see the solution.
    fn demonstrated(&mut self, _context: &mut Context) {}

    /// The label of the button that calls [`Self::advance`], when paused and in a result. None hides it.
    fn next_label(&self, _attempt: &Attempt) -> Option<&'static str> {
        None
    }

    /// Moves on to another challenge. `Next::Stay` plays it.
    fn advance(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// At most two labelled figures beside the well, such as a streak.
    fn figures(&self, _attempt: &Attempt) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Its own lines and buttons, at the end of the pause menu and of a result.
    fn widgets(&mut self, _attempt: &Attempt, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn manner(&self) -> Manner {
        Manner::Study
    }

    /// True spares a newcomer the card of controls.
    fn teaches_controls(&self) -> bool {
        false
    }

    /// The screen is closing: the last chance to save.
    fn leave(&mut self, _context: &mut Context) {}
}
