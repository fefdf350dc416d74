//! What is left of a game once its replay has gone, and what many of them show.

pub(crate) mod page;
pub(crate) mod survey;
mod trend;

pub use trend::{History, Past, Skill, Trend, Week};

use crate::{Bout, Contest, Game, Leaderboard, Mark, Summary};
use cairnfall_ornaments::Size;
use cairnfall_rules::{Finish, Mode};

/// A way to play whose games are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Discipline {
    Sprint,
    /// All days together.
    Daily,
    Marathon,
    Endless,
    Ultra,
    Dig,
    Zen,
    Practice,
    /// Rounds of one against one, in a party too.
    Versus,
    Battle,
    Race,
    Ornaments(Size),
}

impl Discipline {
    /// In the order that they are shown. Files name one by its place here, so a new one goes last.
    pub const ALL: [Self; 14] = [
        Self::Sprint,
        Self::Daily,
        Self::Marathon,
        Self::Endless,
        Self::Ultra,
        Self::Dig,
        Self::Zen,
        Self::Practice,
        Self::Versus,
        Self::Battle,
        Self::Race,
        Self::Ornaments(Size::Small),
        Self::Ornaments(Size::Medium),
        Self::Ornaments(Size::Large),
    ];

    /// A mode that belongs to it, if it is falling blocks for one.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Zen => Some(Mode::Zen),
            Self::Practice => Some(Mode::Practice(Box::default())),
            _ => self.contest()?.mode(),
        }
    }

    /// Whether each of its games is one round of a match.
    pub fn is_match(self) -> bool {
        matches!(self, Self::Versus | Self::Battle | Self::Race)
    }

    /// `result` as its leaderboard has it.
    pub fn mark(self, result: u64) -> Mark {
        if self.is_timed() { Mark::Time(result as u32) } else { Mark::Points(result) }
    }

    pub(crate) fn is_timed(self) -> bool {
        matches!(self, Self::Sprint | Self::Daily | Self::Dig)
    }

    pub(crate) fn number(self) -> u64 {
        Self::ALL.iter().take_while(|&&other| other != self).count() as u64
    }

    fn contest(self) -> Option<Contest> {
        Contest::all(0).find(|&contest| Self::from(contest) == self)
    }

    /// None for a match, and for a mode that is neither ranked nor free play.
    fn of_game(summary: &Summary) -> Option<Self> {
        match &summary.game {
            Game::Solo(solo) => match solo.mode {
                Mode::Zen | Mode::ZenFrom(_) => Some(Self::Zen),
                Mode::Practice(_) => Some(Self::Practice),
                _ => Leaderboard::for_mode(&solo.mode).map(|board| board.contest.into()),
            },
            Game::Ornaments(ornaments) => Some(Self::Ornaments(ornaments.size)),
            Game::Match(_) => None,
        }
    }

    fn of_round(bout: &Bout) -> Self {
        match bout.finish() {
            None => Self::Versus,
            Some(Finish::LastStanding) => Self::Battle,
            Some(Finish::Rows(_)) => Self::Race,
        }
    }
}

impl From<Contest> for Discipline {
    fn from(contest: Contest) -> Self {
        match contest {
            Contest::Sprint => Self::Sprint,
            Contest::Daily { .. } => Self::Daily,
            Contest::Marathon => Self::Marathon,
            Contest::Endless => Self::Endless,
            Contest::Ultra => Self::Ultra,
            Contest::Dig => Self::Dig,
            Contest::Ornaments(size) => Self::Ornaments(size),
        }
    }
}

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
        self.is_ranked.then(|| if self.discipline.is_timed() { self.ticks.into() } else { self.score })
    }

    pub fn is_win(&self) -> bool {
        self.place == 1 && self.sides > 1
    }

    /// In order of time. A header tells all of it.
    pub(crate) fn key(&self) -> [u64; 3] {
        [self.played_at, self.deal, self.ticks.into()]
    }
}
