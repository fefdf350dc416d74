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

/// A player's text, fit to be set among other words. A phrase that has its isolates already is left as it is.
pub fn isolated(text: &str) -> Cow<'_, str> {
    if text.contains(is_right_to_left) && !text.contains(ISOLATE_START) {
        format!("{ISOLATE_START}{text}{ISOLATE_END}").into()
    } else {
        text.into()
    }
}
