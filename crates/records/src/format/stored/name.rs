//! What a file may hold as a name.
//!
//! A name is signed, so it is read as it was written and never cleaned again. These tests use no table of Unicode's
//! graphemes, so that a later one cannot turn a file away.

/// Code points, in the versions before those for long names.
const SHORT: usize = 32;
const MAX_BYTES: usize = 576;

/// Whether it needs a version that has long names.
pub fn is_long(name: &str) -> bool {
    name.chars().count() > SHORT
}

/// Words with one space between, and nothing that steers a terminal or reorders a line.
pub fn is_sound(name: &str) -> bool {
    let is_word = |word: &str| !word.is_empty() && !word.contains(is_refused);
    name.len() <= MAX_BYTES && name.split(' ').all(is_word)
}

fn is_refused(letter: char) -> bool {
    letter.is_control()
        || letter.is_whitespace()
        || matches!(letter, '\u{200b}' | '\u{feff}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
