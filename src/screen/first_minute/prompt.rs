//! How to use a control, on the device in the player's hands.

use crate::context::Context;
use crate::input::{Control, Device};
use crate::settings::{Purpose, Set};

#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    Bound(Set),
    Buttons,
    Gestures,
}

impl Hands {
    pub fn of(has_gestures: bool, context: &Context) -> Self {
        match context.input.last_device() {
            Device::Touch if has_gestures => Self::Gestures,
            Device::Touch => Self::Buttons,
            Device::Gamepad => Self::Bound(Set::Gamepad),
            Device::Keyboard | Device::Mouse => Self::Bound(Set::Keys),
        }
    }

    pub fn prompt(self, control: Control, context: &Context) -> String {
        let words = match (self, control) {
            (Self::Bound(set), _) => {
                let unbound = || say!(first_unbound, control = Purpose::Control(control).title());
                return with_keys(set, control, context).unwrap_or_else(unbound);
            }
            (Self::Buttons, Control::Left | Control::Right) => say!(first_move_buttons),
            (Self::Buttons, Control::Clockwise | Control::Anticlockwise | Control::Half) => {
                say!(first_turn_buttons)
            }
            (Self::Buttons, Control::Hold) => say!(first_hold_buttons),
            (Self::Buttons, _) => say!(first_drop_buttons),
            (Self::Gestures, Control::Left | Control::Right) => say!(first_move_gestures),
            (Self::Gestures, Control::Clockwise) => say!(first_turn_gestures),
            (Self::Gestures, Control::Hold) => say!(first_hold_gestures),
            (Self::Gestures, _) => say!(first_drop_gestures),
        };
        words.to_owned()
    }
}

/// None if nothing is bound to it.
fn with_keys(set: Set, control: Control, context: &Context) -> Option<String> {
    let label = |control| context.settings.bindings.labels(set, Purpose::Control(control)).next();
    Some(match control {
        Control::Left | Control::Right => {
            let needed = label(control)?;
            let [left, right] =
                [Control::Left, Control::Right].map(|side| label(side).unwrap_or(needed.clone()));
            say!(first_move_keys, left, right)
        }
        Control::Clockwise => say!(first_turn_keys, key = label(control).or(label(Control::Anticlockwise))?),
        Control::Hold => say!(first_hold_keys, key = label(control)?),
        _ => say!(first_drop_keys, key = label(control)?),
    })
}
