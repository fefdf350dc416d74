//! Gamepads, through gilrs. Where the system has no support for them, there simply are none.

use super::{Report, Source};
use crate::settings::{Button, Switch};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};

/// A stick presses a direction at the first tilt and releases it at the second, so that it does not chatter.
const PRESS_TILT: f32 = 0.6;
const RELEASE_TILT: f32 = 0.45;

pub struct Gamepads {
    system: Option<Gilrs>,
    pads: Pads,
}

impl Gamepads {
    pub fn new() -> Self {
        let system = GilrsBuilder::new().with_force_feedback(false).build().ok();
        let mut pads = Pads::default();
        for (id, _) in system.iter().flat_map(Gilrs::gamepads) {
            pads.place_of(id.into());
        }
        Self { system, pads }
    }

    pub fn any_connected(&self) -> bool {
        self.pads.places.iter().any(Option::is_some)
    }

    pub(super) fn report(&mut self, reports: &mut Vec<Report>) {
        while let Some(event) = self.system.as_mut().and_then(Gilrs::next_event) {
            let id = event.id.into();
            let place = self.pads.place_of(id);
            match event.event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let is_down = matches!(event.event, EventType::ButtonPressed(..));
                    reports
                        .extend(translate(button).and_then(|button| self.pads.set(place, button, is_down)));
                }
                EventType::AxisChanged(axis, tilt, _) => self.pads.tilt(place, axis, tilt, reports),
                EventType::Disconnected => self.pads.disconnect(place, reports),
                _ => {}
            }
        }
    }
}

/// Which gamepad has which place, and what is down on each.
#[derive(Default)]
pub(super) struct Pads {
    /// The system's id for the gamepad in each place. One that is unplugged leaves its place for the next.
    places: Vec<Option<usize>>,
    down: Vec<Source>,
}

impl Pads {
    pub fn place_of(&mut self, id: usize) -> usize {
        let find = |wanted| self.places.iter().position(|place| *place == wanted);
        let place = find(Some(id)).or_else(|| find(None)).unwrap_or(self.places.len());
        self.places.resize(self.places.len().max(place + 1), None);
        self.places[place] = Some(id);
        place
    }

    pub fn disconnect(&mut self, place: usize, reports: &mut Vec<Report>) {
        self.places[place] = None;
        reports.extend(self.down.extract_if(.., |source| source.gamepad == place).map(Report::Up));
    }

    pub fn tilt(&mut self, place: usize, axis: Axis, tilt: f32, reports: &mut Vec<Report>) {
        let (negative, positive) = match axis {
            Axis::LeftStickX => (Button::StickLeft, Button::StickRight),
            Axis::LeftStickY => (Button::StickDown, Button::StickUp),
            _ => return,
        };
        let (towards, away) = if tilt < 0.0 { (negative, positive) } else { (positive, negative) };
        reports.extend(self.set(place, away, false));
        if !(RELEASE_TILT..PRESS_TILT).contains(&tilt.abs()) {
            reports.extend(self.set(place, towards, tilt.abs() >= PRESS_TILT));
        }
    }

    /// Reports a button only if it has changed.
    fn set(&mut self, place: usize, button: Button, is_down: bool) -> Option<Report> {
        let source = Source { switch: Switch::Button(button), gamepad: place };
        if self.down.contains(&source) == is_down {
            None
        } else if is_down {
            self.down.push(source);
            Some(Report::Down { source, chord: false })
        } else {
            self.down.retain(|down| *down != source);
            Some(Report::Up(source))
        }
    }
}

fn translate(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as System;
    Some(match button {
        System::South => Button::South,
        System::East => Button::East,
        System::West => Button::West,
        System::North => Button::North,
        System::LeftTrigger => Button::LeftBumper,
        System::RightTrigger => Button::RightBumper,
        System::LeftTrigger2 => Button::LeftTrigger,
        System::RightTrigger2 => Button::RightTrigger,
        System::Select => Button::Select,
        System::Start => Button::Start,
        System::LeftThumb => Button::LeftClick,
        System::RightThumb => Button::RightClick,
        System::DPadUp => Button::Up,
        System::DPadDown => Button::Down,
        System::DPadLeft => Button::Left,
        System::DPadRight => Button::Right,
        _ => return None,
    })
}
