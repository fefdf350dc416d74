//! Controls that hold a value.

use super::focus::{Kind, Response};
use super::pointer::Drag;
use super::{Block, GAP, PADDING, ROW_HEIGHT, Ui};
use crate::audio::Sound;
use crate::draw::{Text, icon, square, theme};
use crate::platform::reader::Role;
use macroquad::math::{Rect, vec2};
use std::ops::RangeInclusive;

const VALUE: Text = Text::BODY.heavy().tabular();
/// What a stepper's two arrows take of its width.
const ARROWS: f32 = 36.0;

impl Ui {
    /// Returns whether it changed, as the others here do.
    pub fn toggle(&mut self, id: &str, label: &str, value: &mut bool) -> bool {
        let (track, response) = self.labelled(id, label, 42.0, 42.0);
        let changed = self.accept(response) || response.nudge == if *value { -1 } else { 1 };
        *value ^= changed;
        self.last_item().role = Role::Switch(*value);
        let track = Rect { y: track.center().y - 12.0, h: 24.0, ..track };
        self.canvas.panel(track, 12.0, if *value { theme::ACCENT } else { theme::EDGE });
        if !*value {
            self.canvas.outline(track, 12.0, 1.0, theme::BORDER);
        }
        let (x, color) =
            if *value { (track.right() - 12.0, theme::ON_ACCENT) } else { (track.x + 12.0, theme::MUTED) };
        self.canvas.disc(vec2(x, track.center().y), 8.5, color);
        changed
    }

