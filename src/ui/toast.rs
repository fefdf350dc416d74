//! Passing messages, along the bottom of the screen or above the touch buttons.
//! Each shows at once, under the one before it.

use super::{GAP, PADDING, RADIUS};
use crate::draw::{Canvas, Text, theme};
use macroquad::math::{Rect, vec2};

const MOST_SHOWN: usize = 2;
const LETTERS_READ_A_SECOND: f32 = 18.0;
const STYLE: Text = Text::sized(14.5).centered();

/// Oldest first, each with the seconds for which it has been shown.
#[derive(Default)]
pub struct Toasts(Vec<(String, f32)>);

impl Toasts {
    pub fn add(&mut self, message: String) {
        self.0.retain(|(shown, _)| *shown != message);
        self.0.push((message, 0.0));
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub fn newest(&self) -> Option<&str> {
        self.0.last().map(|(message, _)| message.as_str())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect) {
        let seconds_left =
            |message: &str, shown: f32| 1.5 + message.len() as f32 / LETTERS_READ_A_SECOND - shown;
        canvas.cover();
        let mut bottom = canvas.thumb_line.unwrap_or(room.bottom());
        for (message, shown) in self.0.iter_mut().rev() {
            *shown += canvas.frame_seconds();
            canvas.opacity = (shown.min(seconds_left(message, *shown)) / 0.15).clamp(0.0, 1.0);
            let lines = STYLE.wrap(message, room.w.min(520.0) - 3.0 * PADDING);
            let width = lines.iter().fold(0.0, |widest, line| STYLE.width(line).max(widest)) + 2.0 * PADDING;
            let height = lines.len() as f32 * STYLE.line_height() + PADDING;
            bottom -= height + GAP;
            let card = Rect::new(room.center().x - width / 2.0, bottom, width, height);
            canvas.panel(card, RADIUS, theme::NIGHT);
            canvas.outline(card, RADIUS, 1.0, theme::ACCENT.fade(0.7));
            for (index, line) in lines.into_iter().enumerate() {
                let y = card.y + PADDING / 2.0 + (index as f32 + 0.5) * STYLE.line_height();
                canvas.text(line, vec2(card.center().x, y), STYLE);
            }
        }
        canvas.opacity = 1.0;
        self.0.retain(|(message, shown)| seconds_left(message, *shown) > 0.0);
    }
}
