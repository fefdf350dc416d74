//! Large words over the boards.

use crate::audio::{Audio, Sound};
use crate::draw::{Canvas, Color, Field, Text, ease_out, theme};
use crate::platform::SECOND;
use macroquad::math::{FloatExt, Rect, Vec2};

const GO_MICROS: u64 = 450_000;
/// How far GO swells as it fades.
const GO_STRETCH: f32 = 1.4;
const BANNER: Text = Text::BODY.heavy().centered();

/// Words of about `size` around `center`, on a shadow that lifts them off whatever is behind.
pub fn banner(canvas: &mut Canvas, center: Vec2, words: &str, size: f32, color: Color) {
    let style = BANNER.color(color).fitted(words, size, room_around(canvas, center));
    shadowed(canvas, center, words, style, 1.0);
}

/// The same over one well, and no wider. Its size is in `cells`.
pub fn well_banner(canvas: &mut Canvas, field: Field, words: &str, cells: f32, color: Color) {
    let style = BANNER.color(color).fitted(words, cells * field.cell, field.well.w);
    shadowed(canvas, field.eye_level(), words, style, 1.0);
}

/// A smaller line, which has room over a [`well_banner`].
pub fn well_caption(canvas: &mut Canvas, field: Field, words: &str, color: Color) {
    let style = BANNER.color(color).fitted(words, 0.8 * field.cell, field.well.w);
    shadowed(canvas, field.eye_level() - Vec2::Y * 2.0 * field.cell, words, style, 1.0);
}

fn room_around(canvas: &Canvas, center: Vec2) -> f32 {
    2.0 * center.x.min(canvas.area().w - center.x) - 24.0
}

fn shadowed(canvas: &mut Canvas, center: Vec2, words: &str, style: Text, stretch: f32) {
    let (width, height) = (style.width(words) + 4.0 * style.line_height(), 3.5 * style.line_height());
    canvas.cover();
    canvas.glow(Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height), theme::NIGHT);
    canvas.text(words, center, style.stretched(if canvas.look.reduced_motion { 1.0 } else { stretch }));
}

/// Something that a player says.
pub fn bubble(canvas: &mut Canvas, center: Vec2, words: &str) {
    let (style, room) = (BANNER.size(15.0).color(theme::ON_ACCENT), canvas.area().w - 8.0);
    let (width, height) = ((style.width(words) + 24.0).min(room), 28.0);
    let left = (center.x - width / 2.0).min(4.0 + room - width).max(4.0);
    let area = Rect::new(left, center.y - height / 2.0, width, height);
    canvas.cover();
    canvas.panel(area, height / 2.0, theme::INK);
    canvas.text(words, area.center(), style.within(room - 24.0));
}

/// 3, 2, 1, GO, with their sounds.
#[derive(Default)]
pub struct Countdown {
    micros_left: Option<u64>,
    ended_at: Option<u64>,
    now: u64,
}

impl Countdown {
    /// Call in every frame, with the microseconds that are left while there are any.
    pub fn update(&mut self, micros_left: Option<u64>, now: u64, audio: &mut Audio) {
        let before = self.number();
        (self.micros_left, self.now) = (micros_left, now);
        if self.number().is_some() && self.number() != before {
            audio.play(Sound::Countdown);
        } else if (before, self.number()) == (Some(1), None) {
            audio.play(Sound::Go);
            self.ended_at = Some(now);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, places: &[Vec2]) {
        let since_end = self.ended_at.map(|end| self.now - end).filter(|&since| since < GO_MICROS);
        let (words, size, color, stretch, opacity) = if let Some((number, left)) =
            self.number().zip(self.micros_left)
        {
            let age = (number * SECOND - left) as f32 / SECOND as f32;
            (number.to_string(), 96.0, theme::INK, 1.35 - 0.35 * ease_out(4.0 * age), 1.0)
        } else if let Some(since) = since_end {
            let age = since as f32 / GO_MICROS as f32;
            (say!(banner_go).to_owned(), 72.0, theme::ACCENT, 1.0.lerp(GO_STRETCH, ease_out(age)), 1.0 - age)
        } else {
            return;
        };
        canvas.opacity = opacity;
        for &center in places {
            let style = BANNER.color(color).fitted(&words, size, room_around(canvas, center) / GO_STRETCH);
            shadowed(canvas, center, &words, style, stretch);
        }
        canvas.opacity = 1.0;
    }

    fn number(&self) -> Option<u64> {
        self.micros_left.map(|left| left.div_ceil(SECOND).max(1))
    }
}
