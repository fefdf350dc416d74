//! A pile of pebbles: the game's mark, and a landmark in its scenery.

use super::{Canvas, Color, Figure, scatter};
use macroquad::math::{Rect, Vec2, vec2};

const PEBBLES: [fn(Vec2) -> f32; 3] = [|at| pebble(at, 0.13), |at| pebble(at, -0.16), |at| pebble(at, 0.04)];
/// The share of its square that a pebble is tall.
const FLATNESS: f32 = 0.4;
/// Each pebble is this share of the one beneath.
const TAPER: f32 = 0.79;

/// Rounder than a box and squarer than an ellipse, and thicker at one end by `lean`.
fn pebble(at: Vec2, lean: f32) -> f32 {
    let half_size = vec2(0.97, FLATNESS * (1.0 + lean * at.x));
    let reach = (at / half_size).abs().powf(2.5);
    ((reach.x + reach.y).powf(0.4) - 1.0) * FLATNESS * 1.6
}

impl Canvas {
    /// A pebble in each of `colors`, from the lowest, which is `width` across and rests on `base`.
    pub fn cairn(&mut self, base: Vec2, width: f32, colors: &[Color], is_lit: bool) {
        let (mut floor, mut width) = (base.y, width);
        for (index, &color) in colors.iter().enumerate() {
            let shape = PEBBLES[index % PEBBLES.len()];
            let center = vec2(
                base.x + 0.16 * width * (scatter(index as u32 + 5) - 0.5),
                floor - FLATNESS * width / 2.0,
            );
            let area = Rect::new(center.x - width / 2.0, center.y - width / 2.0, width, width);
            self.figure(if is_lit { Figure::Lit(shape) } else { Figure::Flat(shape) }, area, color);
            floor -= 0.95 * FLATNESS * width;
            width *= TAPER;
        }
    }
}
