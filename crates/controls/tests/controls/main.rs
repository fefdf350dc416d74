//! How the controls behave, on virtual time.

mod buttons;
mod early;
mod frame_rates;
mod gestures;
mod keys;
mod plans;

use cairnfall_controls::{Controller, Handling};

/// Microseconds in a millisecond.
const MS: u64 = 1000;

fn controller_with(handling: Handling) -> Controller {
    let mut controller = Controller::default();
    controller.set_handling(handling);
    controller
}

/// When a tick ends, counting ticks from 0.
fn tick_end(tick: u64) -> u64 {
    (tick + 1) * 1_000_000 / 60
}
