//! The letters that were taken from Inter at build time, and turning one into texels.

use super::atlas::{Bitmap, flat_texel};
use crate::language;
use ab_glyph_rasterizer::{Rasterizer, point};
use cairnfall_language::Letter;
use macroquad::math::{Vec2, vec2};
use std::sync::LazyLock;

static BUILT_IN: LazyLock<Vec<Letter>> = LazyLock::new(|| {
    cairnfall_language::decode(include_bytes!(concat!(env!("OUT_DIR"), "/letters.bin"))).unwrap_or_default()
});

/// The height of a capital, in ems.
pub const CAPITAL_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy)]
pub struct Glyph {
    letter: &'static Letter,
}

impl Glyph {
    pub fn find(letter: char, heavy: bool) -> Option<Self> {
        let key = Letter::key_of(if letter.is_whitespace() { ' ' } else { letter }, heavy)?;
        let search = |letters: &'static [Letter]| {
            letters.get(letters.binary_search_by_key(&key, |letter| letter.key).ok()?)
        };
        // ASCII comes first, with no gaps.
        let ascii = BUILT_IN
            .get(usize::from(key).wrapping_sub(2 * usize::from(b' ')))
            .filter(|found| found.key == key);
        ascii
            .or_else(|| search(&BUILT_IN))
            .or_else(|| search(&language::spoken().letters))
            .map(|letter| Self { letter })
    }

    /// What the atlas knows it by.
    pub fn key(self) -> u16 {
        self.letter.key
    }

    pub fn has_ink(self) -> bool {
        !self.letter.outline.is_empty()
    }

    /// In ems.
    pub fn advance(self) -> f32 {
        f32::from(self.letter.advance) / Letter::UNITS_PER_EM
    }

    /// At `size` pixels to the em, with its offset measured from the pen on the baseline.
    pub fn rasterize(self, size: f32) -> Bitmap {
        let corner = self.points(size).fold(Vec2::MAX, |least, (_, at)| least.min(at)).floor();
        let extent = self.points(size).fold(corner, |most, (_, at)| most.max(at)).ceil() - corner + 1.0;
        let (width, height) = (extent.x as usize, extent.y as usize);
        let mut rasterizer = Rasterizer::new(width, height);
        let place = |at: Vec2| point(at.x - corner.x, at.y - corner.y);
        let (mut pen, mut control) = (Vec2::ZERO, None::<Vec2>);
        for (role, at) in self.points(size) {
            // Between two control points, the outline passes through their middle.
            let end =
                if role == Letter::CONTROL { control.map_or(pen, |before| before.lerp(at, 0.5)) } else { at };
            match control {
                Some(control) => rasterizer.draw_quad(place(pen), place(control), place(end)),
                None if role != Letter::MOVE => rasterizer.draw_line(place(pen), place(end)),
                None => {}
            }
            (pen, control) = (end, (role == Letter::CONTROL).then_some(at));
        }
        let mut texels = Vec::with_capacity(width * height);
        rasterizer.for_each_pixel(|_, cover| texels.push(flat_texel(cover)));
        Bitmap { width, height, texels, offset: corner }
    }

    fn points(self, size: f32) -> impl Iterator<Item = (i16, Vec2)> {
        // Capitals that end on a pixel's edge look sharp without hinting.
        let rise = (size * CAPITAL_HEIGHT).round() / CAPITAL_HEIGHT;
        let scale = vec2(size, -rise) / Letter::UNITS_PER_EM;
        let steps = self.letter.outline.as_chunks::<4>().0;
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
    fn accented_greek_and_cyrillic_names_have_their_own_letters_in_both_weights() {
        for letter in "ZoëŁukaszȘtefanNguyễnƯΑλέξηςΐДмитрийЁҐї".chars() {
            let ink = |heavy| {
                let texels = Glyph::find(letter, heavy).unwrap().rasterize(24.0).texels;
                texels.iter().map(|texel| u32::from(texel[3])).sum::<u32>()
            };
            assert!(0 < ink(false) && ink(false) < ink(true), "{letter}");
        }
    }

    #[test]
    fn other_scripts_and_control_characters_are_not_in_the_font() {
        assert!("石ש😀\u{1}\u{7f}".chars().all(|letter| Glyph::find(letter, false).is_none()));
    }
}
