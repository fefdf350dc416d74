//! Menus, in immediate mode: a screen names its widgets in every frame, and each says whether it was used.
//!
//! A screen opens a pane ([`Ui::page`], [`Ui::dialog`] or [`Ui::area`]) and its widgets flow down it, scrolling
//! if they must. Only the last pane opened takes input. Every widget works by keyboard, mouse, touch and
//! gamepad, because all four are reduced to a focus and a pointer before any widget sees them.
//!
//! Every pane and control has an id, by which it is remembered and tested whatever its words are.
//!
//! ```text
//! ui.page("sound", say!(settings_sound));
//! ui.toggle("mute", say!(sound_mute), &mut muted);
//! if ui.button("done", say!(done)) || ui.back() { return Next::Pop; }
//! ```

mod buttons;
mod card;
mod focus;
mod guard;
mod order;
mod outline;
mod pane;
mod places;
mod pointer;
mod prose;
mod question;
#[cfg(test)]
mod reader_tests;
#[cfg(test)]
mod tests;
mod text_field;
mod tiles;
mod toast;
mod values;

pub use crate::draw::Block;
pub use prose::fact_columns;
pub use question::{Answer, Question};
pub use tiles::{Picture, Tile};

use crate::audio::Sound;
use crate::draw::Canvas;
use crate::input::{Device, Input, Nav, Report};
use crate::language::Told;
use crate::platform::reader::Wish;
use guard::Guard;
use macroquad::math::Rect;
use outline::{Home, Outline};
use pane::{Memory, Pane};
use pointer::{Drag, Pointer};
use std::collections::VecDeque;
use toast::Toasts;

/// The height of a control: a comfortable target for a thumb.
pub const ROW_HEIGHT: f32 = 44.0;
const GAP: f32 = 8.0;
const RADIUS: f32 = 10.0;
const PADDING: f32 = 14.0;

#[derive(Default)]
pub struct Ui {
    pub canvas: Canvas,
    /// The part of the canvas that is clear of notches.
    pub safe_area: Rect,
    /// Where pages and dialogs are centred in this frame. A screen narrows it to keep something in sight beside them.
    pub card_room: Rect,
    /// Tab is one of the player's keys, so in a game it leaves the focus alone.
    pub is_tab_bound: bool,
    is_card_hanging: bool,
    pointer: Pointer,
    /// One step is taken in each frame, so that each meets the menu that the one before it opened.
    steps: VecDeque<Nav>,
    step: Option<Nav>,
    shows_focus: bool,
    is_typing: bool,
    guard: Guard,
    /// The last frame in which the player used a control or gave a command.
    acted_in: Option<u64>,
    /// Whether another screen has come to the top since the last frame.
    has_new_screen: bool,
    pane: Option<Pane>,
    /// One for every pane that has been shown.
    memories: Vec<Memory>,
    /// The pane that takes input: the last one opened in the frame before.
    active: Option<usize>,
    last_opened: Option<usize>,
    outline: Outline,
    /// The key of a control that the arrow keys do not reach, while it has the focus in place of the pane's.
    loose_focus: Option<u32>,
    wishes: VecDeque<Wish>,
    /// For a screen reader: what is to be said when this frame ends, and what was when the last did.
    unsaid: Vec<String>,
    said: Vec<String>,
    last_title: String,
    frame: u64,
    toasts: Toasts,
    sounds: Vec<Sound>,
}

impl Ui {
    /// Takes out the presses that were meant for what was on the screen before.
    pub fn guard(&mut self, reports: &mut Vec<Report>, now: u64) {
        reports.retain(|report| self.guard.admits(report, now) && !self.takes_from_game(report));
    }

    /// For a button that a second press would undo: a double tap counts once.
    pub fn ignore_repeat(&mut self, now: u64) {
        self.guard.after_press(now);
    }

    pub fn is_guarded(&self, now: u64) -> bool {
        self.guard.is_up(now)
    }

    /// Whether a pane was opened in the latest frame.
    pub fn has_menu(&self) -> bool {
        self.last_opened.is_some()
    }

    /// Whether a pane is being dragged, or is still gliding after it.
    pub fn is_scrolling(&self) -> bool {
        let is_dragged = self.pointer.press.is_some_and(|press| press.drag != Drag::None);
        self.last_opened.is_some_and(|pane| is_dragged || self.memories[pane].is_gliding())
    }

