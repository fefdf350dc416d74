//! Where a paragraph is broken into lines.

use super::Text;
use super::runs::{ISOLATE_MARKS, head};
use crate::platform::lettering::{is_han_or_kana, starts_right_to_left};
use cairnfall_language::is_right_to_left;
use unicode_segmentation::UnicodeSegmentation;

const UNBREAKABLE: &str = "\u{a0}\u{2007}\u{2011}\u{202f}\u{2060}";
const NEVER_FIRST: &str = "!%),.:;?]}’”…‥、。々〉》」』】〕〗〜ぁぃぅぇぉっゃゅょゎゕゖゝゞァィゥェォッャュョヮヵヶ・ーヽヾ！％），．：；？］｝～";
/// The last five are Thai vowels, which are written before their consonant.
const NEVER_LAST: &str = "([{‘“〈《「『【〔〖（［｛เแโใไ";

/// From worst to best. A line ends at the last of the best places that it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    Forbidden,
    InsideWord,
    Tolerable,
    Good,
}

impl Text {
    /// Breaks at line ends, at spaces and between Han or kana. A word that has a line to itself and still overflows
    /// is broken after a hyphen, or else between graphemes.
    pub fn wrap(self, text: &str, room: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(end) = self.overflow(rest, room).map(|overflow| line_end(rest, overflow)) {
                let after = rest[end..].trim_start();
                if after.is_empty() {
                    rest = &rest[..end];
                    break;
                }
                lines.push(&rest[..end]);
                rest = after;
            }
            lines.push(rest);
        }
        lines
    }
}

/// At or before `overflow`, but never before the end of the first grapheme.
fn line_end(text: &str, overflow: usize) -> usize {
    let mut graphemes = text.grapheme_indices(true);
    let mut before = graphemes.next().map_or("", |first| first.1);
    let mut best = (Break::Forbidden, before.len());
    let has_two_directions = head(text).contains(is_right_to_left);
    for (at, after) in graphemes.take_while(|next| next.0 <= overflow) {
        let mut place = between(before, after);
        if place == Break::Good && has_two_directions && turns_round(text, at) {
            place = Break::Tolerable;
        }
        best = best.max((place, at));
        before = after;
    }
    best.1
}

fn between(before: &str, after: &str) -> Break {
    let [before, after] = [before, after].map(|grapheme| grapheme.chars().next().unwrap_or(' '));
    let stands_alone = |letter| is_han_or_kana(letter) || matches!(letter, '\u{1f000}'..='\u{1faff}');
    if matches!(after, ' ' | '\u{3000}' | '\u{200b}') {
        Break::Good
    } else if before == ' '
        || UNBREAKABLE.contains([before, after])
        || NEVER_FIRST.contains(after)
        || NEVER_LAST.contains(before)
    {
        Break::Forbidden
    } else if stands_alone(before) || stands_alone(after) {
        Break::Good
    } else if before == '-' {
        Break::Tolerable
    } else {
        Break::InsideWord
    }
}

/// Each line takes its direction from its first letter. Whether one that began at `at` would then run against the
/// run that it continues.
fn turns_round(text: &str, at: usize) -> bool {
    let before = text[..at].rsplit(ISOLATE_MARKS).next().unwrap_or("");
    let after = head(&text[at..]).split(ISOLATE_MARKS).next().unwrap_or("");
    starts_right_to_left(before) != starts_right_to_left(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first line, if the room ends at the bar.
    fn first_line(marked: &str) -> String {
        let text = marked.replace('|', "");
        text[..line_end(&text, marked.find('|').unwrap())].to_owned()
    }

    #[test]
    fn lines_break_at_spaces_and_line_ends() {
        let room = Text::BODY.width("stone upon") + 1.0;
        assert_eq!(Text::BODY.wrap("stone upon stone\nagain", room), ["stone upon", "stone", "again"]);
    }

    #[test]
    fn a_word_too_long_for_any_line_is_split_and_loses_nothing() {
        for room in [0.0, 30.0] {
            let lines = Text::BODY.wrap("Дмитрий-Αλέξης", room);
            assert!(lines.len() > 3);
            assert_eq!(lines.concat(), "Дмитрий-Αλέξης");
        }
    }

    #[test]
    fn a_hyphen_serves_where_there_is_no_space() {
        assert_eq!(first_line("Online-Mehrsp|ieler"), "Online-");
        assert_eq!(first_line("a T-sp|in"), "a");
    }

    #[test]
    fn han_and_kana_break_anywhere_but_inside_their_punctuation() {
        assert_eq!(first_line("友だちと 遊|ぶ"), "友だちと 遊");
        assert_eq!(first_line("遊びます|。"), "遊びま");
        assert_eq!(first_line("新しいゲ|ーム"), "新しい");
        assert_eq!(first_line("次のマ|ッチ"), "次の");
        assert_eq!(first_line("点击「|开始」"), "点击");
        assert_eq!(first_line("相手はCP|U"), "相手は");
    }

    #[test]
    fn korean_breaks_at_spaces() {
        assert_eq!(first_line("친구와 플레|이"), "친구와");
    }

    #[test]
    fn unbreakable_spaces_hold() {
        assert_eq!(first_line("de 12\u{202f}|000"), "de");
        assert_eq!(first_line("on joue|\u{a0}?"), "on");
    }

    #[test]
    fn a_wrapped_run_keeps_its_direction() {
        assert_eq!(first_line("אני אוהב T-sp|in מאוד"), "אני");
        assert_eq!(first_line("To \u{2068}דוד ל|וי\u{2069} now"), "To \u{2068}דוד");
        assert_eq!(first_line("To \u{2068}דוד\u{2069} n|ow"), "To \u{2068}דוד\u{2069}");
    }

    #[test]
    fn graphemes_are_never_split() {
        let zalgo = format!("Z{}", "\u{301}".repeat(3000));
        for text in ["👨‍👩‍👧‍👦🇧🇷🇯🇵👍🏽", "प्रियाक्षि", "น้ำผึ้ง", "مُحَمَّد", &zalgo.repeat(2)]
        {
            assert_eq!(Text::BODY.wrap(text, 0.0), text.graphemes(true).collect::<Vec<_>>());
        }
    }

    #[test]
    fn long_comments_fit_their_room_and_lose_nothing() {
        for phrase in ["مرحبا بالعالم ", "สวัสดีชาวโลก", "你好，世界。", "Nguye\u{302}\u{303}n 🎉 "]
        {
            let comment: String = phrase.chars().cycle().take(4000).collect();
            let lines = Text::BODY.wrap(&comment, 300.0);
            assert!(lines.iter().all(|line| Text::BODY.width(line) <= 300.01), "{phrase}");
            assert!(lines.iter().rev().skip(1).all(|line| Text::BODY.width(line) > 200.0), "{phrase}");
            assert_eq!(lines.concat().replace(' ', ""), comment.replace(' ', ""));
        }
    }
}
