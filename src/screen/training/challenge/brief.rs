//! The card that says what to do: beside the well where there is room, and otherwise above it.

use crate::context::Context;
use crate::draw::{Canvas, Field, Text, inset, theme};
use crate::play::Pilot;
use crate::ui::ROW_HEIGHT;
use macroquad::math::{Rect, Vec2};

const MARGIN: f32 = 6.0;
const PADDING: f32 = 8.0;
const GAP: f32 = 3.0;
const NARROWEST_BESIDE: f32 = 150.0;
const WIDEST_BESIDE: f32 = 320.0;
/// Of the screen's height. A touch button that has been moved up can leave less.
const LEAST_BESIDE: f32 = 0.25;
/// Of the room for the well, the most that it takes above it.
const MOST_ABOVE: f32 = 0.3;

/// The least needed first: what has no room is left to the pause menu.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Role {
    Title,
    Prompt,
    Limits,
    Goal { is_met: bool },
}

pub struct Line {
    pub text: String,
    pub role: Role,
}

impl Line {
    pub fn style(&self) -> Text {
        match self.role {
            Role::Title => Text::NOTE.heavy(),
            Role::Prompt => Text::sized(15.0),
            Role::Limits => Text::NOTE,
            Role::Goal { is_met } => {
                Text::BODY.heavy().color(if is_met { theme::GOOD } else { theme::ACCENT })
            }
        }
    }
}

#[derive(Default)]
pub struct Brief {
    lines: Vec<Line>,
    area: Rect,
    scale: f32,
    is_above: bool,
    /// The room that it was laid out for, and the most that it has taken there. The well must not jump with the words.
    tallest: (Vec2, f32),
}

impl Brief {
    /// Returns the place of the board.
    pub fn lay_out(&mut self, lines: Vec<Line>, pilot: &mut Pilot, context: &Context) -> Field {
        let (room, screen, canvas) = (pilot.room(context), context.ui.safe_area, &context.ui.canvas);
        let (field, top) = (Field::fit(canvas, room), screen.y + ROW_HEIGHT);
        let beside = (field.left_column().x - screen.x - 3.0 * MARGIN).min(WIDEST_BESIDE);
        let bottom = pilot.thumb_line().map_or(screen.bottom(), |line| line / canvas.zoom()) - MARGIN;
        let is_cramped = beside < NARROWEST_BESIDE || bottom - top < LEAST_BESIDE * screen.h;
        (self.lines, self.is_above) = (lines, is_cramped);
        if !self.is_above {
            let y = top.max(field.well.y);
            let height = self.fit(beside, bottom - y, 1.1);
            self.area = Rect::new(field.left_column().x - 2.0 * MARGIN - beside, y, beside, height);
            return field;
        }
        let width = room.w - 2.0 * MARGIN;
        let height =
            self.fit(width, MOST_ABOVE * (room.bottom() - top), if width < 400.0 { 0.9 } else { 1.0 });
        let earlier = if self.tallest.0 == room.size() { self.tallest.1 } else { 0.0 };
        self.tallest = (room.size(), height.max(earlier));
        self.area = Rect::new(room.x + MARGIN, top, width, self.tallest.1);
        Field::fit(canvas, Rect { y: self.area.bottom(), h: room.bottom() - self.area.bottom(), ..room })
    }

    /// Shrinks the words a little, then leaves out lines, and returns the height that the rest take.
    fn fit(&mut self, width: f32, most: f32, largest: f32) -> f32 {
        while let Some(least) =
            self.lines.iter().map(|line| line.role).reduce(|a, b| if b < a { b } else { a })
        {
            for scale in [largest, 0.85, 0.75] {
                self.scale = scale;
                let height = self.height(width);
                if height <= most {
                    return height;
                }
            }
            let index = self.lines.iter().rposition(|line| line.role == least);
            self.lines.remove(index.unwrap_or(0));
        }
        0.0
    }

    fn height(&self, width: f32) -> f32 {
        self.lines.iter().fold(2.0 * PADDING - GAP, |height, line| {
            let style = line.style().scaled(self.scale);
            height + GAP + style.wrap(&line.text, width - 2.0 * PADDING).len() as f32 * style.line_height()
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.lines.is_empty() {
            return;
        }
        canvas.panel(self.area, 10.0, theme::SHADE);
        let mut place = inset(self.area, PADDING);
        place.y += (self.area.h - self.height(self.area.w)) / 2.0;
        for line in &self.lines {
            let style = line.style().scaled(self.scale);
            let style = if self.is_above { style.centered() } else { style };
            for text in style.wrap(&line.text, place.w) {
                canvas.text(text, style.anchor_in(Rect { h: style.line_height(), ..place }), style);
                place.y += style.line_height();
            }
            place.y += GAP;
        }
    }
}
