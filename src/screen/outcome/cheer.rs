//! What greets a new best.

use crate::draw::{Canvas, ease_out, scatter, square, theme};
use crate::ui::Picture;
use cairnfall_rules::{Cell, Kind};
use macroquad::math::{Rect, Vec2, vec2};

/// Lantern light behind the figure, and stones that burst from it while this runs from 0 to 1.
pub struct Cheer(pub Option<f32>);

impl Picture for Cheer {
    fn draw(&self, canvas: &mut Canvas, figure: Rect) {
        let Some(progress) = self.0 else { return };
        let (outer, opacity) = (canvas.clip, canvas.opacity);
        // The light spills over the title, unless the figure has scrolled up under it.
        canvas.clip = outer.filter(|clip| figure.y < clip.y);
        let light = Rect { y: figure.y - 0.7 * figure.h, h: 2.4 * figure.h, ..figure };
        canvas.glow(light, theme::ACCENT.fade(0.4 * ease_out(4.0 * progress)).glowing());
        canvas.opacity *= (3.0 * (1.0 - progress)).min(1.0);
        for stone in (0..28).filter(|_| (0.0..1.0).contains(&progress)) {
            let thrown =
                Vec2::from_angle(-3.5 + 3.9 * scatter(2 * stone)) * (0.45 + 0.55 * scatter(2 * stone + 1));
            let flight = thrown * vec2(0.62 * figure.w, 130.0) * ease_out(progress);
            let at = figure.center() + flight + vec2(0.0, 70.0 * progress * progress);
            let kind = Kind::ALL[stone as usize % Kind::ALL.len()];
            canvas.stone(square(at, 9.0), Cell::Piece(kind), stone as usize, 0.0);
        }
        (canvas.clip, canvas.opacity) = (outer, opacity);
    }
}
