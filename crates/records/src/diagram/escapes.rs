//! A comment as ASCII. JavaScript's `escape` writes other UTF-16 units as `%XX` and `%uXXXX`.

use unicode_segmentation::UnicodeSegmentation;

/// The most that a comment's two digits of length can count. Editors cut one there, wherever that falls.
const MAX_LENGTH: usize = 4095;

/// As many whole characters as fit.
pub fn escape(comment: &str) -> String {
    let mut escaped = String::new();
    for character in comment.graphemes(true) {
        let before = escaped.len();
        escaped.extend(character.encode_utf16().map(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() => char::from(byte).into(),
            Ok(byte) => format!("%{byte:02X}"),
            Err(_) => format!("%u{unit:04X}"),
        }));
        if escaped.len() > MAX_LENGTH {
            escaped.truncate(before);
            break;
        }
    }
    escaped
}

/// `escaped` is ASCII. One that an editor cut short loses its last character, of which only a part may be there.
pub fn unescape(mut escaped: &str) -> String {
    let (was_cut, mut units) = (escaped.len() == MAX_LENGTH, Vec::new());
    while let Some(first) = escaped.bytes().next() {
        let code = |mark, digits| {
            let (code, rest) = escaped.strip_prefix(mark)?.split_at_checked(digits)?;
            Some((u16::from_str_radix(code, 16).ok()?, rest))
        };
        let (unit, rest) = match code("%u", 4).or_else(|| code("%", 2)) {
            None if was_cut && first == b'%' && escaped.len() < "%uXXXX".len() => break,
            code => code.unwrap_or((first.into(), &escaped[1..])),
        };
        units.push(unit);
        escaped = rest;
    }
    let mut comment = String::from_utf16_lossy(&units);
    if was_cut {
        let whole_units = comment.trim_end_matches(char::REPLACEMENT_CHARACTER);
        comment.truncate(whole_units.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
    }
    comment
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASTRONAUT: &str = "👩🏽\u{200d}🚀";

    #[test]
    fn a_comment_in_any_script_comes_back_whole() {
        assert_eq!(escape("T é開🙂"), "T%20%E9%u958B%uD83D%uDE42");
        let comment = format!("100% %u0041 開幕 مرحبا स्त्री {ASTRONAUT}");
        assert_eq!(unescape(&escape(&comment)), comment);
    }

    #[test]
    fn the_limit_splits_no_character_whoever_made_the_cut() {
        let one = escape(ASTRONAUT);
        for lead in (0..one.len()).map(|length| "a".repeat(length)) {
            let by_an_editor = &(lead.clone() + &one.repeat(200))[..MAX_LENGTH];
            for escaped in [by_an_editor, &escape(&(lead.clone() + &ASTRONAUT.repeat(200)))] {
                let comment = unescape(escaped);
                assert_eq!(comment.trim_end_matches(ASTRONAUT), lead);
                assert!(escaped.len() <= MAX_LENGTH && comment.matches(ASTRONAUT).count() >= 95);
            }
        }
    }
}
