//! Draws a line, shrunk or cut short if it must be.

use super::runs::{is_own, runs};
use super::{Text, system};
use crate::draw::atlas::{Bitmap, Key, LARGEST_SPRITE, Sprite};
use crate::draw::font::{CAPITAL_HEIGHT, Glyph};
use crate::draw::{Canvas, Color, inset};
use macroquad::math::{Rect, Vec2, vec2};
use std::borrow::Cow;
use unicode_segmentation::UnicodeSegmentation;

/// How far [`Text::within`] shrinks a line before it cuts it short.
const LEAST_SHRINK: f32 = 0.7;
/// A line may be this many points wider than its room, so that rounding neither shrinks nor cuts it.
const LEEWAY: f32 = 0.01;

/// A line that was drawn.
#[derive(Clone, Debug)]
pub struct Line {
    /// Whole, even if it was cut short.
    pub text: String,
    /// From the top of its capitals to its baseline. It may lie outside `clip`, as when it has scrolled away.
    pub area: Rect,
    #[cfg_attr(not(test), expect(dead_code, reason = "for the layout test"))]
    pub clip: Option<Rect>,
    pub is_cut: bool,
    /// Higher for a line on something that covers what was drawn before: see [`Canvas::cover`].
    #[cfg_attr(not(test), expect(dead_code, reason = "for the layout test"))]
    pub layer: u32,
}

impl Text {
    /// For large words, which can give up more of their `size` to stay whole than [`Text::within`] takes.
    pub fn fitted(self, text: &str, size: f32, room: f32) -> Self {
        let share = room / self.size(size).width(text).max(1.0);
        self.size(size * share.clamp(0.5, 1.0)).within(room)
    }

    /// Whether [`Text::within`] would keep `text` whole.
    pub fn shrinks_to(self, text: &str, room: f32) -> bool {
        self.width(text) * LEAST_SHRINK <= room
    }

    /// The ellipsis ends the last run, so after right-to-left letters it stands on their left.
    fn cut_short(self, text: &str) -> String {
        let room = self.room - (self.ems("…") + self.tracking) * self.size;
        let mut kept = &text[..self.overflow(text, room).unwrap_or(text.len())];
        loop {
            let cut = format!("{}…", kept.trim_end());
            // Inside a run of the system's, the ellipsis has a width of its own.
            match kept.grapheme_indices(true).next_back() {
                Some((last, _)) if self.ems(&cut) * self.size > self.room + LEEWAY => kept = &kept[..last],
                _ => return cut,
            }
        }
    }
}

