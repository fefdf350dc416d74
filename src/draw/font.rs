//! The letters that `build.rs` baked, and turning one into texels.

use super::atlas::{Bitmap, flat_texel};
use ab_glyph_rasterizer::{Rasterizer, point};
use macroquad::math::{Vec2, vec2};

include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));
static OUTLINES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/outlines.bin"));

/// The height of a capital, in ems.
pub const CAPITAL_HEIGHT: f32 = 0.727;
const MOVE: i16 = 0;
const CONTROL: i16 = 2;

pub struct Glyph {
    code: u16,
    advance: u16,
    /// Its points in the outlines.
    pub start: u16,
    pub end: u16,
}

impl Glyph {
    /// A letter that the font lacks is drawn as a question mark.
    pub fn of(letter: char, heavy: bool) -> &'static Self {
        Self::find(letter, heavy).or_else(|| Self::find('?', heavy)).expect("the font has a question mark")
    }

    /// In the plain weight if the heavy one lacks it.
    pub fn find(letter: char, heavy: bool) -> Option<&'static Self> {
        let find = |glyphs: &'static [Self], letter: char| {
            glyphs
                .binary_search_by_key(&u32::from(letter), |glyph| glyph.code.into())
                .ok()
                .map(|at| &glyphs[at])
        };
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        find(if heavy { HEAVY } else { TEXT }, letter).or_else(|| find(TEXT, letter))
    }

    /// Whether the heavy weight has every letter of `text`. It stops at Latin-1, to save download.
    pub fn heavy_covers(text: &str) -> bool {
        text.chars().all(|letter| letter <= 'ÿ' || !letter.is_alphabetic())
    }

    /// In ems.
    pub fn advance(&self) -> f32 {
        f32::from(self.advance) / UNITS_PER_EM
    }

    /// At `size` pixels to the em, with its offset measured from the pen on the baseline.
    pub fn rasterize(&self, size: f32) -> Bitmap {
        let corner = self.points(size).fold(Vec2::MAX, |least, (_, at)| least.min(at)).floor();
        let extent = self.points(size).fold(corner, |most, (_, at)| most.max(at)).ceil() - corner + 1.0;
        let (width, height) = (extent.x as usize, extent.y as usize);
        let mut rasterizer = Rasterizer::new(width, height);
        let place = |at: Vec2| point(at.x - corner.x, at.y - corner.y);
        let (mut pen, mut control) = (Vec2::ZERO, None::<Vec2>);
        for (role, at) in self.points(size) {
            // Between two control points, the outline passes through their middle.
            let end = if role == CONTROL { control.map_or(pen, |before| before.lerp(at, 0.5)) } else { at };
            match control {
                Some(control) => rasterizer.draw_quad(place(pen), place(control), place(end)),
                None if role != MOVE => rasterizer.draw_line(place(pen), place(end)),
                None => {}
            }
            (pen, control) = (end, (role == CONTROL).then_some(at));
        }
        let mut texels = Vec::with_capacity(width * height);
        rasterizer.for_each_pixel(|_, cover| texels.push(flat_texel(cover)));
        Bitmap { width, height, texels, offset: corner }
    }

    fn points(&self, size: f32) -> impl Iterator<Item = (i16, Vec2)> {
        // Capitals that end on a pixel's edge look sharp without hinting.
        let rise = (size * CAPITAL_HEIGHT).round() / CAPITAL_HEIGHT;
        let scale = vec2(size, -rise) / UNITS_PER_EM;
        let steps = &OUTLINES.as_chunks::<4>().0[self.start.into()..self.end.into()];
        steps.iter().scan(Vec2::ZERO, move |pen, &[a, b, c, d]| {
            let (across, up) = (i16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
            *pen += vec2((across >> 2).into(), up.into());
            Some((across & 3, *pen * scale))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accented_greek_and_cyrillic_names_have_their_own_letters() {
        for letter in "ZoëŁukaszȘtefanΑλέξηςΐДмитрийЁҐї".chars() {
            let glyph = Glyph::of(letter, true);
            assert_eq!(u32::from(glyph.code), u32::from(letter));
            assert!(glyph.rasterize(24.0).texels.iter().any(|texel| texel[3] == 255), "{letter} has no ink");
        }
    }

    #[test]
    fn a_letter_the_font_lacks_is_a_question_mark() {
        assert_eq!(Glyph::of('石', false).code, u16::from(b'?'));
    }
}
