//! Runs that the system sets: their widths, remembered, and their pictures.

use super::runs::{is_own, is_unseen, runs};
use crate::draw::atlas::{Bitmap, SIDE, Texel};
use crate::language;
use crate::platform::lettering::{self, Face, Sheet};
use macroquad::math::vec2;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use unicode_segmentation::UnicodeSegmentation;

/// In bytes. Beyond this, every width is forgotten.
const MOST_REMEMBERED: usize = 1 << 20;
const BYTES_PER_ENTRY: usize = 48;
/// More than any emoji or conjunct has. Marks piled higher are left out.
const LONGEST_GRAPHEME: usize = 16;
/// How far ink may reach from the baseline and beyond each end, in ems.
const ABOVE: f32 = 1.35;
const BELOW: f32 = 0.7;
const BESIDE: f32 = 0.4;
/// Some browsers blur what is read from a canvas, against fingerprinting.
const NOISE: u8 = 8;

#[derive(Clone, Copy)]
pub struct Measured {
    pub ems: f32,
    /// Stands for the text, weight and language.
    pub id: u32,
}

impl Measured {
    /// The most pixels to the em at which it fits across the atlas.
    pub fn largest_size(self) -> f32 {
        ((SIDE - 8) as f32 / (self.ems + 2.0 * BESIDE)).floor().max(1.0)
    }
}

#[derive(Default)]
struct Widths {
    language: &'static str,
    /// Plain, then heavy.
    known: [FxHashMap<Box<str>, Measured>; 2],
    bytes: usize,
    last_id: u32,
}

thread_local! {
    static WIDTHS: RefCell<Widths> = RefCell::default();
}

/// False if some letter would be a box, because no font here has it. A page cannot tell, and says true.
pub fn can_draw(text: &str) -> bool {
    is_own(text) || runs(text).all(|run| run.is_own || lettering::has_letters(&tidied(run.text), face(false)))
}

pub fn measured(text: &str, heavy: bool) -> Measured {
    let face = face(heavy);
    WIDTHS.with_borrow_mut(|widths| widths.of(text, face, || lettering::measure(&tidied(text), face)))
}

impl Widths {
    fn of(&mut self, text: &str, face: Face, measure: impl FnOnce() -> f32) -> Measured {
        if self.language != face.language || self.bytes > MOST_REMEMBERED {
            *self = Self { language: face.language, last_id: self.last_id, ..Self::default() };
        }
        let known = &mut self.known[usize::from(face.heavy)];
        known.get(text).copied().unwrap_or_else(|| {
            self.last_id = self.last_id.wrapping_add(1);
            self.bytes += text.len() + BYTES_PER_ENTRY;
            let measured = Measured { ems: measure(), id: self.last_id };
            known.insert(text.into(), measured);
            measured
        })
    }
}

/// What takes the text's colour, and what has colours of its own, with offsets from the pen on the baseline.
pub fn paint(text: &str, heavy: bool, ems: f32, size: f32) -> (Bitmap, Bitmap) {
    let pen = (vec2(BESIDE, ABOVE) * size).ceil();
    let extent = pen + (vec2(ems + BESIDE, BELOW) * size).ceil();
    let (width, height) = ((extent.x as usize).min(SIDE - 2), extent.y as usize);
    let sheet = Sheet { width, height, pen: [pen.x, pen.y], size };
    let text = tidied(text);
    let painted = |ink| lettering::paint(&text, face(heavy), sheet, ink);
    let mut ink = painted(u8::MAX);
    let is_white = |texel: &Texel| texel[..3].iter().all(|channel| channel.abs_diff(texel[3]) <= NOISE);
    // Whatever is the same in black ink as in white is an emoji.
    let mut colors = if ink.iter().all(is_white) { Vec::new() } else { painted(0) };
    for (index, texel) in ink.iter_mut().enumerate() {
        let mut cover = texel[3];
        if let Some(color) = colors.get_mut(index) {
            cover = texel[0].saturating_sub(color[0]);
            color[3] = texel[3].saturating_sub(cover);
        }
        // Fuller edges bring a regular weight nearer to the game's own, which is a medium.
        cover += (u16::from(cover) * u16::from(u8::MAX - cover) / 600) as u8;
        *texel = [cover, 0, 0, cover];
    }
    let bitmap = |texels| Bitmap { width, height, texels, offset: -pen }.trimmed();
    (bitmap(ink), bitmap(colors))
}

