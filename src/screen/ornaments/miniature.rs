//! Ornaments in small, for the title.

use super::view::art::{self, Pose};
use crate::draw::{Canvas, Color, scatter};
use cairnfall_ornaments::{Symbol, Tile};
use macroquad::math::{Rect, vec2};
use std::f32::consts::TAU;

/// Three of them swaying in the snow. `time` runs from 0 to 1.
pub fn miniature(canvas: &mut Canvas, area: Rect, time: f32) {
    for flake in (0..12).map(|flake| 2 * flake) {
        let at = area.point() + area.size() * vec2(scatter(flake), (scatter(flake + 1) + time).fract());
        canvas.disc(at, 1.0, Color::WHITE.fade(0.55));
    }
    let side = canvas.snap((0.6 * area.h).min(0.32 * area.w));
    for (place, symbol) in [(-1.0_f32, Symbol::Bell), (1.0, Symbol::Tree), (0.0, Symbol::Bauble)] {
        let hook = vec2(area.center().x + 0.94 * side * place, area.y);
        let sway = 0.08 * side * (TAU * (time + 0.2 * place)).sin();
        let center = hook + vec2(sway, area.h * (0.62 - 0.2 * place.abs()));
        canvas.line(hook, center - vec2(0.0, 0.36 * side), 1.0, art::GOLD.fade(0.5));
        art::draw(canvas, Tile::Ornament(symbol), Pose::new(center, side));
    }
}
