//! The first three of a table, as cairns under a night sky.

use crate::draw::{Canvas, Color, Text, inset, scatter, square, theme};
use macroquad::math::{Rect, vec2};

pub const HEIGHT: f32 = 116.0;
const GROUND: f32 = 28.0;
/// For each place: where it stands, in steps from the middle, and its pebbles.
const STANDS: [(f32, usize); 3] = [(0.0, 5), (-1.0, 4), (1.0, 3)];

/// `leaders` are names and colours, best first.
pub fn draw(canvas: &mut Canvas, area: Rect, leaders: &[(&str, Color)]) {
    let (area, zenith, horizon) = (canvas.snapped(area), Color::hex(0x171a45), Color::hex(0x6a4a9a));
    let ground = Rect { y: area.bottom() - GROUND, h: GROUND, ..area };
    canvas.panel(area, 10.0, theme::NIGHT);
    canvas.panel(Rect { h: 20.0, ..area }, 10.0, zenith);
    canvas.gradient(Rect { y: area.y + 10.0, h: area.h - GROUND - 10.0, ..area }, zenith, horizon);
    let sky = inset(area, 6.0);
    for star in (0..(area.w / 14.0) as u32).map(|star| 3 * star) {
        let at = sky.point() + sky.size() * vec2(scatter(star), 0.55 * scatter(star + 1));
        canvas.rect(square(at, 1.0), Color::WHITE.fade(0.2 + 0.6 * scatter(star + 2)));
    }
    let step = (area.w / 3.0).min(130.0);
    for ((name, color), (offset, pebbles)) in leaders.iter().zip(STANDS) {
        let base = vec2(area.center().x + offset * step, ground.y + 2.0);
        let colors = [0.45, 0.32, 0.2, 0.1, 0.0].map(|shade| color.mix(zenith, shade));
        canvas.cairn(base, (13.0 + 9.0 * pebbles as f32).min(step), &colors[5 - pebbles..], true);
        let line = Rect { x: base.x - step / 2.0 + 3.0, w: step - 6.0, ..ground };
        canvas.text_in(name, line, Text::sized(14.0).heavy().centered());
    }
}
