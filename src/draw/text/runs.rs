//! Splits a line into the runs that are set one after another, from left to right.
//!
//! Whatever lies between two isolate marks, or between one and an end of the line, is one run if it has a
//! right-to-left letter. The marks are not paired, so either half of a wrapped isolate is set as the whole would be.

use crate::draw::font::Glyph;
use crate::platform::lettering::{is_han_or_kana, is_hangul, is_marked_as_emoji};
use cairnfall_language::{ISOLATE_END, ISOLATE_START, is_right_to_left};
use unicode_segmentation::UnicodeSegmentation;

pub const ISOLATE_MARKS: [char; 2] = [ISOLATE_START, ISOLATE_END];
/// In bytes. No window is wide enough for more, and a stranger's text must not cost more.
const LONGEST_LINE: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run<'a> {
    /// Its byte offset in the line.
    pub start: usize,
    pub text: &'a str,
    /// Whether the game's font draws it.
    pub is_own: bool,
}

pub fn is_own(text: &str) -> bool {
    text.chars().all(|letter| Glyph::find(letter, false).is_some())
}

/// Controls, of direction or otherwise, and spaces without width. Joiners are part of their graphemes.
pub fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}')
        || letter.is_control() && !letter.is_whitespace()
}

/// As much of `text` as one line can hold.
pub fn head(text: &str) -> &str {
    if text.len() <= LONGEST_LINE {
        return text;
    }
    let head = &text[..text.floor_char_boundary(LONGEST_LINE)];
    head.grapheme_indices(true).next_back().filter(|last| last.0 > 0).map_or(head, |last| &head[..last.0])
}

/// Each word is a run, and so is each grapheme that is no part of one.
pub fn runs(line: &str) -> impl Iterator<Item = Run<'_>> {
    let (line, mut end, mut left_to_right_until) = (head(line), 0, 0);
    std::iter::from_fn(move || {
        let rest = line[end..].trim_start_matches(is_unseen);
        let start = line.len() - rest.len();
        let mut length = rest.graphemes(true).next()?.len();
        if start >= left_to_right_until {
            let span = rest.split(ISOLATE_MARKS).next()?;
            if span.contains(is_right_to_left) {
                end = start + span.len();
                return Some(Run { start, text: span, is_own: false });
            }
            left_to_right_until = start + span.len();
        }
        if is_part_of_word(&rest[..length]) {
            length += rest[length..]
                .graphemes(true)
                .take_while(|next| is_part_of_word(next))
                .map(str::len)
                .sum::<usize>();
        }
        end = start + length;
        Some(Run { start, text: &rest[..length], is_own: is_own(&rest[..length]) })
    })
}

/// The letters of East Asia are not: they neither join nor kern, and one sprite then serves every word.
fn is_part_of_word(grapheme: &str) -> bool {
    grapheme.starts_with(|first: char| first.is_alphanumeric() && !is_han_or_kana(first) && !is_hangul(first))
        && !is_marked_as_emoji(grapheme)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_language::isolated;

    /// With what the system sets in brackets.
    fn shown(line: &str) -> String {
        runs(line).map(|run| if run.is_own { run.text.into() } else { format!("[{}]", run.text) }).collect()
    }

    #[test]
    fn a_word_is_in_one_font() {
        assert_eq!(shown("Hi, Nguye\u{302}\u{303}n!"), "Hi, [Nguye\u{302}\u{303}n]!");
        assert_eq!(shown("प्रिया and สมชาย2"), "[प्रिया] and [สมชาย2]");
    }

    #[test]
    fn east_asian_letters_go_singly_and_leave_latin_and_digits_to_our_font() {
        assert_eq!(shown("CPUと40ライン。"), "CPU[と]40[ラ][イ][ン][。]");
        assert_eq!(shown("민준 3\u{110c}\u{116e}\u{11af}"), "[민][준] 3[\u{110c}\u{116e}\u{11af}]");
    }

    #[test]
    fn an_emoji_is_one_run_however_it_is_spelt() {
        for emoji in ["👨‍👩‍👧‍👦", "🇧🇷", "👍🏽", "1\u{fe0f}\u{20e3}", "❤\u{fe0f}"]
        {
            assert_eq!(shown(&format!("Al{emoji}{emoji}x")), format!("Al[{emoji}][{emoji}]x"));
        }
    }

    #[test]
    fn right_to_left_names_keep_their_places_in_a_sentence() {
        let line = format!("{} 3 – 1 {}.", isolated("ليلى 2"), isolated("דוד לוי!"));
        assert_eq!(shown(&line), "[ليلى 2] 3 – 1 [דוד לוי!].");
        assert_eq!(shown("(1) דוד and ليلى"), "[(1) דוד and ليلى]");
    }

    #[test]
    fn each_half_of_a_wrapped_isolate_is_a_run() {
        assert_eq!(shown("To \u{2068}דוד בן"), "To [דוד בן]");
        assert_eq!(shown("לוי 2\u{2069}, 3 lines"), "[לוי 2], 3 lines");
    }

    #[test]
    fn stray_controls_reach_nothing_else() {
        for stray in ['\u{202e}', '\u{202b}', '\u{2067}', '\u{2068}', '\u{2069}', '\u{200f}', '\0'] {
            assert_eq!(shown(&format!("{stray}Bob{stray} beat {} 3", isolated("דוד"))), "Bob beat [דוד] 3");
        }
    }
}
