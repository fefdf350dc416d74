//! The initials of the people in a match, and what they say.

use crate::words;
use cairnfall_netplay::Emote;
use unicode_segmentation::UnicodeSegmentation;

/// One whole character, as a capital.
pub fn initial(name: &str) -> String {
    words::capitals(name).graphemes(true).take(1).collect()
}

pub fn emote_words(emote: Emote) -> &'static str {
    match emote {
        Emote::Hello => say!(emote_hello),
        Emote::GoodLuck => say!(emote_good_luck),
        Emote::Nice => say!(emote_nice),
        Emote::Oops => say!(emote_oops),
        Emote::GoodGame => say!(emote_good_game),
        Emote::OneMore => say!(emote_one_more),
        _ => emote.text(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_initial_is_one_whole_character() {
        let names = ["ada", "ßen", "e\u{301}va", "👩‍🚀 Cy", "さくら", ""];
        assert_eq!(names.map(initial), ["A", "S", "E\u{301}", "👩‍🚀", "さ", ""]);
    }

    #[test]
    fn every_emote_has_a_message_of_its_own() {
        for &emote in Emote::ALL {
            assert_eq!(emote_words(emote), emote.text());
            assert!(!std::ptr::eq(emote_words(emote), emote.text()), "{emote:?}");
        }
    }
}
