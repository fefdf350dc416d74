//! The falling-blocks rules: one [`Board`], played alone as a [`Solo`], against another in a [`Duel`], or
//! among many in a [`Battle`].
//!
//! A game is a pure function of its rules, its seed and the [`Action`]s given to each tick. Nothing here
//! reads a clock, uses a float or knows of drawing: what happens is reported as [`Event`]s.
//!
//! x runs 0–9 from the left, y is 0 at the floor, and up is positive.
//!
//! ```
//! use cairnfall_rules::{Action, Event, Mode, Solo};
//!
//! let mut game = Solo::new(Mode::Sprint, 7);
//! let mut locks = 0;
//! game.tick(&[Action::LeftWall, Action::HardDrop], &mut |event| {
//!     locks += matches!(event, Event::Locked(_)) as u32;
//! });
//! assert_eq!(locks, 1);
//! assert_eq!(Solo::replay(Mode::Sprint, 7, game.log()).unwrap().board(), game.board());
//! ```

mod action;
mod attack;
mod battle;
mod board;
mod contender;
mod digest;
mod duel;
mod event;
mod footprint;
mod form;
mod garbage;
mod gravity;
mod holes;
mod lock_delay;
mod log;
mod mode;
mod odds;
mod piece;
mod position;
mod queue;
mod rule_set;
mod score;
mod siege;
mod solo;
mod tally;
mod turning;
mod well;

pub use action::{Action, MAX_ACTIONS_PER_TICK, Ticked};
pub use attack::{Placed, Streaks, Verdict};
pub use battle::{
    Aim, Battle, BattleError, BattleLog, BattleOutcome, BattleRecord, BattleRules, BattleTotals, Entrant,
    Fate, Finish, Line, Move,
};
pub use board::{Board, BoardRules};
pub use contender::LockRecord;
pub use duel::{Duel, DuelRules, Handicap, Outcome, Seat};
pub use event::{Event, Lock, Sink};
pub use form::Form;
pub use garbage::{GarbageTotals, Incoming, MAX_RISE_PER_LOCK};
pub use gravity::{Pace, row_micros};
pub use log::{ActionLog, LogError};
pub use mode::{Goal, Measure, Mode, ModeSpec};
pub use odds::Odds;
pub use piece::{Facing, Kind, Piece, Turn};
pub use position::Position;
pub use rule_set::{Dial, DialGroup, DialSpec, Preset, Randomizer, RuleSet, RulesError, Spins, Unit};
pub use score::{Clear, Spin};
pub use siege::Siege;
pub use solo::{Ending, Solo};
pub use tally::Tally;
pub use turning::{Turned, kicks};
pub use well::{Cell, HEIGHT, Row, VISIBLE_HEIGHT, WIDTH, Well, WellError};

/// The number of [`RuleSet::CURRENT`], for handshakes.
pub const RULE_SET: u16 = 1;

/// The simulation's only unit of time.
pub const TICKS_PER_SECOND: u32 = 60;

/// The sequences drawn from one seed. They are separate so that garbage never changes the pieces.
mod stream {
    pub const PIECES: u64 = 1;
    pub const ATTACK_HOLES: u64 = 2;
    pub const STARTING_HOLES: u64 = 3;
    pub const RUBBLE_HOLES: u64 = 4;
}
