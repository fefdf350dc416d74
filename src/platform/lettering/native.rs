//! cosmic-text over the system's fonts, which are first looked for when a line needs them.

#[path = "families.rs"]
mod families;

use super::{Face, Sheet};
use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Font, FontSystem, Hinting, LayoutLine, ShapeLine, Shaping, SwashCache, SwashContent, Weight, Wrap,
};
use families::Families;
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};
use unicode_segmentation::UnicodeSegmentation;

/// Any size would do: nothing is hinted, so widths are in proportion.
const MEASURED_SIZE: f32 = 64.0;

/// Stands for a letter that no font has.
const BOX: &str = "□";

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    installed
});

thread_local! {
    static SETTER: RefCell<Setter> = RefCell::new(Setter::over(INSTALLED.clone()));
}

/// Whether every letter is in some font.
pub fn has_letters(text: &str, face: Face) -> bool {
    SETTER.with_borrow_mut(|setter| setter.has_letters(text, face))
}

/// The width in ems.
pub fn measure(text: &str, face: Face) -> f32 {
    SETTER.with_borrow_mut(|setter| {
        setter.set(text, face, MEASURED_SIZE).map_or(0.0, |line| line.w / MEASURED_SIZE)
    })
}

/// Rows of RGBA, with the opacity multiplied in. Letters are in the grey `ink`, and emoji in their own colours.
pub fn paint(text: &str, face: Face, sheet: Sheet, ink: u8) -> Vec<[u8; 4]> {
    SETTER.with_borrow_mut(|setter| setter.paint(text, face, sheet, ink))
}

struct Setter {
    fonts: FontSystem,
    families: Families,
    painter: SwashCache,
    /// Empty until a letter is found in none. cosmic-text learns that by shaping with each, which is far slower.
    every_font: Vec<Arc<Font>>,
}

impl Setter {
    /// Adds the whole of Inter: it matches the game's letters, and cosmic-text panics without any font.
    fn over(mut installed: Database) -> Self {
        let inter =
            installed.load_font_source(Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
        let locale = sys_locale::get_locale().unwrap_or_default();
        let mut fonts = FontSystem::new_with_locale_and_db(locale, installed);
        Self {
            families: Families::among(&mut fonts, inter[0]),
            fonts,
            painter: SwashCache::new(),
            every_font: Vec::new(),
        }
    }

    fn set(&mut self, text: &str, face: Face, size: f32) -> Option<LayoutLine> {
        let boxed: String =
            text.graphemes(true).map(|letter| if self.lacks(letter) { BOX } else { letter }).collect();
        let spans = self.families.spans(&boxed, face);
        let shaped = ShapeLine::new(&mut self.fonts, &boxed, &spans, Shaping::Advanced, 1);
        // With `Wrap::None`, cosmic-text 0.19 leaves out a number that starts a right-to-left line.
        let line = shaped.layout(size, None, Wrap::Word, None, None, Hinting::Disabled).pop()?;
        if self.every_font.is_empty() && has_gaps(&line) {
            let ids: Vec<_> = self.fonts.db().faces().map(|font| font.id).collect();
            self.every_font =
                ids.into_iter().filter_map(|id| self.fonts.get_font(id, Weight::NORMAL)).collect();
            return self.set(text, face, size);
        }
        Some(line)
    }

    fn lacks(&self, grapheme: &str) -> bool {
        let is_in_none =
            |letter: char| self.every_font.iter().all(|font| font.as_swash().charmap().map(letter) == 0);
        !self.every_font.is_empty() && grapheme.starts_with(is_in_none)
    }

    fn has_letters(&mut self, text: &str, face: Face) -> bool {
        !self.set(text, face, MEASURED_SIZE).is_some_and(|line| has_gaps(&line))
            && !text.graphemes(true).any(|letter| self.lacks(letter))
    }

    fn paint(&mut self, text: &str, face: Face, sheet: Sheet, ink: u8) -> Vec<[u8; 4]> {
        let mut pixels = vec![[0; 4]; sheet.width * sheet.height];
        let glyphs = self.set(text, face, sheet.size).map_or_else(Vec::new, |line| line.glyphs);
        // A line that runs right to left may start from a left end other than 0.
        let left_end = glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        for glyph in glyphs {
            let placed = glyph.physical((sheet.pen[0] - left_end, sheet.pen[1]), 1.0);
            let Some(image) = self.painter.get_image_uncached(&mut self.fonts, placed.cache_key) else {
                continue;
            };
            let (left, top) = (placed.x + image.placement.left, placed.y - image.placement.top);
            let width = image.placement.width.max(1) as i32;
            let depth = if image.content == SwashContent::Mask { 1 } else { 4 };
            for (index, source) in (0..).zip(image.data.chunks_exact(depth)) {
                let (x, y) = (left + index % width, top + index / width);
                if (0..sheet.width as i32).contains(&x) && (0..sheet.height as i32).contains(&y) {
                    let source = source.try_into().unwrap_or([ink, ink, ink, source[0]]);
                    lay_over(&mut pixels[y as usize * sheet.width + x as usize], source);
                }
            }
        }
        pixels
    }
}

fn has_gaps(line: &LayoutLine) -> bool {
    line.glyphs.iter().any(|glyph| glyph.glyph_id == 0)
}

fn lay_over(pixel: &mut [u8; 4], [red, green, blue, opacity]: [u8; 4]) {
    let opacity = u32::from(opacity);
    for (under, over) in pixel.iter_mut().zip([red, green, blue, u8::MAX]) {
        *under = ((u32::from(over) * opacity + u32::from(*under) * (255 - opacity) + 127) / 255) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: Sheet = Sheet { width: 200, height: 64, pen: [8.0, 44.0], size: 32.0 };

    fn face(language: &'static str) -> Face {
        Face { heavy: false, language }
    }

    #[test]
    fn a_machine_without_fonts_draws_latin_and_boxes() {
        let mut setter = Setter::over(Database::new());
        assert!(setter.has_letters("Nguye\u{302}\u{303}n", face("en")));
        for text in ["李", "ليلى", "🦊"] {
            assert!(!setter.has_letters(text, face("ja")));
            assert!(setter.paint(text, face("ja"), SHEET, 255).iter().any(|pixel| pixel[3] > 0));
        }
    }

    #[test]
    fn a_line_of_two_directions_is_whole_and_in_order() {
        let mut setter = Setter::over(INSTALLED.clone());
        if !setter.has_letters("אב", face("en")) {
            return eprintln!("skipped: no font here has Hebrew");
        }
        for (text, from_the_left) in
            [("12 אב!", "!בא 12"), ("ab אב 12", "ab 12 בא"), ("אב cd ef…", "…cd ef בא")]
        {
            let mut glyphs = setter.set(text, face("en"), 32.0).unwrap().glyphs;
            glyphs.sort_by(|one, other| one.x.total_cmp(&other.x));
            let seen: String = glyphs.iter().map(|glyph| &text[glyph.start..glyph.end]).collect();
            assert_eq!(seen, from_the_left);
        }
    }

    #[test]
    fn han_takes_the_form_of_the_language() {
        if !INSTALLED.faces().any(|font| font.post_script_name.starts_with("NotoSansCJK")) {
            return eprintln!("skipped: Noto Sans CJK is not installed");
        }
        let forms = ["ja", "ko", "zh-Hans", "zh-Hant"].map(|tag| paint("骨直返", face(tag), SHEET, 255));
        for (index, form) in forms.iter().enumerate() {
            assert!(!forms[..index].contains(form), "{index}");
        }
    }
}
