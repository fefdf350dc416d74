//! State and events to pixels. Everything is drawn in code onto one [`Canvas`], which needs no window;
//! only [`Gpu`] does.

mod atlas;
mod backdrop;
mod block;
mod board;
mod cairn;
mod callout;
mod canvas;
mod chart;
mod color;
mod effects;
mod field;
mod figure;
mod font;
mod gpu;
mod side_figures;
mod stones;
mod text;
mod versus;

pub mod icon;
pub mod shape;
pub mod theme;

pub use backdrop::{Backdrop, Scenery};
pub use block::Block;
pub use board::{BoardScene, BoardView};
pub use canvas::Canvas;
pub use chart::Chart;
pub use color::Color;
pub use field::Field;
pub use figure::Figure;
pub use gpu::Gpu;
pub use text::{Line, Text, can_draw};
pub use versus::{Boards, Frame, VersusScene, VersusView, places};

use macroquad::math::{Rect, Vec2};

/// `area` with `margin` taken off every side. A negative margin grows it.
pub fn inset(area: Rect, margin: f32) -> Rect {
    Rect::new(area.x + margin, area.y + margin, area.w - 2.0 * margin, area.h - 2.0 * margin)
}

pub fn square(center: Vec2, side: f32) -> Rect {
    Rect::new(center.x - side / 2.0, center.y - side / 2.0, side, side)
}

/// Quick at first and slow at the end, for `progress` from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// A number in 0..1 that looks random and depends only on `seed`: scenery and sparks need no generator.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) >> 8) as f32 / (1 << 24) as f32
}
