//! What a name may hold, in any script. A *character* here is one as a reader sees it: an extended grapheme cluster.
//!
//! ```
//! use cairnfall_identity::name::clean;
//! assert_eq!(clean(" स्त्री \u{202e}👩🏽‍🚀 and more", 3), "स्त्री 👩🏽‍🚀");
//! ```

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a name that a person gives.
pub const MAX_CHARACTERS: usize = 24;
/// A limit of so many characters is also one of this many times as many bytes. A conjunct of three consonants and a
/// vowel, such as स्त्री, takes this many.
pub const BYTES_PER_CHARACTER: usize = 18;
/// The most marks in a row. The flag of Wales has this many, as do the fullest Burmese and Hebrew letters.
const MAX_MARKS: usize = 6;

/// `text` made [`tidy`], and [`cut`] to `limit` characters. Cleaning it again changes nothing.
pub fn clean(text: &str, limit: usize) -> String {
    tidy(cut(&tidy(text), limit))
}

/// One line with single spaces, and nothing that steers a terminal, reorders the text around it or piles up over
/// it. Joiners and variation selectors stay. It is empty if none of it would show.
pub fn tidy(text: &str) -> String {
    let mut marks = 0;
    let is_kept = |&letter: &char| {
        marks = if is_mark(letter) { marks + 1 } else { 0 };
        marks <= MAX_MARKS
    };
    let kept: String = text.chars().filter(|&letter| !is_dropped(letter)).filter(is_kept).collect();
    if kept.chars().all(is_blank) {
        String::new()
    } else {
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// As much of the start of `text` as is within `limit` characters and their bytes. It never splits a character.
pub fn cut(text: &str, limit: usize) -> &str {
    cut_before(text, "", limit)
}

/// As [`cut`], with room left for `tail` to follow.
pub fn cut_before<'a>(text: &'a str, tail: &str, limit: usize) -> &'a str {
    let bytes = limit.saturating_mul(BYTES_PER_CHARACTER).saturating_sub(tail.len());
    let ends = text.grapheme_indices(true).map(|(start, character)| start + character.len());
    let end = ends.take(limit.saturating_sub(length(tail))).take_while(|&end| end <= bytes).last();
    &text[..end.unwrap_or(0)]
}

/// In characters.
pub fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Whether it becomes part of the letter before it.
fn is_mark(letter: char) -> bool {
    !letter.is_ascii() && length(&String::from_iter(['a', letter])) == 1
}

/// Controls, the marks that set the direction of text, and separators that have no width.
fn is_dropped(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
        || matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Spaces, the empty Braille cell, and the rest of Unicode's default-ignorable code points.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_random::Random;

    const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";

    #[test]
    fn a_name_in_any_script_is_kept_as_typed() {
        for name in [
            "さくら",
            "민준",
            "Nguye\u{302}\u{303}n",
            "علی\u{200c}رضا",
            "שָׁלוֹם",
            "क्\u{200d}षत्रिय",
            "അവന്\u{200d}",
            "น้ำผึ้ง",
            "မြွှောင့်",
            "葛\u{e0100}城",
            "❤\u{fe0f} 1\u{fe0f}\u{20e3} 🇧🇷",
            "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
            FAMILY,
        ] {
            assert_eq!(clean(name, MAX_CHARACTERS), name);
        }
    }

    #[test]
    fn the_limit_counts_what_a_reader_sees_as_far_as_the_bytes_go() {
        for (character, most) in [("a", 24), ("स्त्री", 24), ("ผึ้", 24), ("🇧🇷", 24), ("👍🏽", 24), (FAMILY, 17)]
        {
            assert_eq!(clean(&character.repeat(30), MAX_CHARACTERS), character.repeat(most));
        }
        assert_eq!(cut_before("ab👍🏽c", "é!", 5), "ab👍🏽");
    }

    #[test]
    fn what_would_disturb_other_text_is_dropped() {
        assert_eq!(tidy("\u{202e}a\u{2066}\u{1b} \r\n b\u{2069}\u{200f}"), "a b");
        assert_eq!(
            tidy(&format!("Z{}a", "\u{301}\u{200b}".repeat(99))),
            format!("Z{}a", "\u{301}".repeat(6))
        );
    }

    #[test]
    fn a_name_that_would_not_show_is_none() {
        for name in ["\u{3164}", "\u{200d} \u{fe0f}", "\u{2800}\u{ad}", "\u{e0041}"] {
            assert_eq!(tidy(name), "");
        }
        assert_eq!(clean("\u{3164}\u{2800}a", 2), "");
    }

    #[test]
    fn any_text_cleans_once_and_for_all_to_whole_characters_within_the_limits() {
        let awkward: Vec<char> =
            "a \n\r\u{0}\u{301}\u{200d}\u{200c}\u{fe0f}\u{202e}\u{2067}\u{3164}\u{600}क\u{94d}\u{1100}\u{1161}👩🏽🇧".chars().collect();
        for seed in 0..3_000 {
            let mut random = Random::new(seed, 0);
            let (limit, mut text) = (1 + random.below(32) as usize, String::new());
            for _ in 0..random.below(60) {
                let any = char::from_u32(random.below(0x2_0000)).filter(|_| random.below(5) == 0);
                let letter = any.unwrap_or(awkward[random.below(awkward.len() as u32) as usize]);
                text.extend(std::iter::repeat_n(letter, if random.below(20) == 0 { 40 } else { 1 }));
            }
            let (whole, name) = (tidy(&text), clean(&text, limit));
            assert_eq!(clean(&name, limit), name, "seed {seed}");
            assert!(length(&name) <= limit && name.len() <= limit * BYTES_PER_CHARACTER, "seed {seed}");
            assert!(!name.contains(|letter: char| letter.is_control() || is_dropped(letter)), "seed {seed}");
            let is_whole = |(kept, typed): (&str, &str)| kept == typed.trim_end() || kept == typed;
            assert!(name.graphemes(true).zip(whole.graphemes(true)).all(is_whole), "seed {seed}");
        }
    }
}
