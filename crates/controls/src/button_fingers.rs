use crate::{ButtonLayout, Control, Phase, Touch};

/// What one touch did to the buttons. A finger that slides releases one and presses another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonChange {
    pub released: Option<Control>,
    pub pressed: Option<Control>,
}

/// Which finger is on which touch button.
#[derive(Clone, Debug, Default)]
pub struct ButtonFingers {
    fingers: Vec<(u64, Control)>,
}

impl ButtonFingers {
    /// Follows one touch.
    ///
    /// A finger keeps its button until it lifts or is squarely on another, so one that drifts or rests on an
    /// edge does not chatter. Hard drop and hold cannot be taken back, so sliding onto them does nothing.
    /// Nor does sliding onto the half turn, which may lie on the way to soft drop.
    pub fn touch(&mut self, touch: Touch, layout: &ButtonLayout) -> ButtonChange {
        let place = self.fingers.iter().position(|(finger, _)| *finger == touch.finger);
        let before = place.map(|place| self.fingers.swap_remove(place).1);
        let after = match touch.phase {
            Phase::Down => layout.button_at(touch.at),
            Phase::Move => before.map(|held| match layout.button_under(touch.at) {
                None | Some(Control::HardDrop | Control::Hold | Control::Half) => held,
                Some(other) => other,
            }),
            Phase::Up | Phase::Cancel => None,
        };
        self.fingers.extend(after.map(|control| (touch.finger, control)));
        if touch.phase == Phase::Move && after == before {
            return ButtonChange::default();
        }
        ButtonChange { released: before, pressed: after }
    }
}
