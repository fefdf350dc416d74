//! The daily puzzle: one perfect clear for each UTC day.

use crate::context::Context;
use crate::draw::Text;
use crate::screen::Next;
use crate::screen::training::{After, ChallengeScreen, Course, Manner};
use crate::store::training::Marks;
use crate::words;
use cairnfall_training::perfect::Dealer;
use cairnfall_training::{Attempt, Challenge};

/// `tries-DAY` counts a day's tries up to its solving, and `solved-DAY` is the streak that ended with that day.
const TOPIC: &str = "daily";
const TRIES_BEFORE_HELP: u32 = 3;
const HOUR: u64 = 60 * 60;

/// How a person stands with one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub is_solved: bool,
    pub tries: u32,
    /// Days in a row, up to this one or, while it is unsolved, the one before.
    pub streak: u32,
}

impl Standing {
    fn of(day: u32, marks: &Marks) -> Self {
        let solved = |day| marks.get(&format!("solved-{day}"));
        let is_solved = solved(day).is_some();
        // Old marks are dropped, and a day can be solved after the next, so no one mark holds the streak.
        let days = (0..day + u32::from(is_solved)).rev().map_while(solved);
        let streak = days.zip(0..).map(|(streak, days_since)| streak.saturating_add(days_since)).max();
        Self {
            is_solved,
            tries: marks.get(&format!("tries-{day}")).unwrap_or(0),
            streak: streak.unwrap_or(0),
        }
    }
}

/// With today's puzzle, for whoever is playing.
pub fn standing(context: &Context) -> Standing {
    Standing::of(context.today(), &context.marks(TOPIC))
}

pub fn screen(context: &mut Context) -> ChallengeScreen {
    ChallengeScreen::new(Daily::new(context), context)
}

/// Today's puzzle, if that is what a link holds.
pub fn for_link(linked: &Challenge, context: &mut Context) -> Option<ChallengeScreen> {
    let daily = Daily::new(context);
    let is_same = Challenge { title: daily.puzzle.title.clone(), ..linked.clone() } == daily.puzzle;
    is_same.then(|| ChallengeScreen::new(daily, context))
}

struct Daily {
    day: u32,
    puzzle: Challenge,
    standing: Standing,
    /// Midnight has passed since it was opened.
    is_old: bool,
}

impl Daily {
    fn new(context: &Context) -> Self {
        let day = context.today();
        Self { day, puzzle: Dealer::daily(day).finish(), standing: standing(context), is_old: false }
    }

    fn count_try(&mut self, is_success: bool, context: &mut Context) {
        let day = self.day;
        let before = Standing::of(day, &context.marks(TOPIC));
        if !before.is_solved {
            context.raise_mark(TOPIC, &format!("tries-{day}"), before.tries.saturating_add(1));
            if is_success {
                context.raise_mark(TOPIC, &format!("solved-{day}"), before.streak.saturating_add(1));
            }
        }
        self.standing = Standing::of(day, &context.marks(TOPIC));
    }

    fn share(&self, context: &mut Context) {
        let title = self.title().chars().take(Challenge::MAX_TITLE).collect();
        let site = context.site();
        let link = Challenge { title, ..self.puzzle.clone() }.link(site.as_deref().unwrap_or_default());
        match site {
            Some(_) => context.share(&link, say!(share_link_copied)),
            None => context.copy(&link, say!(editor_copied)),
        }
    }
}

impl Course for Daily {
    fn name(&self) -> &'static str {
        "daily puzzle"
    }

    fn title(&self) -> String {
        say!(drills_daily_of, date = words::date(self.day))
    }

    fn challenge(&self) -> Option<Challenge> {
        let mut puzzle = self.puzzle.clone();
        if !self.standing.is_solved && self.standing.tries < TRIES_BEFORE_HELP {
            puzzle.solution.clear();
        }
        Some(puzzle)
    }

    fn work(&mut self, context: &mut Context) {
        let was_old = std::mem::replace(&mut self.is_old, self.day != context.today());
        if self.is_old && !was_old && !self.standing.is_solved {
            context.ui.toast(say!(drills_new_day));
        }
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        self.count_try(attempt.is_success(), context);
        After::Result
    }

    fn verdict(&self, attempt: &Attempt) -> Option<(bool, String)> {
        let Standing { tries, streak, .. } = self.standing;
        attempt.is_success().then(|| {
            let (first, second) =
                (say!(drills_solved_in, count = tries), say!(drills_days_in_a_row, count = streak));
            (true, say!(sentences, first, second))
        })
    }

    fn abandon(&mut self, attempt: &Attempt, context: &mut Context) {
        if attempt.locks().next().is_some() {
            self.count_try(false, context);
        }
    }

    fn next_label(&self, _attempt: &Attempt) -> Option<&'static str> {
        self.is_old.then(|| say!(drills_today))
    }

    fn advance(&mut self, context: &mut Context) -> Next {
        *self = Self::new(context);
        Next::Stay
    }

    fn figures(&self, attempt: &Attempt) -> Vec<(&'static str, String)> {
        let Standing { is_solved, tries, streak } = self.standing;
        let this_try = tries.saturating_add((!is_solved && attempt.outcome().is_none()).into());
        vec![(say!(drills_try), this_try.to_string()), (say!(drills_days), streak.to_string())]
    }

    fn widgets(&mut self, _attempt: &Attempt, context: &mut Context) -> Next {
        if context.ui.button("share", say!(drills_share)) {
            self.share(context);
        }
        if self.standing.is_solved && !self.is_old {
            let hours = 24 - context.clock.unix_seconds() / HOUR % 24;
            context.ui.prose(&say!(drills_next_in, count = hours), Text::NOTE.centered());
        }
        Next::Stay
    }

    fn manner(&self) -> Manner {
        Manner::Test
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(day: u32, solved: &[(u32, u32)]) -> u32 {
        let mut marks = Marks::default();
        solved.iter().for_each(|&(day, streak)| _ = marks.raise(&format!("solved-{day}"), streak));
        Standing::of(day, &marks).streak
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_outlives_its_oldest_marks() {
        assert_eq!([9, 10, 11].map(|day| streak(day, &[(8, 700), (9, 701)])), [701, 701, 0]);
        assert_eq!(streak(0, &[]), 0);
    }

    #[test]
    fn a_day_that_is_solved_late_joins_two_streaks() {
        assert_eq!(streak(10, &[(8, 4), (10, 1), (9, 5)]), 6);
    }
}
