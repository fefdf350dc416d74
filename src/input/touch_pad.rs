//! Where touches play.

use super::Control;
use crate::settings::{TouchScheme, TouchSettings};
use cairnfall_controls::{Area, ButtonFingers, ButtonLayout, Phase, Point, Touch};
use macroquad::math::{Rect, Vec2};

/// The touch controls on one screen: buttons, or a surface for gestures. Cheap to make in every frame.
#[derive(Clone, Copy)]
pub struct TouchPad {
    pub(super) screen: Area,
    pub(super) layout: Option<ButtonLayout>,
    pub(super) vibrates: bool,
}

impl TouchPad {
    /// Gestures begin anywhere on `screen`, so it should leave out other things that can be tapped.
    pub fn new(screen: Rect, settings: &TouchSettings, unused: &[Control]) -> Self {
        let screen = Area { x: screen.x, y: screen.y, width: screen.w, height: screen.h };
        let has_buttons = settings.scheme == TouchScheme::Buttons;
        let layout = has_buttons
            .then(|| ButtonLayout::planned(screen, settings.left_handed, &settings.buttons, unused));
        Self { screen, layout, vibrates: settings.vibration }
    }

    pub fn screen(&self) -> Area {
        self.screen
    }

    /// The part of the screen that is left for the boards.
    pub fn room(&self) -> Rect {
        rect(self.layout.map_or(self.screen, |layout| layout.room()))
    }

    /// Whether a touch anywhere can be a move.
    pub fn has_gestures(&self) -> bool {
        self.layout.is_none()
    }

    pub fn button_at(&self, point: Vec2) -> Option<Control> {
        let touch = Touch { finger: 0, phase: Phase::Down, at: Point { x: point.x, y: point.y } };
        ButtonFingers::default().touch(touch, self.layout.as_ref()?).pressed
    }

    /// The buttons to draw. There are none for gestures.
    pub fn buttons(&self) -> impl Iterator<Item = (Control, Rect)> {
        self.layout.iter().flat_map(ButtonLayout::buttons).map(|&(control, area)| (control, rect(area)))
    }
}

fn rect(area: Area) -> Rect {
    Rect::new(area.x, area.y, area.width, area.height)
}
