//! The ways to play alone. [`Mode::spec`] is the one table of what sets them apart.

use crate::board::{DIG_DEPTH, Supply};
use crate::holes::rubble;
use crate::{Board, BoardRules, Pace, Position, RuleSet, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A way to play alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mode {
    /// For points, faster every ten rows: to 150 rows, or until the stack tops out.
    Marathon {
        start_level: u8,
        endless: bool,
    },
    /// Forty rows against the clock.
    Sprint,
    /// For points, in two minutes.
    Ultra,
    /// Ten rows of garbage against the clock.
    Dig,
    /// No gravity and no goal.
    Zen,
    /// A Sprint whose seed is the UTC date, as days since 1970.
    Daily {
        day: u32,
    },
    /// From a given position, with no goal.
    Practice(Box<Position>),
    /// Zen, going on from where a game too long for one replay was cut.
    ZenFrom(Box<Position>),
    Sprint20,
    Sprint100,
    /// A Dig whose rubble is made good from below until 18 rows have come.
    Dig18,
    Dig100,
    /// For rows of rubble, which never runs out.
    EndlessDig,
    /// For as long as possible, while rubble rises ever faster.
    Survival,
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Clearing this many.
    Rows(u32),
    /// Clearing all that the well began with, and all that is to come.
    Garbage,
    /// Lasting this long.
    Ticks(u32),
    /// Nothing.
    Endless,
}

/// What a result is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The least, to reach the goal.
    Time,
    Points,
    /// The most rows of it cleared.
    Rubble,
    /// The longest time before topping out.
    Endurance,
}

impl Measure {
    pub fn is_in_ticks(self) -> bool {
        matches!(self, Self::Time | Self::Endurance)
    }
}

/// One mode's line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeSpec<'a> {
    /// As commands, addresses and JSON spell it.
    pub key: &'static str,
    /// As the menu has it, for all of its lengths.
    pub title: &'static str,
    /// In place of the title, where two leaderboards share that.
    pub board_title: Option<&'static str>,
    pub description: &'static str,
    pub board: BoardRules,
    pub goal: Goal,
    /// None if it has no leaderboard.
    pub ranked_by: Option<Measure>,
    pub allows_undo: bool,
    /// Starting again deals the same pieces.
    pub repeats_pieces: bool,
    pub is_on_menu: bool,
    /// In place of any that the game is given.
    pub(crate) seed: Option<u64>,
    start: Start<'a>,
    supply: Option<Supply>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start<'a> {
    Level(u8),
    Rubble { rows: u8 },
    Position(&'a Position),
}

/// What a mode has unless its line says otherwise.
const PLAIN: ModeSpec = ModeSpec {
    key: "",
    title: "",
    board_title: None,
    description: "",
    board: BoardRules { pace: Pace::Steady, ..BoardRules::DEFAULT },
    goal: Goal::Endless,
    ranked_by: None,
    allows_undo: false,
    repeats_pieces: false,
    is_on_menu: true,
    seed: None,
    start: Start::Level(1),
    supply: None,
};

impl Mode {
    pub const ULTRA_TICKS: u32 = 120 * TICKS_PER_SECOND;
    /// Those from which a Marathon is ranked. A higher level multiplies the score and is no faster.
    pub const START_LEVELS: RangeInclusive<u8> = 1..=20;

    /// The modes on the menu, in order, with these settings for those that have any, and at their usual lengths.
    pub fn menu(start_level: u8, endless: bool, day: u32) -> Vec<Self> {
        vec![
            Self::Marathon { start_level, endless },
            Self::Sprint,
            Self::Ultra,
            Self::Dig,
            Self::Survival,
            Self::Daily { day },
            Self::Zen,
            Self::Practice(Box::default()),
        ]
    }

    /// The [menu](Self::menu) with every length of each mode: one mode for each key.
    pub fn all(start_level: u8, endless: bool, day: u32) -> Vec<Self> {
        let mut modes = Vec::new();
        for mode in Self::menu(start_level, endless, day) {
            match mode.lengths() {
                [] => modes.push(mode),
                lengths => modes.extend_from_slice(lengths),
            }
        }
        modes
    }

