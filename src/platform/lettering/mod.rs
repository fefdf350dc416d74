//! Words that the game's own font lacks, set in the system's fonts: by the browser in a page, and natively by
//! cosmic-text. Each is given one line, with no controls, which runs the way that its first letter does.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod setter;

pub use setter::{has_letters, measure, paint};

use cairnfall_language::is_right_to_left;

#[derive(Clone, Copy)]
pub struct Face {
    pub heavy: bool,
    /// The reader's language, which decides the form of a Han character.
    pub language: &'static str,
}

/// What a line is painted on, in pixels.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub width: usize,
    pub height: usize,
    /// The left end of the baseline.
    pub pen: [f32; 2],
    /// Of an em.
    pub size: f32,
}

/// Their punctuation and the full-width forms included.
pub fn is_han_or_kana(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{312f}' | '\u{3190}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
        | '\u{fe30}'..='\u{fe4f}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

pub fn is_hangul(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11ff}' | '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7ff}')
}

/// Whether a sign that could be text, such as a heart or a digit, asks to be a picture.
pub fn is_marked_as_emoji(grapheme: &str) -> bool {
    grapheme.contains(['\u{fe0f}', '\u{20e3}'])
}

pub fn starts_right_to_left(text: &str) -> bool {
    text.chars().find(|letter| letter.is_alphabetic()).is_some_and(is_right_to_left)
}
