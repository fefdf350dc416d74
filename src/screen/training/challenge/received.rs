//! A challenge that came by a friend's link.

use super::{After, Course};
use crate::context::Context;
use crate::draw::Text;
use crate::screen::Next;
use cairnfall_training::{Attempt, Challenge};

pub struct Received(pub Challenge);

impl Course for Received {
    fn title(&self) -> String {
        crate::words::challenge::title(&self.0)
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(self.0.clone())
    }

    fn conclude(&mut self, _attempt: &Attempt, _context: &mut Context) -> After {
        After::Result
    }

    fn widgets(&mut self, attempt: &Attempt, context: &mut Context) -> Next {
        if self.0.solution.is_empty() && !attempt.is_success() {
            context.ui.prose(say!(challenge_unsolved), Text::NOTE.centered());
        }
        Next::Stay
    }
}
