//! The one table of the ways to play whose games are compared with each other.

use crate::{Bout, Contest, Game, Mark, Summary};
use cairnfall_ornaments::Size;
use cairnfall_rules::{Finish, Measure, Mode};

/// A way to play whose games are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Discipline {
    Sprint,
    Sprint20,
    Sprint100,
    /// All days together.
    Daily,
    Marathon,
    Endless,
    Ultra,
    Dig,
    Dig18,
    Dig100,
    EndlessDig,
    Survival,
    Zen,
    Practice,
    /// Rounds of one against one, in a party too.
    Versus,
    Battle,
    Race,
    Ornaments(Size),
}

/// In the order that they are shown, each with its key and the number that names it in files.
const TABLE: [(Discipline, &str, u8); 20] = [
    (Discipline::Sprint, "sprint", 0),
    (Discipline::Sprint20, "sprint-20", 14),
    (Discipline::Sprint100, "sprint-100", 15),
    (Discipline::Daily, "daily", 1),
    (Discipline::Marathon, "marathon", 2),
    (Discipline::Endless, "endless", 3),
    (Discipline::Ultra, "ultra", 4),
    (Discipline::Dig, "dig", 5),
    (Discipline::Dig18, "dig-18", 16),
    (Discipline::Dig100, "dig-100", 17),
    (Discipline::EndlessDig, "dig-endless", 18),
    (Discipline::Survival, "survival", 19),
    (Discipline::Zen, "zen", 6),
    (Discipline::Practice, "practice", 7),
    (Discipline::Versus, "versus", 8),
    (Discipline::Battle, "battle", 9),
    (Discipline::Race, "race", 10),
    (Discipline::Ornaments(Size::Small), "ornaments-small", 11),
    (Discipline::Ornaments(Size::Medium), "ornaments-medium", 12),
    (Discipline::Ornaments(Size::Large), "ornaments-large", 13),
];

impl Discipline {
    /// In the order that they are shown.
    pub const ALL: [Self; TABLE.len()] = {
        let (mut all, mut index) = ([Self::Sprint; TABLE.len()], 0);
        while index < all.len() {
            all[index] = TABLE[index].0;
            index += 1;
        }
        all
    };

    /// As CSV and JSON spell it.
    pub fn key(self) -> &'static str {
        self.line().1
    }

    /// A mode that belongs to it, if it is falling blocks for one.
    pub fn mode(self) -> Option<Mode> {
        Some(match self {
            Self::Sprint => Mode::Sprint,
            Self::Sprint20 => Mode::Sprint20,
            Self::Sprint100 => Mode::Sprint100,
            Self::Daily => Mode::Daily { day: 0 },
            Self::Marathon => Mode::Marathon { start_level: 1, endless: false },
            Self::Endless => Mode::Marathon { start_level: 1, endless: true },
            Self::Ultra => Mode::Ultra,
            Self::Dig => Mode::Dig,
            Self::Dig18 => Mode::Dig18,
            Self::Dig100 => Mode::Dig100,
            Self::EndlessDig => Mode::EndlessDig,
            Self::Survival => Mode::Survival,
            Self::Zen => Mode::Zen,
            Self::Practice => Mode::Practice(Box::default()),
            Self::Versus | Self::Battle | Self::Race | Self::Ornaments(_) => return None,
        })
    }

    /// Whether each of its games is one round of a match.
    pub fn is_match(self) -> bool {
        matches!(self, Self::Versus | Self::Battle | Self::Race)
    }

    /// What its results are, as [`cairnfall_rules::ModeSpec::ranked_by`] has it. Points where it has none.
    pub fn measure(self) -> Measure {
        match self {
            Self::Sprint | Self::Sprint20 | Self::Sprint100 | Self::Daily => Measure::Time,
            Self::Dig | Self::Dig18 | Self::Dig100 => Measure::Time,
            Self::EndlessDig => Measure::Rubble,
            Self::Survival => Measure::Endurance,
            _ => Measure::Points,
        }
    }

    /// `result` as its leaderboard has it.
    pub fn mark(self, result: u64) -> Mark {
        if self.is_timed() { Mark::Time(result as u32) } else { Mark::Points(result) }
    }

    /// Whether the shortest time wins.
    pub(crate) fn is_timed(self) -> bool {
        self.measure() == Measure::Time
    }

    pub(crate) fn number(self) -> u64 {
        self.line().2.into()
    }

    pub(crate) fn numbered(number: u64) -> Option<Self> {
        TABLE.iter().find(|line| u64::from(line.2) == number).map(|line| line.0)
    }

    fn line(self) -> (Self, &'static str, u8) {
        TABLE[TABLE.iter().take_while(|line| line.0 != self).count()]
    }

    /// None for a mode that is neither ranked nor free play.
    pub(crate) fn of_mode(mode: &Mode) -> Option<Self> {
        let spec = mode.spec();
        match mode {
            _ if spec.ranked_by.is_none() && !spec.allows_undo => None,
            Mode::Marathon { endless: true, .. } => Some(Self::Endless),
            _ => TABLE.iter().find(|line| line.1 == spec.key).map(|line| line.0),
        }
    }

    /// None for a match.
    pub(super) fn of_game(summary: &Summary) -> Option<Self> {
        match &summary.game {
            Game::Solo(solo) => Self::of_mode(&solo.mode),
            Game::Ornaments(ornaments) => Some(Self::Ornaments(ornaments.size)),
            Game::Match(_) => None,
        }
    }

    pub(super) fn of_round(bout: &Bout) -> Self {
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
