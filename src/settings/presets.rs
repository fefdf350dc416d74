//! Starting points for handling.

use cairnfall_controls::{Handling, SoftDrop};

/// Each is a whole handling, so that it plays the same whatever was set before.
pub fn handling_presets() -> [(&'static str, Handling); 3] {
    let faster = |delay, repeat, soft_drop| {
        let mut handling = Handling::default();
        (handling.delay, handling.repeat, handling.soft_drop) = (delay, repeat, soft_drop);
        handling
    };
    [
        (say!(handling_preset_standard), Handling::default()),
        (say!(handling_preset_quick), faster(133, 17, SoftDrop::Times(40))),
        (say!(handling_preset_instant), faster(100, 0, SoftDrop::Infinite)),
    ]
}