    /// Steps through `options` and round again. With no label, the choice takes the whole row.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        id: &str,
        label: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) -> bool {
        let mut index = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let has_changed = self.cycle(id, label, options[index].1, &mut index, options.len());
        if has_changed {
            *value = options[index].0;
        }
        has_changed
    }

    /// Steps a small number through its range and round again.
    pub fn number(&mut self, id: &str, label: &str, value: &mut u8, range: RangeInclusive<u8>) -> bool {
        let mut index = usize::from(value.saturating_sub(*range.start()));
        let has_changed = self.cycle(id, label, &value.to_string(), &mut index, range.len());
        *value = range.start() + index as u8;
        has_changed
    }

    /// Steps `index` through `count` places and round again. `shown` is the present one in words.
    pub fn cycle(&mut self, id: &str, label: &str, shown: &str, index: &mut usize, count: usize) -> bool {
        let step = self.stepper(id, label, shown);
        self.last_item().role = Role::Slider([0, *index as u32, count.saturating_sub(1) as u32]);
        *index = (*index as i32 + step).rem_euclid(count as i32) as usize;
        step != 0
    }

    /// A [`Self::cycle`] whose place says what it is for. Only a screen reader is told `label`.
    pub fn bare_cycle(&mut self, id: &str, label: &str, shown: &str, index: &mut usize, count: usize) {
        self.cycle(id, "", shown, index, count);
        self.last_item().name = label.to_owned();
    }

    /// Shows `value` between two arrows, and returns −1, 0 or 1 for the way the player stepped it.
    pub fn stepper(&mut self, id: &str, label: &str, value: &str) -> i32 {
        let room = self.row_width() - 2.0 * PADDING;
        let wanted = (VALUE.width(value) + 56.0).max(0.42 * room).min(0.62 * room);
        let is_beside = !label.is_empty() && Block::sits_easily(value, VALUE, wanted - ARROWS);
        let (area, response) = self.labelled(id, label, if is_beside { wanted } else { room }, room);
        // It may have a step either way.
        self.note_value([0, 1, 2], value);
        let arrow_color = if response.is_lit { theme::ACCENT } else { theme::MUTED };
        for (picture, x) in [(icon::LEFT, area.x + 8.0), (icon::RIGHT, area.right() - 8.0)] {
            self.canvas.figure(picture, square(vec2(x, area.center().y), 16.0), arrow_color);
        }
        let between = Rect { x: area.x + ARROWS / 2.0, w: area.w - ARROWS, ..area };
        Block::new(value, VALUE.centered(), between.w).draw(&mut self.canvas, between);
        let goes_back =
            response.click.is_some_and(|at| (area.x - ROW_HEIGHT / 2.0..area.center().x).contains(&at.x));
        let step = response.nudge + i32::from(response.is_used()) * if goes_back { -1 } else { 1 };
        self.sounds.extend((step != 0).then_some(Sound::MenuMove));
        step
    }

    /// A value to drag along a track, or to nudge by `step`. `shown` is the value in words.
    pub fn slider(
        &mut self,
        id: &str,
        label: &str,
        shown: &str,
        value: &mut u32,
        range: RangeInclusive<u32>,
        step: u32,
    ) -> bool {
        let width = self.row_width() - 2.0 * PADDING;
        // By the room alone, since the track must not move under a finger as the value's words change.
        let is_beside = Block::sits_easily(label, Text::BODY, 0.5 * width) && width > 200.0;
        let name_width = if is_beside { width - VALUE.width(shown).min(0.5 * width) - GAP } else { width };
        let name = Block::new(label, Text::BODY, name_width);
        let name_height = if is_beside { 32.0 } else { name.height() + GAP };
        let area = self.row(name_height + if is_beside { 24.0 } else { 48.0 });
        let response = self.plate(id, label, area, Kind::Value);
        let line = Rect::new(area.x + PADDING, area.y + 3.0, width, name_height);
        let track = Rect { y: area.bottom() - 16.0, h: 4.0, ..line };
        name.draw(&mut self.canvas, Rect { w: name_width, ..line });
        let place = match is_beside {
            true => Rect { x: line.center().x, w: 0.5 * width, ..line },
            false => Rect { y: line.bottom() - 4.0, h: 26.0, ..line },
        };
        Block::new(shown, VALUE.right(), place.w).draw(&mut self.canvas, place);

        let (least, most, before) = (*range.start(), *range.end(), *value);
        let span = (most - least).max(1) as f32;
        let is_active = self.pane.as_ref().is_some_and(|pane| pane.is_active);
        let drag = self
            .pointer
            .press
            .filter(|press| is_active && press.drag == Drag::Across && area.contains(press.start));
        if let Some(at) = drag.map(|press| press.at).or(response.click) {
            let steps = ((at.x - track.x) / track.w * span / step as f32).round();
            *value = least.saturating_add((steps as u32).saturating_mul(step)).min(most);
        } else if response.nudge != 0 {
            *value = value.saturating_add_signed(response.nudge * step as i32).clamp(least, most);
            self.sounds.push(Sound::MenuMove);
        }
        self.note_value([least, before, most], shown);
        let filled = track.w * (value.saturating_sub(least) as f32 / span).min(1.0);
        self.canvas.panel(track, 2.0, theme::BORDER);
        self.canvas.panel(Rect { w: filled, ..track }, 2.0, theme::ACCENT);
        self.canvas.disc(vec2(track.x + filled, track.center().y), 7.5, theme::INK);
        *value != before
    }

    fn note_value(&mut self, range: [u32; 3], shown: &str) {
        let item = self.last_item();
        (item.role, item.value) = (Role::Slider(range), shown.to_owned());
    }

    /// A row with its label, which keeps a place for the value: `beside` wide if the label fits there, and otherwise
    /// `below` wide on a line of its own.
    fn labelled(&mut self, id: &str, label: &str, beside: f32, below: f32) -> (Rect, Response) {
        let room = self.row_width() - 2.0 * PADDING;
        let left = room - beside - 0.5 * PADDING;
        let is_beside = label.is_empty() || Block::sits_easily(label, Text::BODY, left);
        let (name_width, width) = if is_beside { (left, beside) } else { (room, below) };
        let name = Block::new(label, Text::BODY, name_width.max(0.0));
        let above = if is_beside { 0.0 } else { name.height() };
        let area = self.row(above + ROW_HEIGHT + if is_beside { 0.0 } else { 2.0 });
        let response = self.plate(id, label, area, Kind::Value);
        let place = if is_beside { area } else { Rect { y: area.y + GAP, h: above, ..area } };
        name.draw(&mut self.canvas, Rect { x: area.x + PADDING, w: name_width, ..place });
        (Rect::new(area.right() - PADDING - width, area.bottom() - ROW_HEIGHT, width, ROW_HEIGHT), response)
    }
}
