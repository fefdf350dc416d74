//! Which games compete with which, and which is better.

use crate::{Discipline, Game, SoloSummary, Summary};
use cairnfall_ornaments::Size;
use cairnfall_rules::{Ending, Measure, Mode, RULE_SET, RuleSet};
use std::cmp::Ordering;

/// A game with no time to beat that was left early counts from this many rows: enough to tell it from a restart.
const LEAST_UNFINISHED_ROWS: u32 = 10;

/// A family of leaderboards. [`Leaderboard::discipline`] tells its members apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    /// Of any length.
    Sprint,
    /// Each day has its own, counted from 1970.
    Daily {
        day: u32,
    },
    /// To 150 rows, from any starting level.
    Marathon,
    /// A Marathon with no goal.
    Endless,
    Ultra,
    /// Of any length, and Survival.
    Dig,
    Ornaments(Size),
}

/// One table of results. A change of rules starts new tables and leaves the old ones standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Leaderboard {
    pub contest: Contest,
    pub discipline: Discipline,
    pub rule_set: u16,
}

impl Leaderboard {
    /// How many results it shows.
    pub const PLACES: usize = 10;

    /// The first of its family, such as the Sprint of 40 rows, under today's rules.
    pub fn new(contest: Contest) -> Self {
        let is_ornaments = matches!(contest, Contest::Ornaments(_));
        let rule_set = if is_ornaments { cairnfall_ornaments::RULE_SET } else { RULE_SET };
        Self { contest, discipline: contest.into(), rule_set }
    }

    /// All that can be entered on `day`, in the order that they are shown.
    pub fn all(day: u32) -> impl Iterator<Item = Self> {
        Discipline::ALL.into_iter().filter_map(move |discipline| Self::of(discipline, day))
    }

    /// Under today's rules. None for a discipline that is not ranked. Only the Daily Sprint heeds `day`.
    pub fn of(discipline: Discipline, day: u32) -> Option<Self> {
        use Discipline::*;
        let contest = match discipline {
            Sprint | Sprint20 | Sprint100 => Contest::Sprint,
            Daily => Contest::Daily { day },
            Marathon => Contest::Marathon,
            Endless => Contest::Endless,
            Ultra => Contest::Ultra,
            Dig | Dig18 | Dig100 | EndlessDig | Survival => Contest::Dig,
            Ornaments(size) => Contest::Ornaments(size),
            Zen | Practice | Versus | Battle | Race => return None,
        };
        Some(Self { discipline, ..Self::new(contest) })
    }

    /// None for a mode that is not ranked.
    pub fn for_mode(mode: &Mode) -> Option<Self> {
        Self::of(Discipline::of_mode(mode)?, if let Mode::Daily { day } = *mode { day } else { 0 })
    }

    /// The one of [`Self::all`] that has this [key](Self::key).
    pub fn from_key(key: &str, day: u32) -> Option<Self> {
        Self::all(day).find(|board| board.key() == key)
    }

    /// As JSON spells it, such as `ultra` or `sprint-20`. Every day's Sprint is `daily`.
    pub fn key(self) -> &'static str {
        self.discipline.key()
    }

    /// Of a Daily Sprint.
    pub fn day(self) -> Option<u32> {
        if let Contest::Daily { day } = self.contest { Some(day) } else { None }
    }

    /// A mode that enters it. None for Ornaments.
    pub fn mode(self) -> Option<Mode> {
        self.day().map(|day| Mode::Daily { day }).or_else(|| self.discipline.mode())
    }

    /// Whether its marks' [amounts](Mark::amount) are ticks, and not a score.
    pub fn is_in_ticks(self) -> bool {
        self.discipline.measure().is_in_ticks()
    }
}

/// What a game is ranked by. The better of two compares as less, so sorting puts it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// In ticks.
    Time(u32),
    /// Whatever is better for being more, as [`Discipline::measure`] says: points, rows of rubble, or ticks lasted.
    Points(u64),
}

impl Mark {
    pub fn amount(self) -> u64 {
        match self {
            Self::Time(ticks) => ticks.into(),
            Self::Points(points) => points,
        }
    }

    /// Of two marks of one kind, the better has the lower key.
    pub(crate) fn sort_key(self) -> u64 {
        match self {
            Self::Time(ticks) => ticks.into(),
            Self::Points(points) => !points,
        }
    }
}

impl Ord for Mark {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |mark: &Self| (matches!(mark, Self::Points(_)), mark.sort_key());
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Mark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Summary {
    /// Where this game competes and with what. None if it does not count.
    pub fn ranking(&self) -> Option<(Leaderboard, Mark)> {
        let (board, mark) = match &self.game {
            Game::Solo(solo) if self.rule_set != RuleSet::UNNUMBERED => {
                (Leaderboard::for_mode(&solo.mode)?, solo.mark()?)
            }
            Game::Ornaments(game) if game.is_over => {
                (Leaderboard::new(Contest::Ornaments(game.size)), Mark::Points(game.score))
            }
            Game::Solo(_) | Game::Ornaments(_) | Game::Match(_) => return None,
        };
        let has_true_clock = !(self.was_continued && board.is_in_ticks());
        (self.is_by_humans() && has_true_clock)
            .then_some((Leaderboard { rule_set: self.rule_set, ..board }, mark))
    }
}

impl SoloSummary {
    /// Its result, if it has one, whether or not it may enter a leaderboard.
    pub fn mark(&self) -> Option<Mark> {
        let board = Leaderboard::for_mode(&self.mode)?;
        let counts = match board.discipline.measure() {
            Measure::Time => self.ending == Some(Ending::Finished),
            _ => self.ending.is_some() || self.rows >= LEAST_UNFINISHED_ROWS,
        };
        let result = if board.is_in_ticks() { self.ticks.into() } else { self.score };
        counts.then(|| board.discipline.mark(result))
    }
}
