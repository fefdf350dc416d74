//! Keeps text that runs right to left from reordering the sentence around it.

use std::borrow::Cow;

/// Unicode's first-strong isolate, and its end.
pub const ISOLATE_START: char = '\u{2068}';
pub const ISOLATE_END: char = '\u{2069}';

/// By the blocks that Unicode sets aside for such scripts.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// A player's text, fit to be set among other words. A phrase whose names are set apart already is left as it is.
pub fn isolated(text: &str) -> Cow<'_, str> {
    let (mut depth, mut is_loose) = (0_usize, false);
    for letter in text.chars() {
        depth = (depth + usize::from(letter == ISOLATE_START)).saturating_sub((letter == ISOLATE_END).into());
        is_loose |= depth == 0 && is_right_to_left(letter);
    }
    if !is_loose && depth == 0 {
        return text.into();
    }
    let plain = text.chars().filter(|&letter| letter != ISOLATE_START && letter != ISOLATE_END);
    [ISOLATE_START].into_iter().chain(plain).chain([ISOLATE_END]).collect()
}
