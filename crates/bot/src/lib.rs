//! The CPU rival and the coach.
//!
//! A [`Cpu`] is a player like any other: it is shown a [`View`] before each tick, and answers with actions.
//! It follows the board's rule set. It uses no clock, thread or float, so it plays the same on every platform.
//!
//! ```
//! use cairnfall_bot::{Cpu, View};
//! use cairnfall_rules::{Duel, DuelRules, Seat};
//!
//! let mut duel = Duel::new(DuelRules::default(), 7);
//! let mut players = [Cpu::new(1, 0), Cpu::new(8, 1)];
//! while duel.outcome().is_none() {
//!     for seat in Seat::BOTH {
//!         let actions = players[seat.index()].tick(View::in_duel(&duel, seat));
//!         duel.tick(seat, &actions, &mut |_| {});
//!     }
//! }
//! assert_eq!(duel.outcome().unwrap().winner, Some(Seat::Second));
//! ```
//!
//! To read it from the bottom up: `placements` finds where a piece can go, `judge` says what a position is
//! worth, `search` looks through the previews, `route` and `steering` do the pressing, and `cpu` sets the pace.

mod bout;
mod coach;
mod cpu;
mod judge;
mod level;
mod objective;
pub mod perfect;
mod placements;
mod reaching;
mod route;
#[cfg(test)]
mod rules_tests;
mod search;
mod shape;
mod stack;
mod steering;
pub mod tbp;
mod tuning;
mod vector;
mod view;

pub use bout::{Bout, Thinker};
pub use coach::{Advice, Mistake, Question, Review, hint};
pub use cpu::Cpu;
pub use judge::Style;
pub use level::{LEVELS, PastMatch, suggested_level};
pub use objective::Objective;
pub use placements::perft;
pub use reaching::presses_to;
pub use steering::Actions;
pub use tuning::{Tuner, TuningRound};
pub use view::View;
