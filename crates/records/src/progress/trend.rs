//! Bests and medians over time, in whole numbers.

use super::{Discipline, Played};
use crate::{Leaderboard, Mark};
use cairnfall_rules::TICKS_PER_SECOND;

const DAY: u64 = 24 * 60 * 60;
/// 1970 began on a Thursday, this many days into a week.
const FIRST_WEEKDAY: u64 = 3;
/// A game with fewer pieces, or with no row, says nothing of its player's pace.
const LEAST_PIECES: u32 = 10;

/// Something that a player can get better at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// What the leaderboard ranks by: ticks or points.
    Result,
    /// Pieces a second, in hundredths.
    Pace,
    /// Rows of attack a minute, in hundredths.
    Attack,
    /// The percentage of judged pieces that were no fault.
    Finesse,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Result, Self::Pace, Self::Attack, Self::Finesse];

    /// None where it makes no sense.
    pub fn of(self, game: &Played) -> Option<u64> {
        let per_second = |count: u32, times: u64| {
            (u64::from(count) * times * u64::from(TICKS_PER_SECOND)).checked_div(game.ticks.into())
        };
        match self {
            Self::Result => game.result(),
            _ if game.pieces < LEAST_PIECES || game.rows == 0 => None,
            Self::Pace => per_second(game.pieces, 100),
            Self::Attack if game.discipline == Discipline::Race => None,
            Self::Attack => per_second(game.attack, 60 * 100),
            Self::Finesse => (100 * u64::from(game.judged - game.faults)).checked_div(game.judged.into()),
        }
    }
}

/// One person's games, oldest first, and each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub(crate) Vec<Played>);

/// How one skill has gone in one discipline. Times are seconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trend {
    pub is_less_better: bool,
    /// The time and the figure of every game that has one. There is at least one.
    pub games: Vec<(u64, u64)>,
    /// Those that beat all before them, so the last is `best`.
    pub bests: Vec<(u64, u64)>,
    /// Those in which something was played.
    pub weeks: Vec<Week>,
    pub best: u64,
    /// Of the last [`Self::RECENT`] games.
    pub recent_median: u64,
}

/// From Monday to Sunday, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Week {
    /// Counted from 1970.
    pub first_day: u32,
    /// When its middle game was played.
    pub middle: u64,
    pub games: usize,
    pub median: u64,
}

/// How a result compares with its player's other results in that discipline, under the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Past {
    pub games: u32,
    pub best: Option<Mark>,
    /// Of the last [`Trend::RECENT`].
    pub recent_median: Option<Mark>,
    /// The share of them that it beats, rounded down.
    pub beaten_percent: Option<u8>,
}

impl History {
    pub fn games(&self) -> &[Played] {
        &self.0
    }

    /// None if no game has that figure. Results under earlier rules are left out, as on a leaderboard, and
    /// so is all that was played under a player's own.
    pub fn trend(&self, discipline: Discipline, skill: Skill) -> Option<Trend> {
        let rule_set = Leaderboard::of(discipline, 0).map(|board| board.rule_set);
        self.trend_among(discipline, skill, &|game| skill != Skill::Result || Some(game.rule_set) == rule_set)
    }

    pub(crate) fn past(&self, own: &Played) -> Past {
        let is_other = |game: &Played| game.rule_set == own.rule_set && game.key() != own.key();
        let Some(trend) = self.trend_among(own.discipline, Skill::Result, &is_other) else {
            return Past::default();
        };
        let beaten =
            |result| trend.games.iter().filter(|game| beats(result, game.1, trend.is_less_better)).count();
        Past {
            games: trend.games.len() as u32,
            best: Some(own.discipline.mark(trend.best)),
            recent_median: Some(own.discipline.mark(trend.recent_median)),
            beaten_percent: own.result().map(|result| (100 * beaten(result) / trend.games.len()) as u8),
        }
    }

    fn trend_among(
        &self,
        discipline: Discipline,
        skill: Skill,
        counts: &dyn Fn(&Played) -> bool,
    ) -> Option<Trend> {
        let games = self
            .0
            .iter()
            .filter(|game| game.discipline == discipline && !game.has_own_rules() && counts(game));
        let games = games.filter_map(|game| Some((game.played_at, skill.of(game)?))).collect();
        Trend::of(games, skill == Skill::Result && discipline.is_timed())
    }
}

impl Trend {
    pub const RECENT: usize = 20;

    fn of(games: Vec<(u64, u64)>, is_less_better: bool) -> Option<Self> {
        let mut bests = vec![*games.first()?];
        for &game in &games {
            if beats(game.1, bests[bests.len() - 1].1, is_less_better) {
                bests.push(game);
            }
        }
        let week_of = |game: &(u64, u64)| (game.0 / DAY + FIRST_WEEKDAY) / 7;
        let weeks = games.chunk_by(|one, next| week_of(one) == week_of(next)).map(|week| Week {
            first_day: (7 * week_of(&week[0])).saturating_sub(FIRST_WEEKDAY).try_into().unwrap_or(u32::MAX),
            middle: week[week.len() / 2].0,
            games: week.len(),
            median: median(week),
        });
        let (weeks, best) = (weeks.collect(), bests[bests.len() - 1].1);
        let recent_median = median(&games[games.len().saturating_sub(Self::RECENT)..]);
        Some(Self { is_less_better, games, bests, weeks, best, recent_median })
    }
}

fn beats(one: u64, other: u64, is_less_better: bool) -> bool {
    if is_less_better { one < other } else { one > other }
}

/// Of an even number, halfway between the middle two, rounded down. There must be a game.
fn median(games: &[(u64, u64)]) -> u64 {
    // A heap costs the page far less code than a sort does.
    let heap: std::collections::BinaryHeap<u64> = games.iter().map(|game| game.1).collect();
    let figures = heap.into_sorted_vec();
    figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
}
