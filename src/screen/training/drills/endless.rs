//! A drill as a course: one challenge flows into the next, and the longest streak is kept.

use crate::audio::Sound;
use crate::context::Context;
use crate::input::{Control, Device};
use crate::screen::Next;
use crate::screen::training::{After, Course, Manner};
use crate::settings::{Purpose, Set, TouchScheme};
use crate::words;
use cairnfall_training::drills::{Drill, Run, Verdict};
use cairnfall_training::{Attempt, Challenge};

/// Each drill's best streak, under its key.
pub const TOPIC: &str = "drills";

pub struct Endless {
    drill: Drill,
    run: Run,
    verdict: Verdict,
    best: u32,
    /// There is a best that this streak has yet to pass.
    is_chasing: bool,
}

/// A drill's title, and a line about it.
pub fn words(drill: Drill) -> (&'static str, &'static str) {
    match drill {
        Drill::Finesse => (say!(drills_finesse), say!(drills_finesse_about)),
        Drill::FourWide => (say!(drills_four_wide), say!(drills_four_wide_about)),
        Drill::Slots => (say!(drills_slots), say!(drills_slots_about)),
        _ => (say!(drills_perfect), say!(drills_perfect_about)),
    }
}

impl Endless {
    pub fn new(drill: Drill, context: &Context) -> Self {
        let run = Run::new(drill, context.random_seed(), turns_one_way(context));
        let best = context.marks(TOPIC).get(drill.key()).unwrap_or(0);
        Self { drill, run, verdict: Verdict::Solved, best, is_chasing: best > 0 }
    }

    /// A best is written as it is reached, since a drill has no end at which to save.
    fn count(&mut self, streak: u32, context: &mut Context) {
        context.ui.announce(say!(drills_streak_is, count = streak));
        if streak <= self.best {
            self.is_chasing = true;
            return;
        }
        context.raise_mark(TOPIC, self.drill.key(), streak);
        // Another tab may have done better meanwhile.
        self.best = context.marks(TOPIC).get(self.drill.key()).unwrap_or(0).max(streak);
        if self.best == streak && std::mem::take(&mut self.is_chasing) {
            context.ui.announce(say!(solo_new_best));
            context.audio.play(Sound::LevelUp);
        }
    }
}

impl Course for Endless {
    fn name(&self) -> &'static str {
        "drill"
    }

    fn title(&self) -> String {
        words(self.drill).0.to_owned()
    }

    fn prompt(&self, _attempt: &Attempt, _context: &Context) -> Option<String> {
        (self.manner() == Manner::Prompted).then(|| words(self.drill).1.to_owned())
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(self.run.challenge().clone())
    }

    fn work(&mut self, context: &mut Context) {
        self.run.turn_one_way(turns_one_way(context));
        self.run.work();
        crate::platform::announce(|| {
            let solution = &self.run.challenge().solution;
            serde_json::json!({ "streak": self.run.streak(), "best": self.best, "solution": solution })
        });
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        self.verdict = self.run.conclude(attempt);
        match self.verdict {
            Verdict::Solved => self.count(self.run.streak(), context),
            Verdict::DeadEnd { streak } => self.count(streak, context),
            Verdict::Missed | Verdict::Excused => {}
        }
        After::FlowOn
    }

    fn verdict(&self, attempt: &Attempt) -> Option<(bool, String)> {
        let words = match (self.verdict, self.drill) {
            (Verdict::Missed, Drill::Finesse) => {
                let solution = attempt.challenge().solution.iter();
                let presses = solution.map(|&action| words::challenge::press(action).to_owned());
                say!(
                    drills_fewest,
                    presses = presses.reduce(|first, second| say!(drills_list, first, second))?
                )
            }
            (Verdict::Missed, Drill::FourWide) => say!(drills_no_row).to_owned(),
            (Verdict::DeadEnd { .. }, _) => say!(drills_dead_end).to_owned(),
            (Verdict::Excused, _) => say!(drills_excused).to_owned(),
            _ => return None,
        };
        Some((false, words))
    }

    fn abandon(&mut self, _attempt: &Attempt, _context: &mut Context) {
        self.run.break_streak();
    }

    fn demonstrated(&mut self, _context: &mut Context) {
        self.run.break_streak();
    }

    fn next_label(&self, _attempt: &Attempt) -> Option<&'static str> {
        Some(say!(drills_another))
    }

    fn advance(&mut self, _context: &mut Context) -> Next {
        self.run.skip();
        Next::Stay
    }

    fn figures(&self, _attempt: &Attempt) -> Vec<(&'static str, String)> {
        vec![(say!(drills_streak), self.run.streak().to_string()), (say!(well_best), self.best.to_string())]
    }

    fn manner(&self) -> Manner {
        if matches!(self.drill, Drill::Finesse | Drill::FourWide) { Manner::Prompted } else { Manner::Test }
    }
}

fn turns_one_way(context: &Context) -> bool {
    let (settings, left_turn) = (&context.settings, Purpose::Control(Control::Anticlockwise));
    match context.input.last_device() {
        Device::Touch => {
            settings.touch.scheme == TouchScheme::Buttons && !settings.touch.buttons.has_left_turn
        }
        Device::Gamepad => settings.bindings.switches(Set::Gamepad, left_turn).next().is_none(),
        _ => settings.bindings.switches(Set::Keys, left_turn).next().is_none(),
    }
}
