//! Playing the lessons, one after another.

use super::Stars;
use crate::context::Context;
use crate::screen::Next;
use crate::screen::training::{After, Course};
use crate::words;
use cairnfall_training::lessons::Lesson;
use cairnfall_training::{Attempt, Challenge};
use std::cell::Cell;
use std::rc::Rc;

pub struct Climb {
    place: usize,
    lesson: &'static Lesson,
    challenge: Challenge,
    /// Tells the map where to open again.
    last_played: Rc<Cell<Option<usize>>>,
}

impl Climb {
    /// None beyond the last lesson.
    pub fn at(place: usize, last_played: &Rc<Cell<Option<usize>>>) -> Option<Self> {
        let lesson = Lesson::all().nth(place)?;
        last_played.set(Some(place));
        Some(Self { place, lesson, challenge: lesson.challenge(), last_played: last_played.clone() })
    }
}

impl Course for Climb {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn title(&self) -> String {
        super::numbered(self.place, self.lesson)
    }

    fn prompt(&self, _: &Attempt, _: &Context) -> Option<String> {
        Some(words::lesson_tip(self.lesson).to_owned())
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(self.challenge.clone())
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        if attempt.is_success() {
            Stars::award(self.lesson, attempt.stars(), context);
        }
        After::Result
    }

    fn next_label(&self, attempt: &Attempt) -> Option<&'static str> {
        match Lesson::all().nth(self.place + 1) {
            Some(_) => Some(say!(map_next)),
            None => attempt.is_success().then(|| say!(map_return)),
        }
    }

    fn advance(&mut self, _: &mut Context) -> Next {
        let Some(next) = Self::at(self.place + 1, &self.last_played) else { return Next::Pop };
        *self = next;
        Next::Stay
    }
}