fn face(heavy: bool) -> Face {
    Face { heavy, language: language::spoken().tag() }
}

/// One paragraph, without controls.
fn tidied(text: &str) -> String {
    let letters = text.graphemes(true).flat_map(|grapheme| grapheme.chars().take(LONGEST_GRAPHEME));
    letters
        .filter(|&letter| !is_unseen(letter))
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter })
        .collect()
}

/// Whether a test that needs fonts for `text` can run. Says so if not.
#[cfg(test)]
pub fn has_fonts_for(text: &str) -> bool {
    let has_fonts = can_draw(text);
    if !has_fonts {
        eprintln!("skipped: no font here has {text}");
    }
    has_fonts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(text: &str, heavy: bool) -> (Bitmap, Bitmap) {
        paint(text, heavy, measured(text, heavy).ems, 32.0)
    }

    fn amount(bitmap: &Bitmap) -> u32 {
        bitmap.texels.iter().map(|texel| u32::from(texel[3])).sum()
    }

    #[test]
    fn a_width_is_measured_once_for_each_weight_and_language() {
        let mut widths = Widths::default();
        let mut ask = |heavy, language, ems| widths.of("骨", Face { heavy, language }, || ems);
        let answers =
            [ask(false, "ja", 1.0), ask(false, "ja", 2.0), ask(true, "ja", 3.0), ask(false, "ko", 4.0)];
        assert_eq!(answers.map(|answer| (answer.ems, answer.id)), [(1.0, 1), (1.0, 1), (3.0, 2), (4.0, 3)]);
    }

    #[test]
    fn only_so_many_widths_are_remembered() {
        let mut widths = Widths::default();
        for number in 0..100_000 {
            widths.of(&number.to_string(), face(false), || 1.0);
            assert!(widths.known[0].len() <= MOST_REMEMBERED / BYTES_PER_ENTRY);
        }
    }

    #[test]
    fn letters_are_ink_on_the_baseline_and_heavier_when_heavy() {
        for name in
            ["李", "さ", "민", "प्रिया", "สมชาย", "דוד", "ليلى"].into_iter().filter(|name| has_fonts_for(name))
        {
            let (ink, colors) = painted(name, false);
            assert!(colors.texels.is_empty(), "{name}");
            assert!((-1.0..12.0).contains(&(ink.offset.y + ink.height as f32)), "{name}");
            assert!(amount(&painted(name, true).0) > amount(&ink), "{name}");
        }
    }

    #[test]
    fn an_emoji_is_one_picture_in_its_own_colours() {
        if !has_fonts_for("🦊") {
            return;
        }
        for emoji in ["👨‍👩‍👧‍👦", "🇧🇷", "👍🏽", "1\u{fe0f}\u{20e3}", "❤\u{fe0f}", "⭐"]
        {
            let (ink, colors) = painted(emoji, true);
            assert!(ink.texels.is_empty() && (20..48).contains(&colors.width), "{emoji}");
        }
        let (ink, colors) = painted("דוד 🦊", false);
        assert!(colors.offset.x + (colors.width as f32) <= ink.offset.x, "it follows, so it is on the left");
    }

    #[test]
    fn arabic_letters_join() {
        if has_fonts_for("س") {
            assert!(measured("سسس", false).ems < 2.9 * measured("س", false).ems);
        }
    }

    #[test]
    fn a_letter_that_no_font_has_cannot_be_drawn() {
        assert!(can_draw("Zoe\u{308}\u{2069}"));
        assert!(!can_draw("Zoe \u{50000}"));
    }
}
