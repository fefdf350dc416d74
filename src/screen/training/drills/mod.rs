//! Drills without end, and the daily puzzle.

pub mod daily;
mod endless;

use super::ChallengeScreen;
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::store::training::Marks;
use cairnfall_training::drills::Drill;
use endless::Endless;

pub struct DrillsMenu {
    bests: Marks,
    /// The day that `puzzle` is of.
    day: u32,
    puzzle: daily::Standing,
}

impl DrillsMenu {
    pub fn new(context: &Context) -> Self {
        Self { bests: context.marks(endless::TOPIC), day: context.today(), puzzle: daily::standing(context) }
    }
}

impl Screen for DrillsMenu {
    fn name(&self) -> &'static str {
        "drills"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.day != context.today() {
            *self = Self::new(context);
        }
        context.ui.page("drills", say!(drills_title));
        let about = match self.puzzle.streak {
            0 => say!(drills_daily_about).to_owned(),
            count => say!(drills_days_in_a_row, count),
        };
        let state =
            if self.puzzle.is_solved { say!(drills_solved).to_owned() } else { crate::words::date(self.day) };
        let is_chosen = context.ui.entry("puzzle", say!(drills_daily), &about, &state);
        let mut next = is_chosen.then(|| daily::screen(context));
        for drill in Drill::ALL {
            let (title, about) = endless::words(drill);
            let best = self.bests.get(drill.key()).map(|count| say!(drills_best, count)).unwrap_or_default();
            if context.ui.entry(drill.key(), title, about, &best) {
                next = Some(ChallengeScreen::new(Endless::new(drill, context), context));
            }
        }
        Next::from(next).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
