//! Score, lives and level.

use super::art::{GOLD, HEART, ROSE, STAR};
use super::layout::STRIP_WIDTH;
use super::scenery;
use crate::draw::{Canvas, Text, inset, square, theme};
use crate::words;
use cairnfall_ornaments::Position;
use macroquad::math::{Rect, Vec2, vec2};

const HEART_SIDE: f32 = 26.0;
const VALUE_SIZE: f32 = 24.0;
const VALUE: Text = Text::sized(VALUE_SIZE).heavy().tabular();

/// `glow` is from 0 to 1, for a star that has just landed. Returns where stars land.
pub fn draw(canvas: &mut Canvas, area: Rect, position: &Position, score: u64, glow: f32) -> Vec2 {
    scenery::pane(canvas, area);
    let [score_row, lives_row, level_row] =
        [(0, say!(well_score)), (1, say!(well_lives)), (2, say!(well_level))].map(|(index, name)| {
            let place = place(area, index);
            canvas.text_in(name, Rect { h: 12.0, ..place }, Text::LABEL);
            Rect { y: place.y + 16.0, h: HEART_SIDE, ..place }
        });

    let star = vec2(score_row.x + 11.0, score_row.center().y);
    canvas.glow(square(star, 70.0), GOLD.fade(0.15 + 0.7 * glow).glowing());
    canvas.figure_stretched(STAR, square(star, 22.0 + 8.0 * glow), 22.0, GOLD);
    let digits = Rect { x: score_row.x + 28.0, w: score_row.w - 28.0, ..score_row };
    let size = if area.w > area.h { VALUE_SIZE * (area.w / STRIP_WIDTH).min(1.0) } else { VALUE_SIZE };
    canvas.text_in(&words::grouped(score), digits, VALUE.size(size).color(GOLD));

    lives(canvas, lives_row, position.lives);
    level(canvas, level_row, position);
    star
}

/// The three stand side by side in a strip, and one above another in a column.
fn place(area: Rect, index: usize) -> Rect {
    if area.w > area.h {
        let (inner, edges) = (inset(area, 11.0), [0.01, 0.4, 0.72, 1.0]);
        Rect {
            x: inner.x + inner.w * edges[index],
            w: inner.w * (edges[index + 1] - edges[index]) - 6.0,
            ..inner
        }
    } else {
        let inner = inset(area, 16.0);
        Rect { y: inner.y + 64.0 * index as f32, ..inner }
    }
}

/// Lost lives leave their places, and extra ones crowd together.
fn lives(canvas: &mut Canvas, row: Rect, lives: u32) {
    let places = lives.max(Position::FIRST_LIVES);
    let step = ((row.w - HEART_SIDE) / (places - 1) as f32).min(HEART_SIDE + 2.0);
    let beat = if lives == 1 { 0.15 * canvas.wave(0.9, 0.75).powi(4) } else { 0.0 };
    for index in 0..places {
        let center = vec2(row.x + HEART_SIDE / 2.0 + step * index as f32, row.center().y);
        let (scale, color) = if index < lives { (1.0 + beat, ROSE) } else { (0.8, theme::MUTED.fade(0.25)) };
        canvas.figure_stretched(HEART, square(center, HEART_SIDE * scale), HEART_SIDE, color);
    }
}

/// The bar fills with the moves towards the next level.
fn level(canvas: &mut Canvas, row: Rect, position: &Position) {
    let taken = canvas.text_in(&position.level.to_string(), row, VALUE) + 9.0;
    let bar = Rect::new(row.x + taken, row.center().y - 3.0, row.w - taken, 6.0);
    canvas.panel(bar, 3.0, theme::EDGE);
    let moves = position.moves - (position.level - 1) * Position::MOVES_PER_LEVEL;
    if moves > 0 {
        let share = moves as f32 / Position::MOVES_PER_LEVEL as f32;
        canvas.panel(Rect { w: bar.h + (bar.w - bar.h) * share, ..bar }, 3.0, theme::GOOD);
    }
}
