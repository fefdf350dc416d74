//! Setting and drawing lines of text, in the game's own font and, for what that lacks, the system's.

mod breaks;
mod line;
mod measure;
mod runs;
mod system;

pub use line::Line;
pub use system::can_draw;

use super::{Color, theme};
use macroquad::math::{Rect, Vec2, vec2};

/// How a line is set. It is placed by the middle of its capitals, and from the left unless said otherwise.
#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    color: Color,
    heavy: bool,
    /// 0 hangs it from its left end, and 1 from its right.
    anchor: f32,
    /// Added between letters, in ems.
    tracking: f32,
    tabular: bool,
    room: f32,
    stretch: f32,
}

impl Text {
    pub const BODY: Self = Self::sized(16.0);
    pub const NOTE: Self = Self::sized(13.5).color(theme::MUTED);
    /// For a word in capitals above a value.
    pub const LABEL: Self = Self::sized(11.0).heavy().tracked(0.09).color(theme::MUTED);
    pub const TITLE: Self = Self::sized(24.0).heavy();

    pub const fn sized(size: f32) -> Self {
        let (color, room) = (theme::INK, f32::INFINITY);
        Self { size, color, heavy: false, anchor: 0.0, tracking: 0.0, tabular: false, room, stretch: 1.0 }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The same style, `factor` times as large.
    pub const fn scaled(self, factor: f32) -> Self {
        self.size(self.size * factor)
    }

    /// Its size.
    pub const fn points(self) -> f32 {
        self.size
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Every digit as wide as the others, so that a running clock stands still.
    pub const fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    /// Shrinks a little, and then ends in an ellipsis, to stay within `room`.
    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// For animation: changing the size would paint new letters in every frame.
    pub const fn stretched(self, stretch: f32) -> Self {
        Self { stretch, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    /// Where along `area` a line in this style hangs from.
    pub fn anchor_in(self, area: Rect) -> Vec2 {
        vec2(area.x + area.w * self.anchor, area.center().y)
    }
}
