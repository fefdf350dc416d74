//! Passing messages, one at a time.

use super::{PADDING, RADIUS, ROW_HEIGHT};
use crate::draw::{Canvas, Text, theme};
use macroquad::math::{Rect, vec2};
use std::collections::VecDeque;

const MOST_WAITING: usize = 4;
const LETTERS_READ_A_SECOND: f32 = 18.0;
const STYLE: Text = Text::sized(14.5).centered();

#[derive(Default)]
pub struct Toasts {
    messages: VecDeque<String>,
    seconds_shown: f32,
}

impl Toasts {
    pub fn add(&mut self, message: String) {
        if self.messages.len() < MOST_WAITING && !self.messages.contains(&message) {
            self.messages.push_back(message);
        }
    }

    pub fn shown(&self) -> Option<&str> {
        self.messages.front().map(String::as_str)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect) {
        let Some(message) = self.messages.front() else { return };
        self.seconds_shown += canvas.frame_seconds();
        let seconds_left = 1.5 + message.len() as f32 / LETTERS_READ_A_SECOND - self.seconds_shown;
        canvas.opacity = (self.seconds_shown.min(seconds_left) / 0.15).min(1.0);

        let lines = STYLE.wrap(message, room.w.min(520.0) - 4.0 * PADDING);
        let width = lines.iter().fold(0.0, |widest, line| STYLE.width(line).max(widest)) + 2.0 * PADDING;
        let height = lines.len() as f32 * STYLE.line_height() + PADDING;
        let card = Rect::new(room.center().x - width / 2.0, room.y + ROW_HEIGHT, width, height);
        canvas.panel(card, RADIUS, theme::NIGHT);
        canvas.outline(card, RADIUS, 1.0, theme::ACCENT.fade(0.7));
        for (index, line) in lines.into_iter().enumerate() {
            let y = card.y + PADDING / 2.0 + (index as f32 + 0.5) * STYLE.line_height();
            canvas.text(line, vec2(card.center().x, y), STYLE);
        }
        canvas.opacity = 1.0;
        if seconds_left <= 0.0 {
            self.messages.pop_front();
            self.seconds_shown = 0.0;
        }
    }
}
