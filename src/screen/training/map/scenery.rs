//! What the map is drawn with: hillsides, the trail and its cairns.

use super::stars::MOST_STARS;
use crate::draw::{Canvas, Color, Figure, scatter, square, theme};
use cairnfall_rules::{Cell, Kind};
use macroquad::math::{Rect, Vec2, vec2};

/// From the valley to the summit, and round again.
const HORIZONS: [u32; 6] = [0x2f8a6c, 0x1f8296, 0x4666c8, 0x8a52b8, 0xb0566e, 0xc9773f];
const DUSK: Color = Color::hex(0x0d1338);
const STONE: Color = Color::hex(0x77819f);
const RIDGE_HEIGHT: f32 = 44.0;
/// Its edge is soft, because it is drawn far flatter than it is painted.
const RIDGE: Figure =
    Figure::Flat(|at| 0.3 * (0.5 * (5.0 * at.x).sin() + 0.22 * (13.0 * at.x + 2.0).sin() - 0.1 - at.y));
/// Between the trail's dots.
const STRIDE: f32 = 11.0;

fn tint(chapter: usize, shade: f32) -> Color {
    Color::hex(HORIZONS[chapter % HORIZONS.len()]).mix(DUSK, shade)
}

/// A chapter's slope, under a crest that stands against the slope above. So draw them from the top down.
pub fn hillside(canvas: &mut Canvas, area: Rect, chapter: usize) {
    let (crest, width) = (tint(chapter, 0.68), 1.5 * area.w.max(300.0));
    let x = area.x - (width - area.w) * scatter(chapter as u32);
    canvas.figure_stretched(
        RIDGE,
        Rect::new(x, area.y + 3.0 - RIDGE_HEIGHT, width, RIDGE_HEIGHT),
        192.0,
        crest,
    );
    canvas.gradient(area, crest, tint(chapter, 0.94));
}

/// The night over the summit.
pub fn sky(canvas: &mut Canvas, area: Rect) {
    canvas.gradient(area, DUSK, tint(3, 0.5));
    for star in 0..24 {
        let at = area.point() + area.size() * vec2(scatter(3 * star), 0.8 * scatter(3 * star + 1));
        canvas.disc(at, 0.9, Color::WHITE.fade(0.3 + 0.6 * scatter(3 * star + 2)));
    }
}

/// Dots along a straight stretch, which leave its far end to the next.
pub fn trail(canvas: &mut Canvas, from: Vec2, to: Vec2, is_trodden: bool) {
    let color = if is_trodden { theme::ACCENT } else { theme::MUTED.fade(0.5) };
    let dots = (from.distance(to) / STRIDE).round().max(1.0);
    for dot in 0..dots as u32 {
        canvas.disc(from.lerp(to, dot as f32 / dots), 1.9, color);
    }
}

/// A footstone, and one more for each star. Those still to be earned are shadows.
pub fn cairn(canvas: &mut Canvas, base: Vec2, width: f32, stars: u32, place: usize, is_next: bool) {
    let colors: [Color; 1 + MOST_STARS as usize] = std::array::from_fn(|stone| match stars as usize {
        stars if stone > stars => STONE.fade(0.22),
        0 => STONE,
        _ => canvas.stone_color(Cell::Piece(Kind::ALL[(place + 2 * stone) % Kind::ALL.len()])),
    });
    if stars > 0 {
        let light = theme::ACCENT.fade(0.2 + 0.12 * stars as f32).glowing();
        canvas.glow(square(base - vec2(0.0, 0.45 * width), 2.4 * width), light);
    }
    canvas.panel(
        Rect::new(base.x - 0.62 * width, base.y - 4.0, 1.24 * width, 8.0),
        4.0,
        theme::NIGHT.fade(0.7),
    );
    canvas.cairn(base, width, &colors, true);
    if is_next {
        let lantern = base - vec2(0.0, 0.62 * width);
        canvas.glow(square(lantern, 2.0 * width), theme::ACCENT.glowing());
        canvas.disc(lantern, 0.14 * width, Color::hex(0xfff1d6));
    }
}
