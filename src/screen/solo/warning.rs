//! The light along the floor that tells of Survival's next row.

use crate::draw::{Canvas, Field, theme};
use cairnfall_rules::{Board, TICKS_PER_SECOND, WIDTH};
use macroquad::math::Rect;

/// It takes this long to reach the walls.
const WARNING_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A bar spreads from the middle of the floor, and the row rises as it meets the walls. It never flashes.
pub fn draw(canvas: &mut Canvas, field: Field, board: &Board) {
    let Some(left) = board.ticks_until_rubble().filter(|&left| left < WARNING_TICKS && !board.is_over())
    else {
        return;
    };
    let nearness = 1.0 - left as f32 / WARNING_TICKS as f32;
    let (middle, width) = (field.point(WIDTH as f32 / 2.0, 0.0), nearness * WIDTH as f32 * field.cell);
    let bar = Rect::new(middle.x - width / 2.0, middle.y, width, (0.22 * field.cell).max(3.0));
    let color = theme::ACCENT.mix(theme::DANGER, nearness);
    let light = Rect { y: middle.y - field.cell, h: field.cell, ..bar };
    canvas.gradient(light, color.fade(0.0).glowing(), color.fade(0.45 * nearness).glowing());
    canvas.rect(bar, color);
}