    pub fn note_new_screen(&mut self) {
        self.has_new_screen = true;
    }

    /// Call once the canvas has begun its frame. `safe_area` is in logical pixels.
    pub fn begin(&mut self, input: &Input, safe_area: Rect, is_typing: bool) {
        self.is_typing = is_typing;
        self.safe_area = scaled(safe_area, 1.0 / self.canvas.zoom());
        self.shows_focus = input.last_device() != Device::Touch;
        self.pointer.read(input.pointers(), input.wheel(), self.canvas.zoom());
        self.take_steps(input.navigation());
        if !input.commands().is_empty() {
            self.note_act();
        }
    }

    fn note_act(&mut self) {
        self.acted_in = Some(self.frame);
    }

    fn take_steps(&mut self, steps: &[Nav]) {
        self.frame += 1;
        self.card_room = self.safe_area;
        self.steps.extend(steps);
        if !self.has_menu() {
            let is_tab = |step| matches!(step, Nav::Next | Nav::Previous);
            self.steps.retain(|&step| step == Nav::Back || (is_tab(step) && !self.is_tab_bound));
        }
        self.step = self.take_step_between_panes();
        self.active = self.last_opened.take();
        self.outline.clear();
    }

    /// Draws what goes over everything, and hands over the sounds that the widgets made.
    pub fn end(&mut self, now: u64) -> impl Iterator<Item = Sound> {
        self.close();
        if std::mem::take(&mut self.has_new_screen) || self.active != self.last_opened {
            (self.pointer.press, self.loose_focus) = (None, None);
            // What a press opens is first shown in that frame or the next.
            if self.acted_in.is_some_and(|frame| self.frame <= frame + 1) {
                self.guard.after_press(now);
            } else {
                self.steps.clear();
                self.guard.after_surprise(self.has_menu(), now);
            }
        }
        if self.outline.title != self.last_title {
            self.last_title = self.outline.title.clone();
            self.announce(self.last_title.clone());
        }
        self.said = std::mem::take(&mut self.unsaid);
        self.outline.last_line = self.canvas.lines.len();
        self.toasts.draw(&mut self.canvas, self.safe_area);
        self.sounds.drain(..)
    }

    /// Whether the player asked to go back, by key, button or the page's arrow. Ask after opening the pane.
    pub fn back(&mut self) -> bool {
        let is_listening = self.pane.as_ref().is_none_or(|pane| pane.is_active);
        let asked = is_listening && self.step.take_if(|step| *step == Nav::Back).is_some();
        if asked {
            self.sounds.push(Sound::MenuBack);
            self.note_act();
        }
        asked
    }

    /// Escape is both Pause and Back. A screen that has obeyed it as one must not take it as the other.
    pub fn ignore_back(&mut self) {
        self.step.take_if(|step| *step == Nav::Back);
    }

    /// Shows a sentence over whatever screen is up, for long enough to read it.
    pub fn toast(&mut self, message: impl Told) {
        let message = message.told();
        if self.toasts.newest() != Some(&message) {
            self.announce(&message);
        }
        self.toasts.add(message);
    }

    /// Has a screen reader say that something happened. Call it once, not in every frame. Toasts and the titles of
    /// pages and dialogs announce themselves.
    pub fn announce(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !text.is_empty() && !self.unsaid.contains(&text) {
            self.unsaid.push(text);
        }
    }

    /// What was announced in the frame that has ended.
    pub fn announcements(&self) -> &[String] {
        &self.said
    }

    /// For tests: each control that can be used now, with its id, its label and its place in logical pixels.
    pub fn controls(&self) -> impl Iterator<Item = (&str, &str, Rect)> {
        let is_ready = |home| self.active == self.last_opened || !matches!(home, Home::Spot(_));
        let ready = self.outline.controls().filter(move |entry| is_ready(entry.home));
        ready.map(|entry| (&*entry.id, &*entry.item.name, scaled(entry.item.area, self.canvas.zoom())))
    }

    /// For tests: the label of the control that has the focus.
    pub fn focused_label(&self) -> Option<&str> {
        self.focused().map(|entry| entry.item.name.as_str())
    }

    /// For tests: the newest message on show.
    pub fn toast_shown(&self) -> Option<&str> {
        self.toasts.newest()
    }
}

/// Between points and logical pixels.
pub fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::new(area.x * factor, area.y * factor, area.w * factor, area.h * factor)
}
