//! Starting points for handling.

use cairnfall_controls::{Handling, SoftDrop};

/// Each sets every time and speed, whatever it was before, and leaves the habits of `own` as they are.
pub fn handling_presets(own: Handling) -> [(&'static str, Handling); 3] {
    let mut standard = Handling::default();
    (standard.early_turn, standard.early_hold, standard.cancels_charge) =
        (own.early_turn, own.early_hold, own.cancels_charge);
    let faster = |delay, repeat, soft_drop| {
        let mut handling = standard;
        (handling.delay, handling.repeat, handling.soft_drop) = (delay, repeat, soft_drop);
        handling
    };
    [
        (say!(handling_preset_standard), standard),
        (say!(handling_preset_quick), faster(133, 17, SoftDrop::Times(40))),
        (say!(handling_preset_instant), faster(100, 0, SoftDrop::Infinite)),
    ]
}
