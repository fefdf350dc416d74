//! Devices to timed presses.
//!
//! [`Input`] gathers each frame's keys, buttons and pointers, in order, and reads them as menu navigation and
//! commands. A [`Player`] reads the same frame as one seat's moves.

mod frame;
mod gamepads;
mod navigation;
mod player;
#[cfg(test)]
mod tests;
mod touch_pad;
mod window;

pub use cairnfall_controls::{Control, Phase};
pub use navigation::Nav;
pub use player::{Hands, Player};
pub use touch_pad::TouchPad;

use crate::platform;
use crate::settings::{Settings, Switch};
use frame::{Audience, Frame};
use gamepads::Gamepads;
use macroquad::math::Vec2;
use std::cell::Cell;
use window::Window;

/// Something asked of the game rather than of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Restart,
    Mute,
    FullScreen,
    Undo,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// A finger, or the mouse with its left button. The mouse also moves while it is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerEvent {
    pub id: u64,
    pub phase: Phase,
    /// In logical pixels.
    pub at: Vec2,
}

impl PointerEvent {
    /// The `id` of the mouse.
    pub const MOUSE: u64 = u64::MAX;
}

/// One key, or one button of one gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Source {
    switch: Switch,
    /// The gamepad's place among those connected. Zero for a key.
    gamepad: usize,
}

/// What a device reported.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Report {
    /// `chord` is whether Control, Alt or Command was down, making the press a shortcut of the system's.
    Down {
        source: Source,
        chord: bool,
    },
    Up(Source),
    Pointer(PointerEvent),
    Wheel(f32),
    FocusLost,
}

/// What the player did since the last frame.
pub struct Input {
    window: Window,
    gamepads: Gamepads,
    frame: Frame,
    /// Whom a screen has claimed the next frame's presses for.
    claimed: Cell<Option<Audience>>,
}

impl Input {
    /// Needs the window to be open.
    pub fn new() -> Self {
        let mut frame = Frame::new();
        if platform::has_touch() {
            frame.last_device = Device::Touch;
        }
        Self { window: Window::new(), gamepads: Gamepads::new(), frame, claimed: Cell::new(None) }
    }

    /// Call at the start of every frame.
    pub fn poll(&mut self, now: u64, settings: &Settings) {
        let mut reports = self.window.take_reports();
        self.gamepads.report(&mut reports);
        let unclaimed = if platform::is_typing() { Audience::TextField } else { Audience::Everyone };
        let audience = self.claimed.take().unwrap_or(unclaimed);
        self.frame.read(&reports, now, audience, settings);
    }

    pub fn navigation(&self) -> &[Nav] {
        &self.frame.navigation.steps
    }

    pub fn commands(&self) -> &[Command] {
        &self.frame.commands
    }

    pub fn pointers(&self) -> &[PointerEvent] {
        &self.frame.pointers
    }

    /// How far the wheel asks to scroll towards the top, in logical pixels.
    pub fn wheel(&self) -> f32 {
        self.frame.wheel
    }

    /// The keys and buttons that went down, whatever they are bound to.
    pub fn pressed(&self) -> &[Switch] {
        &self.frame.pressed
    }

    pub fn last_device(&self) -> Device {
        self.frame.last_device
    }

    /// Whether the window has just lost the keyboard. Everything that was down has been released.
    pub fn lost_focus(&self) -> bool {
        self.frame.lost_focus
    }

    pub fn has_gamepad(&self) -> bool {
        self.gamepads.any_connected()
    }

    /// Keeps the next frame's keys and buttons from being navigation, commands or moves, so that they show only
    /// in [`pressed`](Self::pressed). For rebinding.
    pub fn capture(&self) {
        self.claimed.set(Some(Audience::Capture));
    }

    /// Keeps the next frame's keys and buttons from being navigation, but for Escape and Start, which go back.
    /// For playing beside a menu.
    pub fn suspend_navigation(&self) {
        self.claimed.set(Some(Audience::Players));
    }
}