    /// The modes that share its place on the menu, itself included, shortest first. Empty if it has that alone.
    pub fn lengths(&self) -> &'static [Self] {
        static SPRINTS: [Mode; 3] = [Mode::Sprint20, Mode::Sprint, Mode::Sprint100];
        static DIGS: [Mode; 4] = [Mode::Dig, Mode::Dig18, Mode::Dig100, Mode::EndlessDig];
        [&SPRINTS[..], &DIGS].into_iter().find(|lengths| lengths.contains(self)).unwrap_or_default()
    }

    /// The rows that a Sprint or Dig asks for. None for one without end, and for other modes.
    pub fn length(&self) -> Option<u32> {
        let spec = self.spec();
        match (spec.ranked_by?, spec.goal, spec.supply) {
            (Measure::Time, Goal::Rows(rows), _) => Some(rows),
            (Measure::Time, _, Some(Supply::Rows(below))) => Some(u32::from(DIG_DEPTH) + below),
            (Measure::Time, ..) => Some(DIG_DEPTH.into()),
            _ => None,
        }
    }

    pub fn spec(&self) -> ModeSpec<'_> {
        match self {
            &Self::Marathon { start_level, endless } => ModeSpec {
                key: "marathon",
                title: "Marathon",
                board_title: endless.then_some("Endless Marathon"),
                description: "Faster every ten rows",
                board: BoardRules { previews: 3, pace: Pace::ByRows, ..PLAIN.board },
                goal: if endless { Goal::Endless } else { Goal::Rows(150) },
                ranked_by: Self::START_LEVELS.contains(&start_level).then_some(Measure::Points),
                start: Start::Level(start_level),
                ..PLAIN
            },
            Self::Sprint => ModeSpec {
                key: "sprint",
                title: "Sprint",
                description: "Forty rows against the clock",
                goal: Goal::Rows(40),
                ranked_by: Some(Measure::Time),
                ..PLAIN
            },
            Self::Ultra => ModeSpec {
                key: "ultra",
                title: "Ultra",
                description: "Two minutes to score",
                goal: Goal::Ticks(Self::ULTRA_TICKS),
                ranked_by: Some(Measure::Points),
                ..PLAIN
            },
            Self::Dig => ModeSpec {
                key: "dig",
                title: "Dig",
                description: "Clear ten rows of rubble",
                goal: Goal::Garbage,
                ranked_by: Some(Measure::Time),
                start: Start::Rubble { rows: DIG_DEPTH },
                ..PLAIN
            },
            Self::Sprint20 => ModeSpec {
                key: "sprint-20",
                board_title: Some("Sprint 20"),
                description: "20 rows against the clock",
                goal: Goal::Rows(20),
                ..Self::Sprint.spec()
            },
            Self::Sprint100 => ModeSpec {
                key: "sprint-100",
                board_title: Some("Sprint 100"),
                description: "100 rows against the clock",
                goal: Goal::Rows(100),
                ..Self::Sprint.spec()
            },
            Self::Dig18 => ModeSpec {
                key: "dig-18",
                board_title: Some("Dig 18"),
                description: "Clear 18 rows of rubble",
                supply: Some(Supply::Rows(18 - DIG_DEPTH as u32)),
                ..Self::Dig.spec()
            },
            Self::Dig100 => ModeSpec {
                key: "dig-100",
                board_title: Some("Dig 100"),
                description: "Clear 100 rows of rubble",
                supply: Some(Supply::Rows(100 - DIG_DEPTH as u32)),
                ..Self::Dig.spec()
            },
            Self::EndlessDig => ModeSpec {
                key: "dig-endless",
                board_title: Some("Endless Dig"),
                description: "Dig as deep as you can",
                goal: Goal::Endless,
                ranked_by: Some(Measure::Rubble),
                supply: Some(Supply::Bottomless),
                ..Self::Dig.spec()
            },
            Self::Survival => ModeSpec {
                key: "survival",
                title: "Survival",
                description: "Outlast the rising rubble",
                ranked_by: Some(Measure::Endurance),
                supply: Some(Supply::Clock),
                ..PLAIN
            },
            &Self::Daily { day } => ModeSpec {
                key: "daily",
                title: "Daily Sprint",
                description: "The same pieces for everyone today",
                seed: Some(day.into()),
                ..Self::Sprint.spec()
            },
            Self::Zen => ModeSpec {
                key: "zen",
                title: "Zen",
                description: "No gravity, undo, and it waits for you",
                board: BoardRules { pace: Pace::Still, ..PLAIN.board },
                allows_undo: true,
                ..PLAIN
            },
            Self::ZenFrom(position) => {
                ModeSpec { is_on_menu: false, start: Start::Position(position), ..Self::Zen.spec() }
            }
            Self::Practice(position) => ModeSpec {
                key: "practice",
                title: "Practice",
                description: "Undo, and a coach to ask",
                allows_undo: true,
                repeats_pieces: true,
                start: Start::Position(position),
                ..PLAIN
            },
        }
    }

    /// How many rows finish the game, where rows do.
    pub fn row_goal(&self) -> Option<u32> {
        if let Goal::Rows(rows) = self.spec().goal { Some(rows) } else { None }
    }

    pub fn allows_undo(&self) -> bool {
        self.spec().allows_undo
    }

    /// Whether the shortest time wins.
    pub fn is_timed(&self) -> bool {
        self.spec().ranked_by == Some(Measure::Time)
    }

    /// Whether its rubble is what there is to clear.
    pub fn is_dig(&self) -> bool {
        matches!(self.spec().start, Start::Rubble { .. })
    }

    /// What a game of it scores on `board`: its points or, where they are what is ranked, its rows of rubble.
    pub fn score(&self, board: &Board) -> u64 {
        let tally = board.tally();
        if self.spec().ranked_by == Some(Measure::Rubble) { tally.garbage_rows.into() } else { tally.score }
    }

    pub(crate) fn board(&self, rule_set: RuleSet, seed: u64) -> Board {
        let spec = self.spec();
        let position = match spec.start {
            Start::Level(level) => &Position { level: level.into(), ..Position::default() },
            Start::Rubble { rows } => &Position { well: rubble(rows, seed), ..Position::default() },
            Start::Position(position) => position,
        };
        let board = Board::under(rule_set, spec.board, position, seed);
        match spec.supply {
            Some(supply) => board.with_rubble(supply, seed),
            None => board,
        }
    }
}

impl Goal {
    pub(crate) fn is_reached(self, board: &Board) -> bool {
        match self {
            Self::Rows(rows) => board.tally().rows >= rows,
            // Garbage lies at the floor until the last of it is cleared.
            Self::Garbage => !board.well().rows().first().is_some_and(|row| row.has_garbage()),
            Self::Ticks(ticks) => board.ticks() >= ticks,
            Self::Endless => false,
        }
    }
}
