//! One button in the player's hand, by a finger or by sliders.

use super::pad;
use crate::context::Context;
use crate::input::{Control, Phase, PointerEvent};
use cairnfall_controls::{ButtonPlan, Point};
use macroquad::math::{Vec2, vec2};

/// A touch that moves further than this, in logical pixels, is a drag.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Grip {
    pub control: Control,
    /// Every change starts from this, so that a button that has made way goes back when it can.
    before: ButtonPlan,
    /// Where its middle is wanted, in logical pixels.
    centre: Vec2,
    /// Per cent.
    pub size: u16,
}

impl Grip {
    pub fn new(control: Control, context: &Context) -> Self {
        let (pad, touch) = (pad(context).0, &context.settings.touch);
        let centre =
            pad.buttons().find(|button| button.0 == control).map_or(Vec2::ZERO, |button| button.1.center());
        let size = touch.buttons.size_of(pad.screen(), touch.left_handed, control);
        Self { control, before: touch.buttons, centre, size }
    }

    /// Per cent of the way across the screen, and up it.
    pub fn shares(&self, context: &Context) -> [u32; 2] {
        let (corner, span) = axes(context);
        ((self.centre - corner) / span * 100.0).to_array().map(|share| (share + 0.5) as u32)
    }

    pub fn set_share(&mut self, axis: usize, share: u32, context: &Context) {
        let (corner, span) = axes(context);
        self.centre[axis] = corner[axis] + span[axis] * share as f32 / 100.0;
    }

    /// Puts the button there in the settings. False, with no change, if there is no room.
    pub fn apply(&self, context: &mut Context) -> bool {
        let (screen, centre) = (pad(context).0.screen(), Point { x: self.centre.x, y: self.centre.y });
        let touch = &mut context.settings.touch;
        let plan = self.before.with_button(screen, touch.left_handed, self.control, centre, self.size);
        plan.map(|plan| touch.buttons = plan).is_some()
    }
}

/// The bottom left of where buttons go, and the way from there to the top right.
fn axes(context: &Context) -> (Vec2, Vec2) {
    let screen = pad(context).0.screen();
    (vec2(screen.x, screen.y + screen.height), vec2(screen.width, -screen.height))
}

/// For a screen reader.
pub fn described(control: Control, context: &Context) -> String {
    let grip = Grip::new(control, context);
    let [across, up] = grip.shares(context);
    say!(hands_button_place, across, up, size = u32::from(grip.size))
}

pub struct Drag {
    start: PointerEvent,
    grip: Grip,
    has_moved: bool,
}

impl Drag {
    pub fn new(start: PointerEvent, grip: Grip) -> Self {
        Self { start, grip, has_moved: false }
    }

    pub fn control(&self) -> Control {
        self.grip.control
    }

    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// False once it has ended. One that the system takes over, as for a swipe from the edge, is undone.
    pub fn follow(&mut self, pointer: PointerEvent, context: &mut Context) -> bool {
        if pointer.id != self.start.id {
            return true;
        }
        let travel = pointer.at - self.start.at;
        match pointer.phase {
            Phase::Cancel => context.settings.touch.buttons = self.grip.before,
            Phase::Move | Phase::Up if self.has_moved || travel.length() > SLOP => {
                self.has_moved = true;
                Grip { centre: self.grip.centre + travel, ..self.grip }.apply(context);
            }
            _ => {}
        }
        pointer.phase == Phase::Move
    }
}
