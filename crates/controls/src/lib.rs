//! Presses and touches to actions.
//!
//! A board takes [`Action`](cairnfall_rules::Action)s, never keys. Everything personal about how keys become
//! actions happens here, ahead of the board, so a player's [`Handling`] reaches neither a replay nor the wire.
//!
//! - [`Controller`] turns timed presses and releases of a [`Control`] into the actions of each tick.
//! - [`ButtonLayout`] places the on-screen buttons of a [`ButtonPlan`], and [`ButtonFingers`] turns touches on
//!   them into presses.
//! - [`Gestures`] turns drags, taps and flicks into actions.
//!
//! Time is an argument, in microseconds from any origin. Lengths are logical pixels, with y growing downwards.

mod auto_shift;
mod button_fingers;
mod button_grid;
mod button_layout;
mod button_plan;
mod control;
mod controller;
mod early;
mod geometry;
mod gestures;
mod handling;
mod touch;

pub use button_fingers::{ButtonChange, ButtonFingers};
pub use button_layout::ButtonLayout;
pub use button_plan::{Arrangement, ButtonPlan, Place};
pub use control::Control;
pub use controller::Controller;
pub use geometry::{Area, Point};
pub use gestures::Gestures;
pub use handling::{Early, Handling, SoftDrop};
pub use touch::{Phase, Touch};

/// Microseconds in a millisecond.
const MILLISECOND: u64 = 1000;
/// Microseconds in a tick, rounded up.
const TICK: u64 = 1_000_000_u64.div_ceil(cairnfall_rules::TICKS_PER_SECOND as u64);
