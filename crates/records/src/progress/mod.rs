//! What is left of a game once its replay has gone, and what many of them show.

mod discipline;
pub(crate) mod page;
pub(crate) mod survey;
mod trend;

pub use discipline::Discipline;
pub use trend::{History, Past, Skill, Trend, Week};

use cairnfall_rules::RuleSet;

/// One person's game, or their part in one round of a match, in a few numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    pub discipline: Discipline,
    pub rule_set: u16,
    /// Seconds since 1970.
    pub played_at: u64,
    /// It was not given up.
    pub has_ended: bool,
    /// It counts for a leaderboard.
    pub is_ranked: bool,
    pub was_continued: bool,
    pub ticks: u32,
    pub score: u64,
    pub rows: u32,
    /// In Ornaments, swaps.
    pub pieces: u32,
    /// In rows, before any handicap or cancelling.
    pub attack: u32,
    /// How many pieces were judged for finesse, and how many of those were faults.
    pub judged: u32,
    pub faults: u32,
    /// In a round, from 1, among this many players or teams. A draw has one side. Both are 0 in a game for one.
    pub place: u8,
    pub sides: u8,
    /// Stands for the seed and the discipline.
    pub(crate) deal: u64,
    /// Stands for the first moves, which tell a continued game from others of its deal.
    pub(crate) opening: u16,
}

impl Played {
    /// Its time in ticks or its score, if it is ranked.
    pub fn result(&self) -> Option<u64> {
        let is_in_ticks = self.discipline.measure().is_in_ticks();
        self.is_ranked.then(|| if is_in_ticks { self.ticks.into() } else { self.score })
    }

    /// Whether it was played under rules that a player chose, which make its figures no match for the others'.
    pub fn has_own_rules(&self) -> bool {
        self.rule_set == RuleSet::UNNUMBERED
    }

    pub fn is_win(&self) -> bool {
        self.place == 1 && self.sides > 1
    }

    /// In order of time. A header tells all of it.
    pub(crate) fn key(&self) -> [u64; 3] {
        [self.played_at, self.deal, self.ticks.into()]
    }
}
