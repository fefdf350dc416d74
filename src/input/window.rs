//! The keyboard, mouse and touch screen, as events in order. Polling would lose a tap shorter than a frame.

use super::{Phase, PointerEvent, Report, Source};
use crate::platform::keyboard;
use crate::settings::Switch;
use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// How far one notch of a wheel scrolls, in logical pixels.
const NOTCH: f32 = 60.0;

pub struct Window {
    subscriber: usize,
    listener: Listener,
}

impl Window {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), listener: Listener::new() }
    }

    pub(super) fn take_reports(&mut self) -> Vec<Report> {
        self.listener.scale = dpi_scale();
        repeat_all_miniquad_input(&mut self.listener, self.subscriber);
        std::mem::take(&mut self.listener.reports)
    }
}

pub(super) struct Listener {
    pub reports: Vec<Report>,
    /// Device pixels to a logical one.
    scale: f32,
    keys_down: Vec<KeyCode>,
    /// Keys that were down when the focus left. X11 calls the next true press of each a repeat.
    keys_cut_off: Vec<KeyCode>,
    pointers_down: Vec<PointerEvent>,
    /// Whether the wheel has ever reported anything but whole notches.
    wheel_counts_pixels: bool,
}

impl Listener {
    pub fn new() -> Self {
        Self {
            reports: Vec::new(),
            scale: 1.0,
            keys_down: Vec::new(),
            keys_cut_off: Vec::new(),
            pointers_down: Vec::new(),
            wheel_counts_pixels: false,
        }
    }

    fn point(&mut self, id: u64, phase: Phase, x: f32, y: f32) {
        let event = PointerEvent { id, phase, at: vec2(x, y) / self.scale };
        if phase != Phase::Move {
            let was_down = self.pointers_down.extract_if(.., |down| down.id == id).count() > 0;
            match phase {
                Phase::Down => self.pointers_down.push(event),
                // macroquad reports a release whenever the mouse enters the window.
                _ if !was_down => return,
                _ => {}
            }
        }
        self.reports.push(Report::Pointer(event));
    }
}

fn key_source(key: KeyCode) -> Source {
    Source { switch: Switch::Key(key), gamepad: 0 }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        use KeyCode::{LeftAlt, LeftControl, LeftSuper, RightAlt, RightControl, RightSuper};
        let key = keyboard::pressed(key, modifiers);
        let was_cut_off = self.keys_cut_off.extract_if(.., |cut_off| *cut_off == key).count() > 0;
        if repeat && !was_cut_off {
            return;
        }
        if !self.keys_down.contains(&key) {
            self.keys_down.push(key);
        }
        let is_modifier =
            matches!(key, LeftControl | RightControl | LeftAlt | RightAlt | LeftSuper | RightSuper);
        let chord = (modifiers.ctrl || modifiers.alt || modifiers.logo) && !is_modifier;
        self.reports.push(Report::Down { source: key_source(key), chord });
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        let key = keyboard::released(key);
        self.keys_down.retain(|down| *down != key);
        self.reports.push(Report::Up(key_source(key)));
    }

    fn char_event(&mut self, character: char, _modifiers: KeyMods, _repeat: bool) {
        keyboard::typed(character);
    }

    /// Every platform reports the loss of focus under this name.
    fn window_minimized_event(&mut self) {
        self.keys_cut_off.append(&mut self.keys_down);
        let cancelled =
            self.pointers_down.drain(..).map(|down| PointerEvent { phase: Phase::Cancel, ..down });
        self.reports.extend(cancelled.map(Report::Pointer));
        self.reports.push(Report::FocusLost);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(PointerEvent::MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(PointerEvent::MOUSE, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(PointerEvent::MOUSE, Phase::Up, x, y);
        }
    }

    /// X11 counts the wheel in notches, and the other platforms in something like pixels.
    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        self.wheel_counts_pixels |= up != 0.0 && up.abs() != 1.0;
        self.reports.push(Report::Wheel(if self.wheel_counts_pixels { up } else { up * NOTCH }));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id, phase, x, y);
    }
}
