//! Setting and drawing lines of text.

use super::atlas::{Key, LARGEST_SPRITE};
use super::font::{CAPITAL_HEIGHT, Glyph};
use super::{Canvas, Color, theme};
use macroquad::math::{Rect, Vec2, vec2};

/// How far [`Text::within`] shrinks a line before it cuts it short.
const LEAST_SHRINK: f32 = 0.7;

/// How a line is set. It is placed by the middle of its capitals, and from the left unless said otherwise.
#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    color: Color,
    heavy: bool,
    /// 0 hangs it from its left end, and 1 from its right.
    anchor: f32,
    /// Added between letters, in ems.
    tracking: f32,
    tabular: bool,
    room: f32,
    stretch: f32,
}

impl Text {
    pub const BODY: Self = Self::sized(16.0);
    pub const NOTE: Self = Self::sized(13.5).color(theme::MUTED);
    /// For a word in capitals above a value.
    pub const LABEL: Self = Self::sized(11.0).heavy().tracked(0.09).color(theme::MUTED);
    pub const TITLE: Self = Self::sized(24.0).heavy();

    pub const fn sized(size: f32) -> Self {
        let (color, room) = (theme::INK, f32::INFINITY);
        Self { size, color, heavy: false, anchor: 0.0, tracking: 0.0, tabular: false, room, stretch: 1.0 }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The same style, `factor` times as large.
    pub const fn scaled(self, factor: f32) -> Self {
        self.size(self.size * factor)
    }

    /// Its size.
    pub const fn points(self) -> f32 {
        self.size
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Every digit as wide as the others, so that a running clock stands still.
    pub const fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    /// Shrinks a little, and then ends in an ellipsis, to stay within `room`.
    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// For animation: changing the size would paint new letters in every frame.
    pub const fn stretched(self, stretch: f32) -> Self {
        Self { stretch, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    pub fn width(self, text: &str) -> f32 {
        let style = self.for_text(text);
        text.chars().map(|letter| style.advance(letter)).sum::<f32>() - self.tracking * self.size
    }

    /// Breaks at line ends and spaces, and inside a word only if it has a line to itself and still overflows.
    pub fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self.overflow(rest, room) {
                let first_letter = rest.ceil_char_boundary(1);
                let space = rest[..rest.ceil_char_boundary(overflow + 1)].rfind(' ').filter(|&at| at > 0);
                let (line, after) = rest.split_at(space.unwrap_or(overflow.max(first_letter)));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where along `area` a line in this style hangs from.
    pub fn anchor_in(self, area: Rect) -> Vec2 {
        vec2(area.x + area.w * self.anchor, area.center().y)
    }

    /// The byte offset of the first letter that does not fit.
    fn overflow(self, text: &str, room: f32) -> Option<usize> {
        let mut pen = 0.0;
        text.char_indices().find_map(|(offset, letter)| {
            pen += self.advance(letter);
            (pen > room).then_some(offset)
        })
    }

    /// A name is all heavy or all plain, never a mixture.
    fn for_text(self, text: &str) -> Self {
        Self { heavy: self.heavy && Glyph::heavy_covers(text), ..self }
    }

    fn advance(self, letter: char) -> f32 {
        let measured = if self.tabular && letter.is_ascii_digit() { '6' } else { letter };
        (Glyph::of(measured, self.heavy).advance() + self.tracking) * self.size
    }
}

/// A line that was drawn.
#[derive(Clone, Debug)]
pub struct Line {
    /// Whole, even if it was cut short.
    pub text: String,
    /// From the top of its capitals to its baseline. It may lie outside `clip`, as when it has scrolled away.
    pub area: Rect,
    pub clip: Option<Rect>,
    pub is_cut: bool,
    /// The size at which it was drawn, after any shrinking.
    pub points: f32,
    /// Higher for a line on something that covers what was drawn before: see [`Canvas::cover`].
    pub layer: u32,
}

impl Canvas {
    /// Draws one line, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Text) -> f32 {
        let mut style = style.for_text(text);
        style.size *= (style.room / style.width(text).max(1.0)).clamp(LEAST_SHRINK, 1.0);
        // A whole number of device pixels, so that sizes which differ by a hair share their letters.
        style.size = (style.size * self.density).floor().max(1.0) / self.density;
        let is_cut = !text.is_empty() && style.width(text) > style.room + 0.5;
        let width = if is_cut {
            let kept = style.overflow(text, style.room - style.advance('…')).unwrap_or(text.len());
            self.letters(&format!("{}…", text[..kept].trim_end()), at, style)
        } else {
            self.letters(text, at, style)
        };
        let size = vec2(width, CAPITAL_HEIGHT * style.size) * style.stretch;
        let area = Rect::new(at.x - size.x * style.anchor, at.y - size.y / 2.0, size.x, size.y);
        let (clip, points, layer) = (self.clip, style.size, self.layer);
        self.lines.push(Line { text: text.to_owned(), area, clip, is_cut, points, layer });
        width
    }

    /// Draws one line across the middle of `area`, and within it.
    pub fn text_in(&mut self, text: &str, area: Rect, style: Text) -> f32 {
        self.text(text, style.anchor_in(area), style.within(area.w))
    }

    fn letters(&mut self, text: &str, at: Vec2, style: Text) -> f32 {
        let width = style.width(text);
        let pixels = (style.size * self.density).round().min(LARGEST_SPRITE);
        let points_per_texel = style.size * style.stretch / pixels;
        let baseline = self.snap(at.y + CAPITAL_HEIGHT * style.size * style.stretch / 2.0);
        let mut pen = self.snap(at.x - width * style.stretch * style.anchor);
        for letter in text.chars() {
            let (glyph, advance) = (Glyph::of(letter, style.heavy), style.advance(letter));
            if glyph.start < glyph.end {
                let key = Key::Glyph { outline: glyph.start, size: pixels as u16 };
                let sprite = self.atlas.sprite(key, || glyph.rasterize(pixels));
                let slack = advance - (glyph.advance() + style.tracking) * style.size;
                // Left between pixels, letters are spaced evenly at the price of a little softness.
                let corner = vec2(pen + slack / 2.0, baseline) + sprite.offset * points_per_texel;
                let size = sprite.area.size() * points_per_texel;
                self.textured(
                    Rect::new(corner.x, corner.y, size.x, size.y),
                    sprite.area,
                    style.color,
                    style.color,
                );
            }
            pen += advance * style.stretch;
        }
        width
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_line_ends() {
        let room = Text::BODY.width("stone upon") + 1.0;
        assert_eq!(Text::BODY.wrap("stone upon stone\nagain", room), ["stone upon", "stone", "again"]);
    }

    #[test]
    fn a_word_too_long_for_any_line_is_split_and_loses_nothing() {
        for room in [0.0, 30.0] {
            let lines = Text::BODY.wrap("Дмитрий-Αλέξης", room);
            assert!(lines.len() > 3);
            assert_eq!(lines.concat(), "Дмитрий-Αλέξης");
        }
    }

    #[test]
    fn a_long_line_stays_within_its_room() {
        let mut canvas = Canvas::default();
        canvas.begin(vec2(400.0, 400.0), 1.0, 0);
        let width = canvas.text(&"W".repeat(24), Vec2::ZERO, Text::BODY.within(80.0));
        assert!((60.0..=80.0).contains(&width), "{width}");
    }
}
