//! Moving about menus. These keys and buttons cannot be rebound, so no binding can lock a player out.

use super::Source;
use crate::settings::{Button, Switch};
use macroquad::input::KeyCode;

/// How a held direction repeats, in microseconds.
const REPEAT_DELAY: u64 = 350_000;
const REPEAT_INTERVAL: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    /// Through the controls in reading order.
    Next,
    Previous,
    Accept,
    Back,
}

#[derive(Default)]
pub struct Navigation {
    /// This frame's steps.
    pub steps: Vec<Nav>,
    held: Option<Held>,
}

#[derive(Clone, Copy)]
struct Held {
    source: Source,
    step: Nav,
    next_repeat: u64,
}

impl Navigation {
    pub fn next_frame(&self) -> Self {
        Self { steps: Vec::new(), held: self.held }
    }

    pub(super) fn press(&mut self, source: Source, now: u64, down: &[Source]) {
        let shifted = down
            .iter()
            .any(|down| matches!(down.switch, Switch::Key(KeyCode::LeftShift | KeyCode::RightShift)));
        let Some(step) = step_for(source.switch, shifted) else { return };
        self.steps.push(step);
        let repeats = !matches!(step, Nav::Accept | Nav::Back);
        self.held = repeats.then_some(Held { source, step, next_repeat: now + REPEAT_DELAY });
    }

    pub(super) fn release(&mut self, source: Source) {
        self.held.take_if(|held| held.source == source);
    }

    /// At most one step a frame, so that a stutter does not run past what the player can see.
    pub fn repeat(&mut self, now: u64) {
        if let Some(held) = &mut self.held
            && now >= held.next_repeat
        {
            held.next_repeat = now + REPEAT_INTERVAL;
            self.steps.push(held.step);
        }
    }
}

pub fn step_for(switch: Switch, shifted: bool) -> Option<Nav> {
    use Switch::{Button as Pad, Key};
    Some(match switch {
        Key(KeyCode::Tab) if shifted => Nav::Previous,
        Key(KeyCode::Tab) => Nav::Next,
        Key(KeyCode::Up) | Pad(Button::Up | Button::StickUp) => Nav::Up,
        Key(KeyCode::Down) | Pad(Button::Down | Button::StickDown) => Nav::Down,
        Key(KeyCode::Left) | Pad(Button::Left | Button::StickLeft) => Nav::Left,
        Key(KeyCode::Right) | Pad(Button::Right | Button::StickRight) => Nav::Right,
        Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space) | Pad(Button::South) => Nav::Accept,
        Key(KeyCode::Escape) | Pad(Button::East) => Nav::Back,
        _ => return None,
    })
}
