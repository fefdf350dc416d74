//! The winter around the tiles: firs in a snowdrift, and a frame hung with snow, lights and icicles.

use super::art::{self, FIR, SNOW};
use super::layout::{Layout, RIM};
use crate::draw::shape::polygon;
use crate::draw::{Canvas, Color, Figure, inset, scatter, square};
use cairnfall_ornaments::{Symbol, Tile};
use macroquad::math::{Rect, Vec2, vec2};

const DISC: Figure = Figure::Flat(|at| at.length() - 1.0);
const SPIKE: Figure = Figure::Flat(|at| polygon(at, &[(-0.9, -1.2), (0.9, -1.2), (0.0, 1.0)]));
/// The snow lying on each tier of a fir.
const FIR_SNOW: Figure = Figure::Flat(|at| {
    let tier = |top: f32, width: f32, depth: f32| {
        let hem = at.y - top - depth - 0.03 * (at.x * 24.0).cos();
        hem.max((at.x.abs() - width - 0.8 * (at.y - top)) * 0.78).max(top - at.y)
    };
    tier(-0.94, 0.01, 0.36).min(tier(-0.29, 0.31, 0.14)).min(tier(0.19, 0.47, 0.14))
});
const FIR_SIDE: f32 = 150.0;
const ICE: Color = Color::hex(0xa9cdf5);

/// The foreground, over the sky that every screen shares.
pub fn snowfield(canvas: &mut Canvas) {
    const STEP: f32 = 16.0;
    let area = canvas.area();
    let ground = |x: f32| vec2(x, area.h - 34.0 - 11.0 * (x / 150.0).sin() - 5.0 * (x / 61.0 + 2.0).sin());
    let firs = (area.w / 62.0) as u32;
    for fir in 0..=firs {
        let x = (fir as f32 + 0.7 * scatter(fir + 40) - 0.35) / firs.max(1) as f32 * area.w;
        let off_center = (2.0 * x / area.w - 1.0).abs();
        let side = FIR_SIDE * (0.3 + 0.45 * off_center * off_center + 0.35 * scatter(fir + 80));
        let place = square(ground(x) - vec2(0.0, 0.27 * side), side);
        let place = Rect { x: x - 0.36 * side, w: 0.72 * side, ..place };
        canvas.figure_stretched(FIR, place, FIR_SIDE, Color::hex(0x0d2440).mix(ICE, 0.12 * scatter(fir)));
        canvas.figure_stretched(FIR_SNOW, place, FIR_SIDE, Color::hex(0x9dbbe2));
    }
    let (lit, shaded, fringe) =
        (Color::hex(0xc9dcf5), Color::hex(0x7f9fd0), vec2(0.0, -1.2 * canvas.hairline()));
    for step in 0..=(area.w / STEP) as u32 {
        let (left, right) = (ground(step as f32 * STEP), ground((step + 1) as f32 * STEP));
        canvas.quad([left, right, vec2(right.x, area.h), vec2(left.x, area.h)], [lit, lit, shaded, shaded]);
        canvas.quad([left + fringe, right + fringe, right, left], [Color::CLEAR, Color::CLEAR, lit, lit]);
    }
}

/// A pane of dark ice, for the board or a panel.
pub fn pane(canvas: &mut Canvas, area: Rect) {
    canvas.panel(area, 14.0, Color::hex(0x0d1a38));
    canvas.outline(area, 14.0, 1.5, ICE.fade(0.4));
}

/// What lies under the tiles.
pub fn frame(canvas: &mut Canvas, layout: &Layout) {
    let frame = inset(layout.board, -RIM);
    along(frame, 15.0, |x, seed| {
        let icicle = Rect::new(x - 4.0, frame.bottom() - 1.0, 8.0, 5.0 + 15.0 * scatter(seed).powi(3));
        canvas.figure_stretched(SPIKE, icicle, 20.0, ICE.fade(0.75));
    });
    pane(canvas, frame);
    for cell in layout.size().cells().filter(|cell| (cell.row + cell.column) % 2 == 0) {
        canvas.rect(layout.span(cell, cell), ICE.fade(0.05));
    }
}

/// What lies over them. New tiles slide out from under it.
pub fn snowcap(canvas: &mut Canvas, layout: &Layout) {
    let frame = inset(layout.board, -RIM);
    for (color, drop) in [(ICE, 2.0), (SNOW, 0.0)] {
        canvas.panel(Rect::new(frame.x - 3.0, frame.y - 7.0 + drop, frame.w + 6.0, 11.0), 6.0, color);
        along(frame, 26.0, |x, seed| {
            let (width, height) = (34.0 + 14.0 * scatter(seed + 200), 10.0 + 9.0 * scatter(seed + 300));
            let x = (x - width / 2.0).min(frame.right() - width).max(frame.x);
            canvas.figure_stretched(
                DISC,
                Rect::new(x, frame.y + 5.0 - height + drop, width, height),
                40.0,
                color,
            );
        });
    }
    along(frame, 44.0, |x, seed| {
        let color = art::color_of(canvas, Tile::Ornament(Symbol::ALL[seed as usize % Symbol::ALL.len()]));
        let center = Vec2::new(x, frame.y - 2.0 + 2.0 * (seed % 2) as f32);
        canvas.glow(square(center, 34.0), color.fade(0.3 + 0.4 * canvas.wave(3.2, scatter(seed))));
        canvas.figure_stretched(DISC, square(center, 7.0), 7.0, color);
    });
}

/// Calls `draw` with evenly spaced places across `frame`, about `spacing` apart and clear of its corners.
fn along(frame: Rect, spacing: f32, mut draw: impl FnMut(f32, u32)) {
    let (left, width) = (frame.x + 18.0, frame.w - 36.0);
    let gaps = ((width / spacing) as u32).max(1);
    (0..=gaps).for_each(|index| draw(left + width * index as f32 / gaps as f32, index));
}