impl Canvas {
    /// Draws one line, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, mut style: Text) -> f32 {
        let ems = style.ems(text);
        style.size *= ((style.room + LEEWAY) / (ems * style.size).max(1.0)).clamp(LEAST_SHRINK, 1.0);
        // A whole number of device pixels, so that sizes which differ by a hair share their letters.
        style.size = (style.size * self.density).floor().max(1.0) / self.density;
        let is_cut = !text.is_empty() && ems * style.size > style.room + 0.5;
        let shown = if is_cut { style.cut_short(text).into() } else { Cow::from(text) };
        let width = if is_cut { style.ems(&shown) } else { ems } * style.size;
        let size = vec2(width, CAPITAL_HEIGHT * style.size) * style.stretch;
        let area = Rect::new(at.x - size.x * style.anchor, at.y - size.y / 2.0, size.x, size.y);
        self.line_of_runs(&shown, vec2(self.snap(area.x), self.snap(area.bottom())), style);
        let (clip, layer) = (self.clip, self.layer);
        self.lines.push(Line { text: text.to_owned(), area, clip, is_cut, layer });
        width
    }

    /// Draws one line across the middle of `area`, and within it.
    pub fn text_in(&mut self, text: &str, area: Rect, style: Text) -> f32 {
        self.text(text, style.anchor_in(area), style.within(area.w))
    }

    fn line_of_runs(&mut self, text: &str, mut pen: Vec2, style: Text) {
        if is_own(text) {
            return self.own_letters(text, pen, style);
        }
        for run in runs(text) {
            if run.is_own {
                self.own_letters(run.text, pen, style);
            } else {
                self.system_run(run.text, pen, style);
            }
            pen.x += style.run_ems(run) * style.size * style.stretch;
        }
    }

    fn own_letters(&mut self, text: &str, mut pen: Vec2, style: Text) {
        let pixels = (style.size * self.density).round().min(LARGEST_SPRITE);
        let points_per_texel = style.size * style.stretch / pixels;
        for letter in text.chars() {
            let Some((glyph, ems)) = Glyph::find(letter, style.heavy).zip(style.letter_ems(letter)) else {
                continue;
            };
            if glyph.has_ink() {
                let key = Key::Glyph { outline: glyph.key(), size: pixels as u16 };
                let sprite = self.atlas.sprite(key, || glyph.rasterize(pixels));
                let slack = (ems - glyph.advance() - style.tracking) * style.size;
                // Left between pixels, letters are spaced evenly at the price of a little softness.
                self.stamp(sprite, pen + vec2(slack / 2.0, 0.0), points_per_texel, style.color);
            }
            pen.x += ems * style.size * style.stretch;
        }
    }

    fn system_run(&mut self, text: &str, pen: Vec2, style: Text) {
        let (measured, em) = (system::measured(text, style.heavy), style.size * style.stretch);
        let reach = inset(Rect::new(pen.x, pen.y - em, measured.ems * em, em), -em);
        // A long comment is painted as it scrolls into view, or it would fill the atlas.
        if !self.clip.unwrap_or(self.area()).overlaps(&reach) || self.atlas.is_full() {
            return;
        }
        let pixels = (style.size * self.density).round().min(LARGEST_SPRITE).min(measured.largest_size());
        let key = |own_colors| Key::Run { id: measured.id, size: pixels as u16, own_colors };
        let mut colors = Bitmap::default();
        let ink = self.atlas.sprite(key(false), || {
            let ink;
            (ink, colors) = system::paint(text, style.heavy, measured.ems, pixels);
            ink
        });
        for sprite in [ink, self.atlas.sprite(key(true), || colors).in_own_colors()] {
            self.stamp(sprite, vec2(self.snap(pen.x), pen.y), em / pixels, style.color);
        }
    }

    fn stamp(&mut self, sprite: Sprite, pen: Vec2, points_per_texel: f32, color: Color) {
        let (corner, size) = (pen + sprite.offset * points_per_texel, sprite.area.size() * points_per_texel);
        self.textured(Rect::new(corner.x, corner.y, size.x, size.y), sprite.area, color, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phone() -> Canvas {
        let mut canvas = Canvas::default();
        canvas.begin(vec2(390.0, 844.0), 3.0, 0);
        canvas
    }

    fn page(canvas: &mut Canvas, text: &str, style: Text) {
        for (index, line) in style.wrap(text, 390.0).into_iter().enumerate() {
            canvas.text(line, vec2(0.0, index as f32 * style.line_height()), style);
        }
    }

    #[test]
    fn a_long_line_is_cut_between_graphemes_to_stay_within_its_room() {
        for letter in ["W", "李", "👨‍👩‍👧‍👦", "e\u{302}\u{303}", "कि", "س", "ש"] {
            let (text, mut canvas) = (letter.repeat(24), phone());
            let width = canvas.text(&text, Vec2::ZERO, Text::BODY.within(80.0));
            assert!(canvas.lines[0].is_cut && (60.0..=80.5).contains(&width), "{letter}: {width}");
            let cut = Text::BODY.within(80.0).cut_short(&text);
            assert!(cut.strip_suffix('…').unwrap().graphemes(true).all(|kept| kept == letter), "{cut}");
        }
    }

    #[test]
    fn the_ellipsis_belongs_to_the_run_that_it_cuts() {
        let cut = Text::BODY.within(90.0).cut_short("To \u{2068}אברהם בן דוד הלוי מירושלים\u{2069}!");
        let last = runs(&cut).last().unwrap();
        assert!(last.text.starts_with('א') && last.text.ends_with('…'), "{last:?}");
    }

    #[test]
    fn a_line_that_fits_by_shrinking_is_not_cut() {
        let mut canvas = phone();
        for (text, style) in [("Einstellungen", Text::LABEL), ("設定 Zoe\u{308}", Text::NOTE)] {
            for percent in 70..=100 {
                let room = style.width(text) * percent as f32 / 100.0;
                assert!(canvas.text(text, Vec2::ZERO, style.within(room)) <= room + 0.5);
            }
        }
        assert!(canvas.lines.iter().all(|line| !line.is_cut));
    }

    #[test]
    fn a_screen_full_of_different_han_fits_the_atlas() {
        let mut canvas = phone();
        page(&mut canvas, &('一'..).take(1200).collect::<String>(), Text::BODY);
        assert!(!canvas.atlas.is_full());
        assert!(canvas.vertices.len() / 4 > 800);
    }

    #[test]
    fn hostile_text_neither_panics_nor_fills_the_atlas() {
        let hostile = [
            format!("Z{}", "\u{301}\u{316}".repeat(2000)),
            "\u{fdfd}".repeat(4000),
            "a\u{2029}ש\u{85}b\u{1c}س\r\0\u{202e}\u{2069}\u{2068}".repeat(20),
            "\u{200d}".repeat(4000),
            "\u{2068}".repeat(4000),
            (0..1000).map(|number| format!("ש{number} ")).collect(),
        ];
        for text in hostile {
            let mut canvas = phone();
            canvas.text(&text, vec2(0.0, 50.0), Text::TITLE);
            for room in [-1.0, 0.0, 200.0] {
                canvas.text(&text, vec2(0.0, 50.0), Text::TITLE.within(room));
            }
            page(&mut canvas, &text, Text::BODY);
            assert!(!canvas.atlas.is_full(), "{:?}", text.chars().next());
        }
    }

    #[test]
    fn a_card_starts_a_new_layer() {
        let mut canvas = phone();
        canvas.text("under", Vec2::ZERO, Text::BODY);
        canvas.card(canvas.area());
        canvas.text("over", Vec2::ZERO, Text::BODY);
        assert!(canvas.lines[0].layer < canvas.lines[1].layer);
    }
}
